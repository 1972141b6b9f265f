//! What happens in a match, and who may know of it.

use std::ops::{BitAnd, BitOr};

use arena_hex::{Direction, Hex};
use serde::{Deserialize, Serialize};

use crate::{
    Alliance, Blow, Conjured, Figures, Id, Light, Outcome, Side, Stance, Stock, Turn, Unit, UnitId,
    Using, Worn,
};

/// One thing that happens. An event holds its results, so applying it takes no rules, and a match
/// recorded under other rules can still be watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A turn begins, and whatever lasted until then ends.
    TurnBegan(Turn),
    /// A unit takes the field, or comes into sight.
    Appeared(Box<Unit>),
    /// A unit goes out of sight.
    Lost(UnitId),
    /// A unit is back as it was, because an action is undone.
    Restored(Box<Unit>),
    /// A unit goes to another hex.
    Moved { unit: UnitId, to: Hex, facing: Direction, gait: Gait },
    /// A unit turns where it stands.
    Turned { unit: UnitId, facing: Direction },
    /// A unit aims something at a hex. Those who do not see the unit that it is aimed at are given
    /// the user's own hex.
    Used { unit: UnitId, using: Using, aim: Hex, occasion: Occasion },
    /// The dice of one attack on one unit.
    Struck(Blow),
    /// A unit loses some health, perhaps to a status, and has this much left.
    Hurt { unit: UnitId, amount: u8, health: u8, status: Option<Id> },
    /// A unit regains some health, and has this much.
    Healed { unit: UnitId, amount: u8, health: u8 },
    /// A unit is out of the match.
    Fell(UnitId),
    /// A unit gains a status.
    Affected { unit: UnitId, status: Id, until: Turn },
    /// A unit loses a status before its time.
    Relieved { unit: UnitId, status: Id },
    /// A unit's stance changes.
    Stood { unit: UnitId, stance: Stance },
    /// A unit does something with an item.
    Handled { unit: UnitId, handling: Handling, item: Id },
    /// A unit's equipment or load changes. Health above its new most is lost.
    Refitted { unit: UnitId, worn: Worn, figures: Figures },
    /// A unit has this many action points left.
    Paid { unit: UnitId, points: u8 },
    /// A unit has this left to spend.
    Stocked { unit: UnitId, stock: Stock },
    /// These items lie on a hex.
    Piled { hex: Hex, items: Vec<Id> },
    /// A hex is covered by conjured terrain.
    Conjured { hex: Hex, conjured: Conjured },
    /// An area is revealed.
    Lit(Light),
    /// Whether the side whose turn it is may undo.
    UndoOffered(bool),
    /// An alliance has held the hill, and has this many marks.
    Scored { alliance: Alliance, marks: u8 },
    /// The trigger at this place in the map's script is set off.
    Sprung(usize),
    /// A side has no units left.
    Defeated(Side),
    /// The match is over.
    Ended(Outcome),
}

/// How a unit moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Gait {
    Placed,
    Step,
    Leap,
    Pushed,
}

/// Why a unit attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// It was told to.
    Order,
    /// It was on guard.
    Guard,
    /// An enemy stepped away from it.
    Parting,
}

/// What a unit does with an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Handling {
    PickUp,
    Drop,
    Equip,
}

/// An event and who may know of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report(pub Audience, pub Event);

impl Report {
    /// The event, if `viewer` may know of it.
    pub fn for_viewer(&self, viewer: Viewer) -> Option<&Event> {
        self.0.includes(viewer).then_some(&self.1)
    }
}

/// Whose knowledge a view holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// That of an alliance.
    Alliance(Alliance),
    /// All there is: the referee's, and that of someone who watches a replay.
    Omniscient,
}

impl Viewer {
    const LETTERS: &str = "1234*";

    fn bit(self) -> u8 {
        match self {
            Self::Alliance(alliance) => 1 << alliance.index(),
            Self::Omniscient => 1 << Alliance::ALL.len(),
        }
    }
}

/// A set of viewers. Written as the numbers of the alliances, and `*` for the omniscient one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Audience(u8);

impl Audience {
    pub(crate) const NOBODY: Self = Self(0);
    pub(crate) const EVERYONE: Self = Self((1 << Viewer::LETTERS.len()) - 1);

    /// Whether `viewer` is one of them.
    pub fn includes(self, viewer: Viewer) -> bool {
        self.0 & viewer.bit() != 0
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl From<Viewer> for Audience {
    fn from(viewer: Viewer) -> Self {
        Self(viewer.bit())
    }
}

impl From<Alliance> for Audience {
    fn from(alliance: Alliance) -> Self {
        Viewer::Alliance(alliance).into()
    }
}

impl<T: Into<Self>> BitOr<T> for Audience {
    type Output = Self;

    fn bitor(self, more: T) -> Self {
        Self(self.0 | more.into().0)
    }
}

impl BitAnd for Audience {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl TryFrom<String> for Audience {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let add = |bits: u8, letter| Some(bits | 1 << Viewer::LETTERS.find(letter)?);
        letters.chars().try_fold(0, add).map(Self).ok_or("an audience is some of 1, 2, 3, 4 and *")
    }
}

impl From<Audience> for String {
    fn from(audience: Audience) -> Self {
        let letters = Viewer::LETTERS.char_indices();
        letters.filter(|(bit, _)| audience.0 >> bit & 1 == 1).map(|(_, letter)| letter).collect()
    }
}
