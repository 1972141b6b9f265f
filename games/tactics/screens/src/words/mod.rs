//! Names and descriptions, in the player's language.

mod about;
mod items;
mod online;

use arena_screen::{Cx, Language};
use arena_tactics_files::{Player, built_in_maps};
use arena_tactics_rules::{
    Alliance, Attributes, BuildError, Character, Content, Id, Level, MARKS_TO_WIN, Mode,
    POINTS_PER_MARK, Prose, Reason, Refusal, UnitId, When,
};

pub use about::{ability, bonus, class, effect, item, price, status, terms, terrain, weapon};
pub use items::{carried_icon, carried_name, forged_icon, item_icon, item_name};
pub(crate) use items::{used_look, used_name};
pub(crate) use online::*;

use crate::board::Banner;

/// The name of a `kind` of content. One that the game has no word for goes by its id.
pub fn name(cx: &Cx, kind: &str, id: &str) -> String {
    let message = format!("{kind}-{id}");
    if cx.text.has(&message) { cx.text.get(&message) } else { id.to_owned() }
}

/// The name of an enum's variant.
pub fn variant(cx: &Cx, kind: &str, value: impl Into<&'static str>) -> String {
    name(cx, kind, value.into())
}

/// The icon of a piece of content, or a question mark.
pub fn icon(cx: &Cx, id: &str) -> String {
    let sprite = format!("icon/{id}");
    if cx.atlas.has(&sprite) { sprite } else { "icon/unknown".to_owned() }
}

/// The name of a team's side, or of a [`Banner`].
pub fn side(cx: &Cx, banner: impl Into<Banner>) -> String {
    match banner.into() {
        Banner::Team(side) => cx.text.get(&format!("side-{}", char::from(side))),
        Banner::Monsters => say!(cx, "side-monsters"),
    }
}

/// Whose turn it is.
pub(crate) fn turn(cx: &Cx, level: &Level, banner: Banner) -> String {
    match banner {
        Banner::Team(_) if is_lone_band(level) => say!(cx, "turn-of-heroes"),
        Banner::Team(_) => say!(cx, "turn-of", side = side(cx, banner)),
        Banner::Monsters => say!(cx, "turn-of-monsters"),
    }
}

/// Whose deployment it is.
pub(crate) fn deployment(cx: &Cx, level: &Level, banner: Banner) -> String {
    if is_lone_band(level) {
        say!(cx, "deployment-of-heroes")
    } else {
        say!(cx, "deployment-of", side = side(cx, banner))
    }
}

/// Whether one team faces only monsters, and so needs no colour to be told by.
pub(crate) fn is_lone_band(level: &Level) -> bool {
    level.seats().count() == 1
}

/// What a unit is called: its `own` name or, if it is a monster, that of its kind.
pub(crate) fn unit(cx: &Cx, level: &Level, unit: UnitId, own: &str) -> String {
    level.monster(unit).map_or_else(|| own.to_owned(), |monster| name(cx, "monster", &monster.kind))
}

/// The name of the face of a line of dialogue: a monster, a class, `elder` or `child`.
pub fn face(cx: &Cx, face: Id) -> String {
    let is_a_class = Content::built_in().classes.contains_key(&face);
    name(cx, if is_a_class { "class" } else { "monster" }, &face)
}

/// A map's or a campaign's text in the player's language, or else in the other.
pub fn prose<'a>(cx: &Cx, prose: &'a Prose) -> &'a str {
    let (own, other) = match cx.text.language() {
        Language::English => (&prose.en, &prose.pt),
        Language::Portuguese => (&prose.pt, &prose.en),
    };
    if own.trim().is_empty() { other } else { own }
}

/// Why a character or a team may not be fielded, in a sentence.
pub fn build_error(cx: &Cx, error: &BuildError) -> String {
    let id = &format!("build-error-{}", <&str>::from(error));
    match error {
        BuildError::Name => say!(cx, id, most = Character::MAX_NAME),
        BuildError::Unknown { name, .. } => say!(cx, id, name = name.as_str()),
        BuildError::Attribute(attribute) => {
            let (least, most) = Attributes::RANGE.into_inner();
            say!(cx, id, name = name(cx, "attribute", attribute), least = least, most = most)
        }
        BuildError::Skill(skill) => {
            say!(cx, id, name = variant(cx, "skill", *skill), most = Character::MAX_SKILL)
        }
        BuildError::Talent(talent, level) => {
            say!(cx, id, name = name(cx, "ability", talent), level = *level)
        }
        BuildError::Misplaced(item) => say!(cx, id, name = name(cx, "item", item)),
        BuildError::Pack => say!(cx, id, most = Character::PACK_SIZE),
        BuildError::Cost { cost, limit } => say!(cx, id, cost = *cost, limit = *limit),
        BuildError::Size => say!(cx, id, most = UnitId::PER_SIDE),
        BuildError::Member(name, why) => format!("{name}: {}", build_error(cx, why)),
        BuildError::Forged(..) | BuildError::Spoils | BuildError::Twice => say!(cx, id),
    }
}

