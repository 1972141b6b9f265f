//! What a side can do, and why it may not.

use arena_hex::{Direction, Hex};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{Id, Side, UnitId};

/// The action points of the basic actions whose price is always the same.
pub mod cost {
    /// Turning to any direction.
    pub const TURN: u8 = 1;
    /// Picking up an item.
    pub const PICK_UP: u8 = 2;
    /// Swapping an item in the pack for what is worn.
    pub const EQUIP: u8 = 2;
}

/// One thing that a side does. It prints as, and parses from, its descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Action {
    /// `place a1 3,5`: while deploying, puts a unit on a hex, swapping with any that is there.
    Place { unit: UnitId, to: Hex },
    /// `walk a1 3,5`: follows the unit's [`Route`](crate::Route) to a hex.
    Walk { unit: UnitId, to: Hex },
    /// `turn a1 2`: faces a direction.
    Turn { unit: UnitId, facing: Direction },
    /// `attack a1 3,5`, `cast a1 fireball 3,5` or `use a1 flare 3,5`.
    Use { unit: UnitId, using: Using, aim: Hex },
    /// `guard a1`: gives up the unit's points to attack the first enemy that comes into reach.
    Guard { unit: UnitId },
    /// `pick-up a1 relic 3,5`: takes an item from the unit's hex or one beside it.
    PickUp { unit: UnitId, item: Id, from: Hex },
    /// `drop a1 relic`: leaves an item from the pack on the unit's hex.
    Drop { unit: UnitId, item: Id },
    /// `equip a1 dagger`: swaps an item in the pack for what is worn in its place.
    Equip { unit: UnitId, item: Id },
    /// `undo`: takes back the last action, if it taught nothing.
    Undo,
    /// `end`: ends the turn.
    End,
    /// `resign a`: takes a side out of the match. It is the one action that need not wait its turn.
    Resign(Side),
}

/// What a unit aims at a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Using {
    /// The weapon in hand.
    Weapon,
    /// A class action or spell.
    Ability(Id),
    /// A tool from the pack.
    Item(Id),
}

impl Action {
    /// The unit that does it, if one does.
    pub fn unit(&self) -> Option<UnitId> {
        match *self {
            Self::Place { unit, .. }
            | Self::Walk { unit, .. }
            | Self::Turn { unit, .. }
            | Self::Use { unit, .. }
            | Self::Guard { unit }
            | Self::PickUp { unit, .. }
            | Self::Drop { unit, .. }
            | Self::Equip { unit, .. } => Some(unit),
            Self::Undo | Self::End | Self::Resign(_) => None,
        }
    }
}

/// Why an action is not allowed. It follows from the side's view alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("it is another side's turn")]
    NotYourTurn,
    #[error("the side has no such unit")]
    NotYourUnit,
    #[error("the battle has not begun")]
    StillDeploying,
    #[error("deployment is over")]
    AlreadyDeployed,
    #[error("that hex is outside the side's zone")]
    OutsideZone,
    #[error("that would change nothing")]
    NoChange,
    #[error("the unit has too few action points")]
    NoPoints,
    #[error("the unit has too little mana")]
    NoMana,
    #[error("the unit has no shots left")]
    NoAmmunition,
    #[error("that ability is not ready again yet")]
    CoolingDown,
    #[error("the unit has no such ability")]
    NoSuchAbility,
    #[error("there is no such item there")]
    NoSuchItem,
    #[error("that takes a weapon for close combat")]
    NeedsMelee,
    #[error("that takes a weapon that shoots")]
    NeedsMissile,
    #[error("the unit cannot get there this turn")]
    Unreachable,
    #[error("that hex is out of range")]
    OutOfRange,
    #[error("a wall is in the line of fire")]
    NoLineOfFire,
    #[error("no enemy is in sight there")]
    NoEnemy,
    #[error("no ally is there")]
    NoAlly,
    #[error("that cannot be aimed there")]
    BadAim,
    #[error("the unit's pack is full")]
    PackFull,
    #[error("that item cannot be worn")]
    NotWearable,
    #[error("there is nothing that may be undone")]
    NothingToUndo,
}
