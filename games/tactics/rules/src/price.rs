//! What things cost in points. An item's price follows from its properties alone.

use crate::{
    Ability, Attributes, Bonus, Character, Content, Effect, Item, ItemKind, Shape, Weapon,
};

const PATH: u32 = 5;

/// The price of `levels` when the first costs 1, the second 2, and so on.
fn rising(levels: u8) -> u32 {
    (1..=u32::from(levels)).sum()
}

impl Character {
    /// The points spent on attributes, skills, path and equipment.
    pub fn cost(&self, content: &Content) -> u32 {
        let bought = |value: u8| rising(value.saturating_sub(*Attributes::RANGE.start()));
        let attributes: u32 = self.attributes.all().into_iter().map(bought).sum();
        let skills: u32 = self.skills.values().map(|level| 2 * rising(*level)).sum();
        let equipment = self.worn.items().chain(self.pack.iter().copied());
        let items: u32 = equipment.filter_map(|id| content.items.get(&id)).map(Item::cost).sum();
        attributes + skills + items + self.path.map_or(0, |_| PATH)
    }
}

impl Item {
    /// Its price: what it does, less something for its weight, and at least 1.
    pub fn cost(&self) -> u32 {
        let use_worth = match &self.kind {
            ItemKind::Weapon(weapon) => weapon_worth(weapon),
            ItemKind::Shield(block) => 2 + 2 * i32::from(*block),
            ItemKind::Tool(ability) => tool_worth(ability),
            ItemKind::Armour | ItemKind::Trinket | ItemKind::Relic => 0,
        };
        (use_worth + bonus_worth(&self.bonus) - i32::from(self.weight) / 2).max(1) as u32
    }
}

fn bonus_worth(bonus: &Bonus) -> i32 {
    let half_points_each = [
        (bonus.accuracy, 12),
        (bonus.magic, 10),
        (bonus.damage, 8),
        (bonus.ambush, 2),
        (bonus.defence, 10),
        (bonus.armour, 12),
        (bonus.sight, 8),
        (bonus.stealth, 6),
        (bonus.points, 12),
        (bonus.health, 3),
        (bonus.mana, 2),
    ];
    half_points_each.iter().map(|(amount, each)| i32::from(*amount) * each).sum::<i32>() / 2
}

/// The damage for each action point, raised for range and lowered for taking both hands.
fn weapon_worth(weapon: &Weapon) -> i32 {
    let per_hit = weapon.damage.twice_mean() + i32::from(weapon.piercing);
    let reach = (i32::from(weapon.range) - 1) * if weapon.is_missile() { 2 } else { 6 };
    per_hit * (20 + reach) / (8 * i32::from(weapon.points.max(1))) - i32::from(weapon.two_handed)
}

fn tool_worth(ability: &Ability) -> i32 {
    let effect_worth = |effect: &Effect| match *effect {
        Effect::Heal(amount) | Effect::Mana(amount) => i32::from(amount) / 2,
        Effect::Cleanse => 1,
        Effect::Move => 3,
        Effect::Push(hexes) => hexes.into(),
        Effect::Status { rounds, .. } | Effect::Conjure { rounds, .. } => rounds.into(),
        Effect::Reveal { radius, rounds } => i32::from(radius) * i32::from(rounds) / 4,
    };
    let damage = ability.attack.map_or(0, |attack| attack.damage.twice_mean() / 4);
    let spread = match ability.shape {
        Shape::Hex => 0,
        Shape::Line | Shape::Arc => 1,
        Shape::Area(radius) | Shape::Cone(radius) => radius.into(),
    };
    let worth = damage + ability.effects.iter().map(effect_worth).sum::<i32>();
    worth * (2 + spread) / 2 + i32::from(ability.range) / 4
}