/// The sides of an alliance.
pub fn alliance(cx: &Cx, level: &Level, alliance: Alliance) -> String {
    let sides = level.sides().filter(|it| level.alliance(*it) == alliance);
    sides.map(|it| side(cx, Banner::of(level, it))).collect::<Vec<_>>().join(" + ")
}

/// A built-in map's name is translated. Any other is as its maker wrote it.
pub fn map_named(cx: &Cx, map: &str) -> String {
    let built_in = built_in_maps().iter().find(|(_, it)| it.name == map);
    built_in.map_or_else(|| map.to_owned(), |(id, _)| name(cx, "map", id))
}

/// A character's name, calling and equipment, on three lines.
pub fn character(cx: &Cx, character: &Character) -> String {
    let gear = list(character.equipment().map(|item| carried_name(cx, character, item)));
    let level = say!(cx, "level-number", level = u8::from(character.level));
    let calling = list([calling(cx, character.class, character.path), level]);
    [character.name.clone(), calling, gear].join("\n")
}

/// How a mode is won.
pub fn mode(cx: &Cx, mode: Mode) -> String {
    say!(cx, &format!("mode-{}.about", <&str>::from(mode)), marks = MARKS_TO_WIN)
}

/// What a map tells the players to do or, if it says nothing, what its triggers reward.
pub(crate) fn objective(cx: &Cx, level: &Level) -> Option<String> {
    let script = &level.map().script;
    let mut winning = script.triggers.iter().filter(|trigger| trigger.wins);
    match prose(cx, &script.objective) {
        "" => winning.find_map(|trigger| match trigger.when {
            When::Zone { .. } => Some(say!(cx, "objective-zone")),
            When::LeadersFall => Some(say!(cx, "objective-leaders")),
            When::Round(round) => Some(say!(cx, "objective-round", round = round)),
            When::Cleared | When::Won => None,
        }),
        objective => Some(objective.replace('\n', " ")),
    }
}

/// A round, and the last one. A quest's is left out until it is near, unless its map set it.
pub(crate) fn round(cx: &Cx, level: &Level, round: u16) -> String {
    const NEAR: u16 = 10;
    let last = level.layout().last_round;
    if level.is_quest() && level.map().script.rounds.is_none() && round + NEAR <= last {
        say!(cx, "round-number", round = round)
    } else {
        say!(cx, "round-of", round = round, last = last)
    }
}

/// What decides a match that runs out of rounds.
pub fn round_limit(cx: &Cx) -> String {
    say!(cx, "round-limit", points = POINTS_PER_MARK)
}

/// A person, or a kind of bot.
pub fn player(cx: &Cx, player: Player) -> String {
    match player {
        Player::Human => say!(cx, "player-human"),
        Player::Bot(difficulty) => name(cx, "player", &difficulty.to_string()),
    }
}

/// Why an action is not allowed.
pub fn refusal(cx: &Cx, refusal: Refusal) -> String {
    variant(cx, "refusal", refusal)
}

/// What one part of a tally is for.
pub fn reason(cx: &Cx, reason: Reason) -> String {
    match reason {
        Reason::Status(status) => name(cx, "status", &status),
        other => variant(cx, "reason", other),
    }
}

/// A class, and the path within it.
pub fn calling(cx: &Cx, class: Id, path: Option<Id>) -> String {
    let path = path.map(|path| name(cx, "path", &path));
    list([name(cx, "class", &class)].into_iter().chain(path))
}

/// Joins parts with dots. A line may break after a dot, and not inside a short part.
pub fn list(parts: impl IntoIterator<Item = String>) -> String {
    let whole = |part: String| if part.len() < 24 { part.replace(' ', "\u{a0}") } else { part };
    let parts = parts.into_iter().filter(|part| !part.is_empty()).map(whole);
    parts.collect::<Vec<_>>().join("\u{a0}· ").replace(".\u{a0}·", "\u{a0}·")
}

/// A number with its sign, and a minus as wide as the plus.
pub fn signed(amount: impl Into<i32>) -> String {
    format!("{:+}", amount.into()).replace('-', "−")
}
