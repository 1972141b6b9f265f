//! The rules of Arena, the tactics game.
//!
//! A [`Match`] takes an [`Action`] and answers with [`Report`]s: events, each with the audience
//! that may know of it. A [`View`] is what one alliance knows, and is built from its events alone.
//! Everything that a player, a screen or a bot may ask is a method of the view; the match shows
//! nothing else.
//!
//! ```
//! use arena_hex::{Hex, Size};
//! use arena_tactics_rules::{Action, Id, Map, Match, Setup, Side, ready_teams};
//!
//! let mut map = Map::filled("Meadow", Size::new(30, 9)?, Id::new("open")?);
//! map.starts = vec![Hex::from_cell(1, 4), Hex::from_cell(28, 4)];
//! let teams = ready_teams().values().take(2).cloned();
//! let (mut game, _opening) = Match::new(Setup::free_for_all(map, teams, 7.into()))?;
//!
//! let [blue, red, ..] = Side::ALL;
//! game.act(blue, &Action::End)?; // Both sides deploy as they stand.
//! game.act(red, &Action::End)?;
//! assert!(game.view(blue).units().iter().all(|unit| unit.id.side() == blue));
//!
//! game.act(blue, &"turn a1 3".parse()?)?;
//! assert!(game.view(blue).legal_actions().contains(&Action::End));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(clippy::float_arithmetic)]

mod action;
mod advice;
mod build;
mod character;
mod colours;
mod content;
mod descriptor;
mod event;
mod figures;
mod forge;
mod game;
mod growth;
mod id;
mod layout;
mod level;
mod map;
mod outcome;
mod price;
mod prospects;
mod referee;
mod script;
mod setup;
mod side;
mod strike;
mod team;
mod unit;
mod view;

pub use action::{Action, Refusal, Using, cost};
pub use build::{BuildError, Named, is_fit_name, is_unprintable};
pub use character::{Attributes, Character, Skill, Worn};
pub use colours::{Cloth, Colours, Hair, Skin};
pub use content::{
    Ability, Affects, Aim, Attack, Bonus, Breed, Class, Combat, Content, ContentError, Damage,
    Effect, Item, ItemKind, Means, Opening, Path, Shape, Status, Talent, Terrain, Weapon,
};
pub use descriptor::DescriptorError;
pub use event::{Audience, Event, Gait, Handling, Occasion, Report, Viewer};
pub use figures::Figures;
pub use forge::ForgeError;
pub use game::{Match, RULES_VERSION, Snapshot};
pub use growth::Rank;
pub use id::{Id, IdError};
pub use layout::Layout;
pub use level::Level;
pub use map::Map;
pub use outcome::{Ending, MARKS_TO_WIN, MOST_EXPERIENCE, Outcome, POINTS_PER_MARK, Service};
pub use price::Charge;
pub use prospects::{Offence, Prospects};
pub use script::{Flaw, Line, Loot, Monster, Prose, Script, ScriptError, Trigger, When};
pub use setup::{Mode, Seat, Setup, SetupError};
pub use side::{Alliance, Side, Turn, UnitId};
pub use strike::{
    Blow, Chance, Defence, DefenceKind, Modifier, Odds, Reason, Rolls, Strike, Tally, Undefended,
    Verdict,
};
pub use team::{Cap, Team, forged_items, ready_teams};
pub use unit::{Sighting, Stance, Stock, Unit};
pub use view::{Approach, Conjured, Light, Preview, Route, Routes, Terms, View};

/// `value` as a small count: negative is none, and too many is as many as fit.
fn count(value: i32) -> u8 {
    value.clamp(0, u8::MAX.into()) as u8
}

/// Removes the first of `item`.
fn take_one(items: &mut Vec<Id>, item: Id) {
    if let Some(index) = items.iter().position(|it| *it == item) {
        items.remove(index);
    }
}
