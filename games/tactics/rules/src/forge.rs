//! What a forged item may be. The limits lie close to the best built-in items, so forging brings
//! new combinations and no new extremes.
//!
//! Maps, campaigns, journeys, records and rooms are refused if an item of their script fails these
//! checks. So before a limit is tightened or a price raised, their readers must learn to excuse it.

use std::ops::RangeInclusive;

use crate::{
    Ability, Affects, Aim, Attack, Content, Damage, Effect, Item, ItemKind, Means, Shape, Skill,
    Weapon, is_fit_name,
};

/// How much heavier than need be an item may be made, to lower its price.
const SPARE_WEIGHT: i32 = 3;
/// The most armour. Only so heavy a suit may trade stealth for a lower price.
const PLATE: i8 = 3;
/// The most that a tool's potency may come to, times 2 more than its spread.
const MOST_POTENCY: i32 = 60;
/// The highest price, which leaves its bearer enough points to be of use.
const MOST_PRICE: u32 = 35;

/// Why an item cannot be forged.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames,
)]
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
    #[error("a tool's attack hits too hard for the hexes that it covers")]
    TooDeadly,
    #[error("a tool does too much for the hexes that it covers")]
    TooPotent,
    #[error("it costs more than {MOST_PRICE} points")]
    TooDear,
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
    #[error("solid terrain is conjured on one hex or an arc")]
    Shape,
    #[error("there is no such status or terrain that an item of this kind may have")]
    Undefined(&'static str),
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
            Self::Range { field, .. } | Self::Undefined(field) => field,
            Self::TooStrong | Self::TooDeadly => "damage",
            Self::Bonuses => "bonus",
            Self::WeaponEffect | Self::TooDear => "effect",
            Self::Effects | Self::TooPotent => "effects",
            Self::Attack => "attack",
            Self::Aim => "aim",
            Self::Shape => "shape",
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
        bonuses.try_for_each(|(field, amount)| within(field, amount, self.bonus_range(field)))?;
        require(self.bonus.changes().count() <= 2, ForgeError::Bonuses)?;
        within("weight", self.weight, self.weights())?;
        require(self.cost(content) <= MOST_PRICE, ForgeError::TooDear)?;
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

    /// What it may add to the figure that a [`Bonus`](crate::Bonus) calls `field`.
    pub fn bonus_range(&self, field: &str) -> RangeInclusive<i32> {
        match (&self.kind, field) {
            (ItemKind::Weapon(_), "accuracy" | "magic")
            | (ItemKind::Armour, "defence" | "sight") => 0..=1,
            // A shooter is so often unseen that it would be plain damage.
            (ItemKind::Weapon(weapon), "ambush") if !weapon.is_missile() => 0..=2,
            (ItemKind::Armour, "armour") => 0..=PLATE.into(),
            (ItemKind::Armour, "stealth") => -i32::from(self.bonus.armour >= PLATE)..=1,
            (ItemKind::Armour | ItemKind::Shield(_), "health" | "mana") => 0..=4,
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

    /// The most [force](Self::force) for its action points, hands and range. A missile's effect
    /// takes from it.
    pub fn most_force(&self) -> i32 {
        let (points, reach) = (i32::from(self.points), 3 * (i32::from(self.range) - 1));
        let coating = if self.effect.is_some() { 5 } else { 0 };
        match (self.is_missile(), self.two_handed) {
            (false, false) => 3 * points + 4 - reach,
            (false, true) => 4 * points + 3 - reach,
            (true, false) => 2 * points + 3 - coating,
            (true, true) => 3 * points - coating,
        }
    }
}

impl Ability {
    /// How far a tool that does this may be aimed.
    pub fn ranges(&self) -> RangeInclusive<i32> {
        match self.aim {
            Aim::User => 0..=0,
            Aim::Space => 1..=3,
            _ if self.only_reveals() => 1..=7,
            _ => 1..=4,
        }
    }

    fn only_reveals(&self) -> bool {
        self.attack.is_none() && matches!(self.effects[..], [Effect::Reveal { .. }])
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
            require(is_harmful, ForgeError::Undefined("status.status"))?;
            within("status.rounds", rounds, 1..=2)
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
    within("range", tool.range, tool.ranges())?;
    match tool.shape {
        Shape::Area(radius) => within("area", radius, 1..=if tool.only_reveals() { 3 } else { 2 })?,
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
    tool.effects.iter().try_for_each(|effect| check_effect(*effect, tool.shape, content))?;
    let potency = tool.potency(content) * (2 + tool.shape.spread());
    require(potency <= MOST_POTENCY, ForgeError::TooPotent)
}

fn check_throw(tool: &Ability, attack: Attack) -> Checked {
    let is_thrown = attack.with == Means::Throw && matches!(tool.aim, Aim::Enemy | Aim::Hex);
    let is_careless = tool.shape == Shape::Hex || tool.affects == Affects::Everyone;
    require(is_thrown && is_careless, ForgeError::Attack)?;
    within("accuracy", attack.accuracy, 0..=2)?;
    within("piercing", attack.piercing, 0..=3)?;
    check_damage(attack.damage, 2)?;
    require(attack.force() <= 15 - 4 * tool.shape.spread(), ForgeError::TooDeadly)
}

fn check_effect(effect: Effect, shape: Shape, content: &Content) -> Checked {
    match effect {
        Effect::Heal(amount) => within("heal", amount, 2..=12),
        Effect::Mana(amount) => within("effects.mana", amount, 2..=8),
        Effect::Push(hexes) => within("push", hexes, 1..=3),
        Effect::Cleanse | Effect::Move => Ok(()),
        Effect::Status { status, rounds } => {
            require(
                content.statuses.contains_key(&status),
                ForgeError::Undefined("status.status"),
            )?;
            within("status.rounds", rounds, 1..=2)
        }
        Effect::Conjure { terrain, rounds } => {
            let terrain = content.terrains.get(&terrain).filter(|it| it.conjured);
            let is_solid = terrain.ok_or(ForgeError::Undefined("terrain"))?.cost.is_none();
            // A ring of solid terrain would be a prison.
            require(!is_solid || matches!(shape, Shape::Hex | Shape::Arc), ForgeError::Shape)?;
            within("conjure.rounds", rounds, 1..=if is_solid { 1 } else { 2 })
        }
        Effect::Reveal { radius, rounds } => {
            within("radius", radius, 1..=3).and(within("reveal.rounds", rounds, 1..=2))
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
