//! Class actions, spells and the uses of tools: a shape, perhaps an attack, and effects.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::Damage;
use crate::Id;

/// Something that a unit does to a hex and those around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ability {
    /// Its action points, on top of the weapon's if it attacks with one.
    pub points: u8,
    /// Its mana.
    pub mana: u8,
    /// The rounds until it can be used again: 1 is once a turn.
    pub cooldown: u8,
    /// How far it can be aimed, on top of the weapon's range if it attacks with one.
    pub range: u8,
    /// What it must be aimed at.
    pub aim: Aim,
    /// The hexes that it covers.
    pub shape: Shape,
    /// Which of the units there it touches.
    pub affects: Affects,
    /// The damage that it rolls for. The effects then reach only the units that are hit.
    pub attack: Option<Attack>,
    /// What else it does, in order.
    pub effects: Vec<Effect>,
}

/// What an ability must be aimed at.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// An enemy in sight.
    #[default]
    Enemy,
    /// The user or an ally.
    Ally,
    /// The user.
    User,
    /// Any other hex in the line of fire.
    Hex,
    /// A hex in the line of fire that can be stood on and seems empty.
    Space,
    /// Any hex, even behind a wall.
    Anywhere,
}

/// The hexes that an ability covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    /// The one aimed at.
    #[default]
    Hex,
    /// Those from the user to the aim.
    Line,
    /// The aim and the two beside it that bend back toward the user.
    Arc,
    /// Those within this distance of the aim.
    Area(u8),
    /// Those within this distance in front of the user, who turns to the aim.
    Cone(u8),
}

/// Which units an ability touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Affects {
    /// Those of other alliances.
    #[default]
    Enemies,
    /// The user and its allies.
    Allies,
    /// Friend and foe.
    Everyone,
}

/// The part of an ability that rolls to hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// What it is made with.
    pub with: Means,
    /// What it adds to the skill.
    pub accuracy: i8,
    /// Its damage, on top of the weapon's if it is made with one.
    pub damage: Damage,
    /// How much more armour it ignores.
    pub piercing: u8,
}

/// What an attack is made with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Means {
    /// Whatever is in hand.
    #[default]
    Weapon,
    /// A weapon for close combat.
    Melee,
    /// A weapon that shoots or is thrown.
    Missile,
    /// The magic skill.
    Magic,
    /// The throwing skill.
    Throw,
}

/// One thing that an ability does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Effect {
    /// Restores this much health.
    Heal(u8),
    /// Restores this much mana.
    Mana(u8),
    /// Ends harmful statuses.
    Cleanse,
    /// Drives units this many hexes away from the user.
    Push(u8),
    /// Gives units a status for some rounds.
    Status { status: Id, rounds: u8 },
    /// Takes the user to the aim, over whatever is between.
    Move,
    /// Covers the hexes with a terrain for some rounds.
    Conjure { terrain: Id, rounds: u8 },
    /// Shows the user's alliance everything within a radius of the aim for some rounds.
    Reveal { radius: u8, rounds: u8 },
}

impl Ability {
    /// The plain attack with the weapon in hand.
    pub(crate) fn basic_attack() -> &'static Self {
        static BASIC: std::sync::LazyLock<Ability> = std::sync::LazyLock::new(|| Ability {
            attack: Some(Attack::default()),
            ..Ability::default()
        });
        &BASIC
    }

    /// Whether it attacks with the weapon in hand.
    pub fn uses_weapon(&self) -> bool {
        self.attack.is_some_and(|attack| attack.with.is_weapon())
    }
}

impl Means {
    pub(crate) fn is_weapon(self) -> bool {
        matches!(self, Self::Weapon | Self::Melee | Self::Missile)
    }
}

impl Effect {
    /// Whether it happens to each unit touched, and not once to the place.
    pub fn is_on_units(self) -> bool {
        !matches!(self, Self::Move | Self::Conjure { .. } | Self::Reveal { .. })
    }
}
