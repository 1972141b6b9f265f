//! What classes, items and statuses add to a unit.

use serde::{Deserialize, Serialize};

/// Changes to a unit's figures. Any may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bonus {
    /// To the skill of every attack.
    #[serde(skip_serializing_if = "is_zero")]
    pub accuracy: i8,
    /// To the skill of spells.
    #[serde(skip_serializing_if = "is_zero")]
    pub magic: i8,
    /// To the damage of weapons.
    #[serde(skip_serializing_if = "is_zero")]
    pub damage: i8,
    /// To the damage of weapons against a target that has no defence.
    #[serde(skip_serializing_if = "is_zero")]
    pub ambush: i8,
    /// To dodging, parrying and blocking.
    #[serde(skip_serializing_if = "is_zero")]
    pub defence: i8,
    /// To what is taken off each hit.
    #[serde(skip_serializing_if = "is_zero")]
    pub armour: i8,
    /// To the radius of sight.
    #[serde(skip_serializing_if = "is_zero")]
    pub sight: i8,
    /// To concealment.
    #[serde(skip_serializing_if = "is_zero")]
    pub stealth: i8,
    /// To each turn's action points.
    #[serde(skip_serializing_if = "is_zero")]
    pub points: i8,
    /// To the most health.
    #[serde(skip_serializing_if = "is_zero")]
    pub health: i8,
    /// To the most mana.
    #[serde(skip_serializing_if = "is_zero")]
    pub mana: i8,
}

impl Bonus {
    /// Each change that is not zero, with the name of its field.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, i8)> + use<> {
        let all = { *self }.fields().map(|(name, amount)| (name, *amount));
        all.into_iter().filter(|(_, amount)| *amount != 0)
    }

    /// Every field with its name, to change.
    pub fn fields(&mut self) -> [(&'static str, &mut i8); 11] {
        [
            ("accuracy", &mut self.accuracy),
            ("magic", &mut self.magic),
            ("damage", &mut self.damage),
            ("ambush", &mut self.ambush),
            ("defence", &mut self.defence),
            ("armour", &mut self.armour),
            ("sight", &mut self.sight),
            ("stealth", &mut self.stealth),
            ("points", &mut self.points),
            ("health", &mut self.health),
            ("mana", &mut self.mana),
        ]
    }
}

fn is_zero(amount: &i8) -> bool {
    *amount == 0
}
