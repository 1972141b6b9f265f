//! How a match ends.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{Alliance, Colours, Id, UnitId, Worn};

/// The marks that win a hill match.
pub const MARKS_TO_WIN: u8 = 5;
/// What each mark adds to an alliance's points.
pub const POINTS_PER_MARK: u16 = 5;

/// The most experience that one match pays a character.
pub const MOST_EXPERIENCE: u16 = 29;

/// The result of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// Who won, unless it is a draw.
    pub winner: Option<Alliance>,
    /// What ended it.
    pub ending: Ending,
    /// For each alliance, the percentage of its health left, plus the points of its marks.
    pub points: [u16; 4],
    /// What each character did.
    pub services: Vec<Service>,
}

/// What ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// At most one alliance was left.
    LastStanding,
    /// An alliance held the hill long enough.
    Hill,
    /// The relic was carried home.
    Relic,
    /// A trigger that wins was set off.
    Quest,
    /// The last round ended.
    Points,
}

/// What one character did in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Service {
    /// Their unit.
    pub unit: UnitId,
    /// Their name.
    pub name: String,
    /// Their class.
    pub class: Id,
    /// Their colours.
    pub colours: Colours,
    /// What they came wearing.
    pub worn: Worn,
    /// The health that their attacks took from enemies.
    pub damage: u16,
    /// The health that they restored.
    pub healing: u16,
    /// The enemies that their attacks felled.
    pub felled: u16,
    /// Whether they were standing at the end.
    pub survived: bool,
    /// The experience that they earn.
    pub experience: u16,
}

/// The running totals of a [`Service`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deeds {
    pub damage: u16,
    pub healing: u16,
    pub felled: u16,
}

impl Deeds {
    /// Everyone earns some. Winning adds more than the best deeds do, so winners always earn more.
    pub fn experience(self, won: bool) -> u16 {
        let merit = (self.damage.saturating_add(self.healing) / 10).saturating_add(self.felled);
        10 + merit.min(MOST_EXPERIENCE - 20) + if won { 10 } else { 0 }
    }
}
