//! What everyone in a room may know of it.

use std::ops::RangeInclusive;
use std::{fmt, str::FromStr};

use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, Signer};
use arena_tactics_rules::{Alliance, Cap, Character, Map, Mode, Side, Team, Turn, is_unprintable};
use serde::{Deserialize, Serialize};

use crate::{Commitment, Credentials, Key};

/// What the host decides, besides the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// How the match is won.
    pub mode: Mode,
    /// The most points that a team may cost.
    pub cap: u32,
    /// The seconds after which a turn ends by itself, if it does.
    pub timer: Option<u32>,
    /// In a strict room, the only keys whose receipts count.
    pub trusted: Option<Vec<Signer>>,
    /// The sides, in the order of play.
    pub seats: Vec<Place>,
}

/// One side of the coming match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// Whether it is for a person or a bot.
    pub player: Player,
    /// Whom it sides with.
    pub alliance: Alliance,
}

/// A room as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Which of the room's matches this is, from 1.
    #[serde(rename = "match")]
    pub number: u32,
    /// How far it has got.
    pub phase: Phase,
    /// The map's name.
    pub map: String,
    /// The side that the visitor plays or watches.
    pub side: Side,
    /// What the server will have to match when it reveals its secret.
    pub commitment: Commitment,
    /// The key that the server signs receipts with.
    pub signer: Signer,
    /// The turn being played, if one is.
    pub turn: Option<Turn>,
    /// Who won, once someone has.
    pub winner: Option<Alliance>,
    /// Whether the match is over, and the visitor's seat has not said `#done`.
    #[serde(rename = "result-waiting")]
    pub is_result_waiting: bool,
    /// The visitor's keys. A spectator has none.
    pub keys: Option<Keys>,
    /// What the host has decided.
    pub settings: Settings,
    /// Who has a seat.
    pub people: Vec<Person>,
}

/// How far a room's match has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phase {
    /// People take seats and pick teams. It ends when every seat is ready.
    Gathering,
    /// The match is on.
    Playing,
    /// It has ended, and nothing is hidden.
    Over,
}

/// The keys that a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    /// Lets someone take a free seat.
    pub invite: Key,
    /// Takes this player's seat, on any device.
    pub seat: Key,
    /// Shows what this player's side sees.
    pub watch: Key,
}

/// Someone who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Person {
    /// Their side.
    pub side: Side,
    /// What they call themselves.
    pub name: Name,
    /// Whether they made the room.
    pub host: bool,
    /// Whether they are connected.
    pub present: bool,
    /// Whether they are ready to start or, once the match is over, to play again.
    pub ready: bool,
    /// The bot that plays for them until they are back.
    pub stand_in: Option<Difficulty>,
    /// What their team rests on, once the server has accepted one.
    pub credentials: Option<Credentials>,
}

/// Something that a player said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    /// Their side at the time.
    pub side: Side,
    /// Their name.
    pub name: Name,
    /// Who was to hear it.
    pub to: Scope,
    /// What they said.
    pub text: Words<300>,
}

/// Who hears a line of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scope {
    /// Every player and spectator.
    All,
    /// The players of the speaker's alliance.
    Allies,
}

/// One line of a user's text, of 1 to `MOST` characters, that is safe to show anywhere: it holds no
/// control character, and none that would reverse the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words<const MOST: usize>(String);

/// What a player calls themselves.
pub type Name = Words<{ Character::MAX_NAME }>;

impl Settings {
    /// What the cap may be.
    pub const CAPS: RangeInclusive<u32> = Character::POINTS..=Cap::Open.points();
    /// The most keys that a strict room trusts.
    pub const MOST_TRUSTED: usize = 256;
    /// What the timer may be: from a minute to two weeks.
    pub const TIMERS: RangeInclusive<u32> = 60..=14 * 24 * 3600;

    /// Each side that plays, with its place.
    pub fn sides(&self) -> impl Iterator<Item = (Side, Place)> {
        Side::ALL.into_iter().zip(self.seats.iter().copied())
    }

    /// The place of a side, if it plays.
    pub fn place(&self, side: Side) -> Option<Place> {
        self.seats.get(side.index()).copied()
    }

