//! What things cost in points. An item's price follows from its properties alone.

use crate::{
    Ability, Attack, Attributes, Bonus, Character, Content, Effect, Item, ItemKind, Path, Shape,
    Weapon,
};

/// The price of `levels` when the first costs 1, the second 2, and so on.
fn rising(levels: u8) -> u32 {
    (1..=u32::from(levels)).sum()
}

impl Character {
    /// The points spent on attributes, skills, path, talents and equipment.
    pub fn cost(&self, content: &Content) -> u32 {
        let bought = |value: u8| rising(value.saturating_sub(*Attributes::RANGE.start()));
        let attributes: u32 = self.attributes.all().into_iter().map(bought).sum();
        let skills: u32 = self.skills.values().map(|level| 2 * rising(*level)).sum();
        let talents =
            content.talents(self.class, self.path).filter(|it| self.talents.contains(&it.ability));
        let talents: u32 = talents.map(|talent| u32::from(talent.cost)).sum();
        attributes
            + skills
            + talents
            + self.path.map_or(0, |_| Path::COST)
            + self.equipment_cost(content)
    }

    fn equipment_cost(&self, content: &Content) -> u32 {
        let mut bought: Vec<_> = self.equipment().collect();
        self.spoils.iter().for_each(|won| crate::take_one(&mut bought, *won));
        bought
            .into_iter()
            .filter_map(|id| self.item(id, content))
            .map(|item| item.cost(content))
            .sum()
    }
}

impl Item {
    /// Its price: what it does, less something for its weight, and at least 1.
    pub fn cost(&self, content: &Content) -> u32 {
        let use_worth = match &self.kind {
            ItemKind::Weapon(weapon) => weapon_worth(weapon, content),
            ItemKind::Shield(block) => 2 + 2 * i32::from(*block),
            ItemKind::Tool(ability) => tool_worth(ability, content),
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

/// The damage and effect for each action point, raised for range and lowered for taking both hands.
fn weapon_worth(weapon: &Weapon, content: &Content) -> i32 {
    let per_hit = weapon.force() + 4 * weapon.effect.map_or(0, |it| effect_worth(it, content));
    let reach = (i32::from(weapon.range) - 1) * if weapon.is_missile() { 2 } else { 6 };
    per_hit * (20 + reach) / (8 * i32::from(weapon.points.max(1))) - i32::from(weapon.two_handed)
}

/// What it does, raised for its spread and range, and lowered for its action points.
fn tool_worth(tool: &Ability, content: &Content) -> i32 {
    let force =
        |it: Attack| it.damage.twice_mean() + i32::from(it.piercing) + i32::from(it.accuracy);
    let effects: i32 = tool.effects.iter().map(|effect| effect_worth(*effect, content)).sum();
    let spread = match tool.shape {
        Shape::Hex => 0,
        Shape::Line | Shape::Arc => 1,
        Shape::Area(radius) | Shape::Cone(radius) => radius.into(),
    };
    let quarters = tool.attack.map_or(0, force) + 4 * effects;
    quarters * (2 + spread) * (11 - i32::from(tool.points)) / 64 + i32::from(tool.range) / 4
}

fn effect_worth(effect: Effect, content: &Content) -> i32 {
    match effect {
        Effect::Heal(amount) | Effect::Mana(amount) => amount.div_ceil(2).into(),
        Effect::Cleanse => 1,
        Effect::Move => 3,
        Effect::Push(hexes) => hexes.into(),
        Effect::Status { status, rounds } => {
            i32::from(rounds) * content.statuses.get(&status).map_or(0, |it| it.worth.into())
        }
        Effect::Conjure { rounds, .. } => rounds.into(),
        Effect::Reveal { radius, rounds } => (i32::from(radius) * i32::from(rounds) / 4).max(1),
    }
}
