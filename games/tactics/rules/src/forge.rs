//! What a forged item may be. The limits are those of the best built-in items, so forging brings
//! new combinations and no new extremes.

use std::ops::RangeInclusive;

use crate::{
    Ability, Affects, Aim, Attack, Content, Damage, Effect, Item, ItemKind, Means, Shape, Skill,
    Weapon, is_fit_name,
};

/// How much heavier than need be an item may be made, to lower its price.
const SPARE_WEIGHT: i32 = 3;

/// Why an item cannot be forged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ForgeError {
    #[error("it needs a name of 1 to 64 printable characters")]
    Name,
    #[error("it can look only like a built-in item of its own kind")]
    Look,
    #[error("only weapons, armour, shields and tools can be forged")]
    Kind,
    #[error("the group is blades, axes, maces, polearms, bows or thrown")]
    Group,
    #[error("a bow takes both hands, and a thrown weapon one")]
    Hands,
    #[error("{field} must be from {least} to {most} here")]
    Range { field: &'static str, least: i32, most: i32 },
    #[error("it hits too hard for its action points, hands and range")]
    TooStrong,
    #[error("an item has at most two kinds of bonus")]
    Bonuses,
    #[error("a weapon's effect is a push or a harmful status")]
    WeaponEffect,
    #[error("a tool has an attack or an effect, and at most two different effects")]
    Effects,
    #[error("a tool attacks by being thrown at an enemy or a hex, and spares nobody in a blast")]
    Attack,
    #[error("that aim does not suit what the tool does")]
    Aim,
    #[error("there is no such status, or no such terrain to conjure")]
    Undefined,
}

type Checked = Result<(), ForgeError>;

impl ForgeError {
    /// The key of the item's file that is at fault.
    pub fn field(&self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Look => "look",
            Self::Kind => "kind",
            Self::Group => "group",
            Self::Hands => "two-handed",
            Self::Range { field, .. } => field,
            Self::TooStrong => "damage",
            Self::Bonuses => "bonus",
            Self::WeaponEffect => "effect",
            Self::Effects | Self::Undefined => "effects",
            Self::Attack => "attack",
            Self::Aim => "aim",
        }
    }
}

impl Item {
    /// Checks that a player could have forged it.
    pub fn check(&self, content: &Content) -> Checked {
        require(self.name.as_deref().is_some_and(is_fit_name), ForgeError::Name)?;
        require(!self.natural, ForgeError::Kind)?;
        match &self.kind {
            ItemKind::Weapon(weapon) => check_weapon(weapon, content)?,
            ItemKind::Shield(block) => within("shield", *block, 1..=3)?,
            ItemKind::Tool(ability) => check_tool(ability, content)?,
            ItemKind::Armour => {}
            ItemKind::Trinket | ItemKind::Relic => return Err(ForgeError::Kind),
        }
        let mut bonuses = self.bonus.changes();
        bonuses
            .try_for_each(|(field, amount)| within(field, amount, self.kind.bonus_range(field)))?;
        require(self.bonus.changes().count() <= 2, ForgeError::Bonuses)?;
        within("weight", self.weight, self.weights())?;
        let is_alike = |look| content.looks_for(&self.kind).any(|it| it == look);
        require(self.look.is_none_or(is_alike), ForgeError::Look)
    }

    /// What it may weigh, given what it does.
    pub fn weights(&self) -> RangeInclusive<i32> {
        let least = match &self.kind {
            ItemKind::Weapon(weapon) => (weapon.force() - 6) / 4,
            ItemKind::Armour => 3 * i32::from(self.bonus.armour),
            ItemKind::Shield(block) => i32::from(*block).pow(2) - i32::from(*block) + 1,
            ItemKind::Tool(_) | ItemKind::Trinket | ItemKind::Relic => return 1..=1,
        };
        least.max(1)..=least.max(1) + SPARE_WEIGHT
    }
}

impl ItemKind {
    /// What a forged item of this kind may add to the figure that a [`Bonus`](crate::Bonus) calls `field`.
    pub fn bonus_range(&self, field: &str) -> RangeInclusive<i32> {
        match (self, field) {
            (Self::Weapon(_), "accuracy" | "magic") | (Self::Armour, "defence" | "sight") => 0..=1,
            (Self::Weapon(_), "ambush") => 0..=2,
            (Self::Armour, "armour") => 0..=3,
            (Self::Armour, "stealth") => -1..=1,
            (Self::Armour | Self::Shield(_), "health" | "mana") => 0..=4,
            _ => 0..=0,
        }
    }
}

impl Weapon {
    /// The groups that a weapon can be in.
    pub const GROUPS: [Skill; 6] =
        [Skill::Blades, Skill::Axes, Skill::Maces, Skill::Polearms, Skill::Bows, Skill::Thrown];

    /// How far a weapon of a group may strike.
    pub fn ranges(group: Skill) -> RangeInclusive<i32> {
        match group {
            Skill::Polearms => 1..=2,
            Skill::Bows => 4..=7,
            Skill::Thrown => 3..=5,
            _ => 1..=1,
        }
    }

    /// How hard it hits: twice its mean damage, and its piercing.
    pub fn force(&self) -> i32 {
        self.damage.twice_mean() + i32::from(self.piercing)
    }