    /// Them with the seats, alliances and mode that a newly chosen map is made for.
    pub fn fitted_to(mut self, map: &Map) -> Self {
        if map.script.has_monsters() {
            self.seats.iter_mut().for_each(|place| place.alliance = Alliance::ALL[0]);
        }
        self.resize(self.seats.len().max(2).min(*map.seats().end()), map);
        if self.is_united() && !map.script.has_monsters() {
            self.divide();
        }
        Self { mode: map.script.mode.unwrap_or(self.mode), ..self }
    }

    /// Changes the number of seats. New ones are open, and allied only against a map's monsters.
    pub fn resize(&mut self, count: usize, map: &Map) {
        let is_quest = map.script.has_monsters();
        let open = |own| Place {
            player: Player::Human,
            alliance: if is_quest { Alliance::ALL[0] } else { own },
        };
        self.seats.extend(Alliance::ALL.into_iter().skip(self.seats.len()).map(open));
        self.seats.truncate(count);
        if count == 2 && self.is_united() && !is_quest {
            self.divide();
        }
    }

    fn divide(&mut self) {
        self.seats.iter_mut().zip(Alliance::ALL).for_each(|(place, own)| place.alliance = own);
    }

    fn is_united(&self) -> bool {
        self.seats.iter().all(|place| place.alliance == self.seats[0].alliance)
    }

    /// Why a match could not be played like this on a map, if it could not.
    pub(crate) fn flaw(&self, map: &Map) -> Option<String> {
        let (caps, timers, seats) = (Self::CAPS, Self::TIMERS, map.seats());
        if !seats.contains(&self.seats.len()) {
            Some(format!("this map takes {} to {} seats", seats.start(), seats.end()))
        } else if self.trusted.as_ref().is_some_and(|keys| keys.len() > Self::MOST_TRUSTED) {
            Some(format!("a room trusts {} keys at most", Self::MOST_TRUSTED))
        } else if !caps.contains(&self.cap) {
            Some(format!("the cap is from {} to {}", caps.start(), caps.end()))
        } else if self.timer.is_some_and(|timer| !timers.contains(&timer)) {
            Some(format!("the timer is from {} to {} seconds", timers.start(), timers.end()))
        } else if self.is_united() && !map.script.has_monsters() {
            Some("there must be at least two alliances".to_owned())
        } else {
            None
        }
    }
}

impl Default for Settings {
    /// A skirmish between two people, with no timer.
    fn default() -> Self {
        let seat = |alliance| Place { player: Player::Human, alliance };
        let seats = Alliance::ALL.into_iter().take(2).map(seat).collect();
        Self { mode: Mode::default(), cap: Team::STANDARD_CAP, timer: None, trusted: None, seats }
    }
}

impl Lobby {
    /// Whoever has the seat of a side.
    pub fn person(&self, side: Side) -> Option<&Person> {
        self.people.iter().find(|person| person.side == side)
    }

    /// The visitor, unless they are a spectator.
    pub fn you(&self) -> Option<&Person> {
        self.keys.and(self.person(self.side))
    }

    /// Whether the match is waiting for the visitor.
    pub fn is_your_turn(&self) -> bool {
        self.keys.is_some() && self.turn.is_some_and(|turn| turn.side == self.side)
    }
}

impl<const MOST: usize> Words<MOST> {
    /// The most characters.
    pub const MOST: usize = MOST;

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// As much of `text` as fits, with a space for whatever is not allowed.
    pub fn scrubbed(text: &str) -> Self {
        let letters =
            text.trim().chars().take(MOST).map(|it| if is_unprintable(it) { ' ' } else { it });
        letters.collect::<String>().parse().unwrap_or(Self("?".to_owned()))
    }
}

impl<const MOST: usize> fmt::Display for Words<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<const MOST: usize> FromStr for Words<MOST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if text.is_empty() || text.chars().nth(MOST).is_some() || text.contains(is_unprintable) {
            return Err(format!("expected 1 to {MOST} characters, with no control character"));
        }
        Ok(Self(text.to_owned()))
    }
}

crate::stored_as_text!(Words<MOST>, const MOST);
