//! What things cost in points. An item's price follows from its properties alone.

use crate::{
    Ability, Attack, Attributes, Character, Content, Effect, Item, ItemKind, Path, Shape, Weapon,
};

/// The price of `levels` when the first costs 1, the second 2, and so on.
fn rising(levels: u8) -> u32 {
    (1..=u32::from(levels)).sum()
}

impl Character {
    /// The points spent on attributes, skills, path, talents and equipment.
    pub fn cost(&self, content: &Content) -> u32 {
        self.costs(content).into_iter().map(|(_, points)| points).sum()
    }

    /// The name of each part of their [cost](Self::cost), and its points.
    pub fn costs(&self, content: &Content) -> [(&'static str, u32); 5] {
        let bought = |value: u8| rising(value.saturating_sub(*Attributes::RANGE.start()));
        let attributes: u32 = self.attributes.all().into_iter().map(bought).sum();
        let skills: u32 = self.skills.values().map(|level| 2 * rising(*level)).sum();
        let talents =
            content.talents(self.class, self.path).filter(|it| self.talents.contains(&it.ability));
        let talents: u32 = talents.map(|talent| u32::from(talent.cost)).sum();
        [
            ("attributes", attributes),
            ("skills", skills),
            ("path", self.path.map_or(0, |_| Path::COST)),
            ("talents", talents),
            ("equipment", self.equipment_cost(content)),
        ]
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

/// What a part of an item's price is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Charge {
    /// The damage of a weapon or a tool, for its action points.
    Damage,
    /// What else a weapon or a tool does.
    Effects,
    /// A tool's covering more than one hex.
    Spread,
    /// Reaching past the next hex.
    Range,
    /// A weapon's taking both hands.
    Hands,
    /// A shield's blocking.
    Block,
    /// The bonus to the figure of this name.
    Bonus(&'static str),
    /// The load.
    Weight,
    /// Whatever brings the price up to 1.
    Least,
}

impl Item {
    /// Its price: what it does, less something for its weight, and at least 1.
    pub fn cost(&self, content: &Content) -> u32 {
        total(&self.bill(content)).unsigned_abs()
    }

    /// The parts that add up to its [price](Self::cost). None is zero.
    pub fn bill(&self, content: &Content) -> Vec<(Charge, i32)> {
        let mut bill = match &self.kind {
            ItemKind::Weapon(weapon) => weapon_bill(weapon, content),
            ItemKind::Shield(block) => vec![(Charge::Block, 2 + 2 * i32::from(*block))],
            ItemKind::Tool(tool) => tool_bill(tool, content),
            ItemKind::Armour | ItemKind::Trinket | ItemKind::Relic => Vec::new(),
        };
        let charge = |(figure, amount)| (Charge::Bonus(figure), bonus_worth(figure, amount));
        bill.extend(self.bonus.changes().map(charge));
        bill.push((Charge::Weight, -i32::from(self.weight) / 2));
        bill.push((Charge::Least, (1 - total(&bill)).max(0)));
        bill.retain(|(_, points)| *points != 0);
        bill
    }
}

fn total(bill: &[(Charge, i32)]) -> i32 {
    bill.iter().map(|(_, points)| points).sum()
}

fn bonus_worth(figure: &str, amount: i8) -> i32 {
    let half_points_each = match figure {
        "magic" | "defence" => 10,
        "damage" | "sight" => 8,
        "stealth" => 6,
        "health" => 3,
        "ambush" | "mana" => 2,
        _ => 12,
    };
    // A half is rounded up, so that no bonus is cheaper in pieces.
    (i32::from(amount) * half_points_each + 1).div_euclid(2)
}

/// The damage and effect for each action point, raised for range and lowered for taking both hands.
fn weapon_bill(weapon: &Weapon, content: &Content) -> Vec<(Charge, i32)> {
    let worth = |hit: i32, reach: i32| hit * (20 + reach) / (8 * i32::from(weapon.points.max(1)));
    // A shooter lays an effect on whomever they choose, and long before the victim can answer.
    let rate = if weapon.is_missile() { 10 } else { 4 };
    let hit = weapon.force() + rate * weapon.effect.map_or(0, |it| effect_worth(it, content));
    let reach = (i32::from(weapon.range) - 1) * if weapon.is_missile() { 2 } else { 6 };
    let (plain, close) = (worth(weapon.force(), 0), worth(hit, 0));
    vec![
        (Charge::Damage, plain),
        (Charge::Effects, close - plain),
        (Charge::Range, worth(hit, reach) - close),
        (Charge::Hands, -i32::from(weapon.two_handed)),
    ]
}

/// What it does, raised for its spread and range, and lowered for its action points.
fn tool_bill(tool: &Ability, content: &Content) -> Vec<(Charge, i32)> {
    let worth = |hit: i32, spread: i32| hit * (2 + spread) * (11 - i32::from(tool.points)) / 64;
    let hit = tool.potency(content);
    let (plain, narrow) = (worth(tool.attack.map_or(0, Attack::force), 0), worth(hit, 0));
    vec![
        (Charge::Damage, plain),
        (Charge::Effects, narrow - plain),
        (Charge::Spread, worth(hit, tool.shape.spread()) - narrow),
        (Charge::Range, i32::from(tool.range) / 4),
    ]
}

impl Ability {
    /// What it does to one hex, in quarters of a point.
    pub(crate) fn potency(&self, content: &Content) -> i32 {
        let effects: i32 = self.effects.iter().map(|effect| effect_worth(*effect, content)).sum();
        self.attack.map_or(0, Attack::force) + 4 * effects
    }
}

impl Attack {
    /// Twice its mean damage, its piercing and its accuracy.
    pub(crate) fn force(self) -> i32 {
        self.damage.twice_mean() + i32::from(self.piercing) + i32::from(self.accuracy)
    }
}

impl Shape {
    /// How far it reaches past one hex.
    pub(crate) fn spread(self) -> i32 {
        match self {
            Self::Hex => 0,
            Self::Line | Self::Arc => 1,
            Self::Area(radius) | Self::Cone(radius) => radius.into(),
        }
    }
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
