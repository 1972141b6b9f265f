//! What a map puts on its ground and has happen there: loot, monsters, words and triggers.

mod check;

use std::collections::BTreeMap;
use std::ops::{Not, RangeInclusive};

use arena_hex::{Direction, Hex};
use serde::{Deserialize, Serialize};

pub use check::{Flaw, ScriptError};

use crate::{Content, Id, Item, Mode, UnitId, is_unprintable};

/// All of a map besides its terrain and starts. Every player is sent it, so none of it is secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    /// The way to win that the map is made for.
    pub mode: Option<Mode>,
    /// The last round, if not the usual one for the map's size.
    pub rounds: Option<u16>,
    /// What the players are told to do.
    #[serde(skip_serializing_if = "Prose::is_empty")]
    pub objective: Prose,
    /// What lies on the ground at the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Loot>,
    /// Who is there at the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub monsters: Vec<Monster>,
    /// What may happen later, each at most once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
    /// The forged items that its loot is among.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub items: BTreeMap<Id, Item>,
}

/// An item on the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// Which item.
    pub item: Id,
    /// Where it lies.
    pub hex: Hex,
}

/// One of the content's monsters, placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// Which kind.
    pub kind: Id,
    /// Where it appears, or as near as there is room.
    pub hex: Hex,
    /// Where it looks; left open, toward the first start.
    pub facing: Option<Direction>,
    /// Whether it stays put until it is hurt or an enemy is seen nearby.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub lurks: bool,
    /// Whether it is among those that [`When::LeadersFall`] waits for.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub leader: bool,
    /// All that it leaves when it falls.
    pub drops: Option<Id>,
}

/// Something that happens once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// What sets it off.
    pub when: When,
    /// Whether it wins the match for the players.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub wins: bool,
    /// What is said.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// Who arrives.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub monsters: Vec<Monster>,
    /// What is left on the ground.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Loot>,
}

/// What sets off a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum When {
    /// This round begins. Round 0 is deployment.
    Round(u16),
    /// A player's unit comes within a radius of a hex. A walk stops there.
    Zone { hex: Hex, radius: u8 },
    /// No monster is left on the field. Each time, only the first such trigger is set off.
    Cleared,
    /// Every monster that is a leader has fallen.
    LeadersFall,
    /// The players win. Only its lines count.
    Won,
}

/// Something that is said.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Whose face is shown: a monster, a class, `elder` or `child`.
    pub face: Option<Id>,
    /// The speaker's name.
    #[serde(default, skip_serializing_if = "Prose::is_empty")]
    pub speaker: Prose,
    /// Their words.
    pub text: Prose,
}

/// A text in English, in Portuguese or in both. A reader gets the other if theirs is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prose {
    /// In English.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub en: String,
    /// In Portuguese.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pt: String,
}

impl Prose {
    /// The most characters in each language.
    pub const MOST: usize = 600;

    /// Whether it says nothing in any language.
    pub fn is_empty(&self) -> bool {
        self.en.is_empty() && self.pt.is_empty()
    }

    /// Whether it is short enough, and safe to show.
    pub fn is_fit(&self) -> bool {
        let is_unfit = |letter| letter != '\n' && is_unprintable(letter);
        let fits = |text: &str| text.chars().nth(Self::MOST).is_none() && !text.contains(is_unfit);
        fits(&self.en) && fits(&self.pt)
    }
}

impl Line {
    /// Every face that a line may show.
    pub fn faces(content: &Content) -> impl Iterator<Item = Id> {
        let villagers = ["elder", "child"].into_iter().flat_map(Id::new);
        villagers.chain(content.classes.keys().chain(content.monsters.keys()).copied())
    }
}

impl Trigger {
    /// The most lines of one.
    pub const MOST_LINES: usize = 24;

    /// One that does nothing yet.
    pub fn new(when: When) -> Self {
        Self { when, wins: false, lines: Vec::new(), monsters: Vec::new(), loot: Vec::new() }
    }
}

impl Script {
    /// The most monsters, counting those that arrive.
    pub const MOST_MONSTERS: usize = UnitId::MOST;
    /// The most triggers, the most forged items, and the most loot in one list.
    pub const MOST: usize = 64;
    /// What the last round may be.
    pub const ROUNDS: RangeInclusive<u16> = 1..=999;
    /// What a zone's radius may be.
    pub const RADII: RangeInclusive<u16> = 0..=30;

    /// Every monster, in the order of their units' ids: those at the start, then each trigger's.
    pub fn all_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().chain(self.triggers.iter().flat_map(|trigger| &trigger.monsters))
    }

    /// Every item that it can leave on the ground, once for each time that it does.
    pub fn all_loot(&self) -> impl Iterator<Item = Id> {
        let lying = self.loot.iter().chain(self.triggers.iter().flat_map(|trigger| &trigger.loot));
        lying.map(|loot| loot.item).chain(self.all_monsters().filter_map(|monster| monster.drops))
    }

    /// Whether it needs a side for monsters.
    pub fn has_monsters(&self) -> bool {
        self.all_monsters().next().is_some()
    }
}