    /// The most [force](Self::force) for its action points, hands and range.
    pub fn most_force(&self) -> i32 {
        let (points, reach) = (i32::from(self.points), 3 * (i32::from(self.range) - 1));
        match (self.is_missile(), self.two_handed) {
            (false, false) => 3 * points + 4 - reach,
            (false, true) => 4 * points + 3 - reach,
            (true, false) => 2 * points + 3,
            (true, true) => 3 * points,
        }
    }
}

fn check_weapon(weapon: &Weapon, content: &Content) -> Checked {
    require(Weapon::GROUPS.contains(&weapon.group), ForgeError::Group)?;
    let shoots = matches!(weapon.group, Skill::Bows | Skill::Thrown);
    require(!shoots || weapon.two_handed == (weapon.group == Skill::Bows), ForgeError::Hands)?;
    let shots = weapon.ammunition.map_or(0, |shots| shots.max(1));
    within("ammunition", shots, if shoots { 4..=30 } else { 0..=0 })?;
    within("points", weapon.points, 3..=7)?;
    within("range", weapon.range, Weapon::ranges(weapon.group))?;
    within("piercing", weapon.piercing, 0..=3)?;
    check_damage(weapon.damage, 3)?;
    require(weapon.force() <= weapon.most_force(), ForgeError::TooStrong)?;
    match weapon.effect {
        None => Ok(()),
        Some(Effect::Push(hexes)) => within("push", hexes, 1..=1),
        Some(Effect::Status { status, rounds }) => {
            let is_harmful = content.statuses.get(&status).is_some_and(|it| it.harmful);
            require(is_harmful, ForgeError::WeaponEffect).and(within("rounds", rounds, 1..=2))
        }
        Some(_) => Err(ForgeError::WeaponEffect),
    }
}

fn check_damage(damage: Damage, most_dice: i32) -> Checked {
    within("damage", damage.dice, 1..=most_dice)?;
    within("damage", damage.plus, 0..=4)
}

fn check_tool(tool: &Ability, content: &Content) -> Checked {
    within("points", tool.points, 2..=6)?;
    within("mana", tool.mana, 0..=0)?;
    within("cooldown", tool.cooldown, 0..=0)?;
    let moves = tool.effects.contains(&Effect::Move);
    let ranges = if tool.aim == Aim::User { 0..=0 } else { 1..=if moves { 3 } else { 7 } };
    within("range", tool.range, ranges)?;
    let only_reveals = tool.attack.is_none() && matches!(tool.effects[..], [Effect::Reveal { .. }]);
    match tool.shape {
        Shape::Area(radius) => within("area", radius, 1..=if only_reveals { 3 } else { 2 })?,
        Shape::Cone(radius) => within("cone", radius, 1..=3)?,
        Shape::Hex | Shape::Line | Shape::Arc => {}
    }
    let is_varied = match &tool.effects[..] {
        [] => tool.attack.is_some(),
        [_] => true,
        [one, other] => std::mem::discriminant(one) != std::mem::discriminant(other),
        _ => false,
    };
    require(is_varied, ForgeError::Effects)?;
    // Only what touches the ground alone can be lobbed over a wall.
    let is_lobbed = tool.attack.is_none() && !tool.effects.iter().any(|it| it.is_on_units());
    require(moves == (tool.aim == Aim::Space), ForgeError::Aim)?;
    require(is_lobbed || tool.aim != Aim::Anywhere, ForgeError::Aim)?;
    tool.attack.map_or(Ok(()), |attack| check_throw(tool, attack))?;
    tool.effects.iter().try_for_each(|effect| check_effect(*effect, tool.shape, content))
}

fn check_throw(tool: &Ability, attack: Attack) -> Checked {
    let is_thrown = attack.with == Means::Throw && matches!(tool.aim, Aim::Enemy | Aim::Hex);
    let is_careless = tool.shape == Shape::Hex || tool.affects == Affects::Everyone;
    require(is_thrown && is_careless, ForgeError::Attack)?;
    within("accuracy", attack.accuracy, 0..=2)?;
    within("piercing", attack.piercing, 0..=3)?;
    check_damage(attack.damage, 2)
}

fn check_effect(effect: Effect, shape: Shape, content: &Content) -> Checked {
    match effect {
        Effect::Heal(amount) => within("heal", amount, 2..=12),
        Effect::Mana(amount) => within("mana", amount, 2..=8),
        Effect::Push(hexes) => within("push", hexes, 1..=3),
        Effect::Cleanse | Effect::Move => Ok(()),
        Effect::Status { status, rounds } => {
            require(content.statuses.contains_key(&status), ForgeError::Undefined)?;
            within("rounds", rounds, 1..=2)
        }
        Effect::Conjure { terrain, rounds } => {
            let terrain = content.terrains.get(&terrain).filter(|it| it.conjured);
            let is_solid = terrain.ok_or(ForgeError::Undefined)?.cost.is_none();
            // A ring of solid terrain would be a prison.
            require(!is_solid || matches!(shape, Shape::Hex | Shape::Arc), ForgeError::Aim)?;
            within("rounds", rounds, 1..=2)
        }
        Effect::Reveal { radius, rounds } => {
            within("radius", radius, 1..=3).and(within("rounds", rounds, 1..=2))
        }
    }
}

fn within(field: &'static str, value: impl Into<i32>, range: RangeInclusive<i32>) -> Checked {
    let (least, most) = (*range.start(), *range.end());
    require(range.contains(&value.into()), ForgeError::Range { field, least, most })
}

fn require(holds: bool, otherwise: ForgeError) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}
