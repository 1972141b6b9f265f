//! Things to wield, wear and carry.

use serde::{Deserialize, Serialize};

use super::{Ability, Bonus, Damage, Effect};
use crate::{Id, Skill};

/// A piece of equipment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// What its maker calls it, if it is forged.
    pub name: Option<String>,
    /// The built-in item that it is drawn as, if it is forged.
    pub look: Option<Id>,
    /// Whether it is part of a monster, and so is neither bought nor dropped.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub natural: bool,
    /// What it adds to the load.
    pub weight: u8,
    /// What it gives while it is worn or, if it cannot be worn, carried.
    #[serde(default)]
    pub bonus: Bonus,
    /// How it is used.
    pub kind: ItemKind,
}

/// How an item is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    /// Held, to attack with.
    Weapon(Weapon),
    /// Worn on the body.
    Armour,
    /// Held beside a one-handed weapon, and adds this much to blocking.
    Shield(u8),
    /// Used once, from the pack.
    Tool(Ability),
    /// Only carried.
    Trinket,
    /// Carried home to win. It cannot be bought.
    Relic,
}

/// How a weapon attacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Weapon {
    /// The skill that it takes.
    pub group: Skill,
    /// The action points of one attack.
    pub points: u8,
    /// How many hexes away it strikes.
    pub range: u8,
    /// What a hit does.
    pub damage: Damage,
    /// How much armour it ignores.
    #[serde(default)]
    pub piercing: u8,
    /// How many shots each character has for it. A weapon with none is for close combat.
    pub ammunition: Option<u8>,
    /// Whether it leaves no hand for a shield.
    #[serde(default)]
    pub two_handed: bool,
    /// What else a hit does.
    pub effect: Option<Effect>,
}

impl Weapon {
    /// What is left with no weapon.
    pub const FISTS: Self = Self {
        group: Skill::Maces,
        points: 4,
        range: 1,
        damage: Damage { dice: 1, plus: -1 },
        piercing: 0,
        ammunition: None,
        two_handed: false,
        effect: None,
    };

    /// Whether it shoots or is thrown.
    pub fn is_missile(&self) -> bool {
        self.ammunition.is_some()
    }
}

impl Item {
    /// How the names begin that a match gives to its characters' forged items.
    pub(crate) const FORGED: &str = "forged";

    /// Whether a character can buy it, and a map leave it lying.
    pub fn is_for_sale(&self) -> bool {
        !self.natural && self.kind != ItemKind::Relic
    }

    /// What using it does, if it is a tool.
    pub fn ability(&self) -> Option<&Ability> {
        match &self.kind {
            ItemKind::Tool(ability) => Some(ability),
            _ => None,
        }
    }

    /// Whether it can be equipped.
    pub fn is_wearable(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon(_) | ItemKind::Armour | ItemKind::Shield(_))
    }
}
