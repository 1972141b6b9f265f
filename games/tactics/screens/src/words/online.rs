//! Words for what happens over a network.

use arena_screen::Cx;
use arena_tactics_client::Trouble;
use arena_tactics_files::Player;
use arena_tactics_rooms::{Denial, Fault, Lobby};
use arena_tactics_rules::Side;

use super::{player, refusal, variant};

/// Whoever plays a side: a person's name, a bot, or nobody yet.
pub fn seat(cx: &Cx, lobby: &Lobby, side: Side) -> String {
    match (lobby.person(side), lobby.settings.place(side).map(|place| place.player)) {
        (Some(person), _) => person.name.to_string(),
        (None, Some(bot @ Player::Bot(_))) => player(cx, bot),
        (None, Some(Player::Human)) => say!(cx, "lobby-open-seat"),
        (None, None) => say!(cx, "lobby-the-monsters"),
    }
}

/// The server's own sentence is added where the name alone does not say what to change.
pub fn denial(cx: &Cx, denial: &Denial) -> String {
    match (denial.fault(), denial.refusal()) {
        (
            Some(
                fault @ (Fault::BadSettings
                | Fault::BadMap
                | Fault::BadTeam
                | Fault::Unearned
                | Fault::Garbled),
            ),
            _,
        ) => {
            format!("{} ({})", variant(cx, "fault", fault), denial.why)
        }
        (Some(fault), _) => variant(cx, "fault", fault),
        (None, Some(why)) => refusal(cx, why),
        (None, None) => denial.why.to_string(),
    }
}

pub fn trouble(cx: &Cx, trouble: &Trouble) -> String {
    match trouble {
        Trouble::Refused(why) => denial(cx, why),
        other => variant(cx, "trouble", other),
    }
}

/// What to try about a trouble.
pub fn advice(cx: &Cx, trouble: &Trouble) -> String {
    say!(cx, &format!("trouble-{}.advice", <&str>::from(trouble)))
}

/// In the largest unit that fits.
pub fn duration(cx: &Cx, seconds: u64) -> String {
    match seconds {
        0..3600 => say!(cx, "minutes", count = seconds / 60),
        3600..86_400 => say!(cx, "hours", count = seconds / 3600),
        _ => say!(cx, "days", count = seconds / 86_400),
    }
}

pub fn countdown(cx: &Cx, seconds: u64) -> String {
    match seconds {
        0..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        3600..172_800 => say!(cx, "hours", count = seconds / 3600),
        _ => duration(cx, seconds),
    }
}
