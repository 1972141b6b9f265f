//! The numbers of an item, each turned a notch at a time.

use arena_tactics_rules::{Bonus, Damage, Effect, Item, ItemKind, Shape, Weapon};

/// A number of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dial {
    /// The dice of a weapon or of a tool's attack.
    Damage,
    /// The action points of a use.
    Points,
    /// How far it is aimed.
    Range,
    /// The armour that it ignores.
    Piercing,
    /// A missile weapon's shots.
    Ammunition,
    /// What a tool's attack adds to the throw.
    Accuracy,
    /// The radius of an area or a cone.
    Spread,
    /// What a shield adds to blocking.
    Block,
    /// How much the effect at this index heals, restores, pushes or lights.
    Amount(usize),
    /// How long the effect at this index lasts.
    Rounds(usize),
    /// The bonus to the figure of this name.
    Bonus(&'static str),
    /// What it adds to the load.
    Weight,
}

/// Where a dial's value is kept.
enum Slot<'a> {
    Count(&'a mut u8),
    Signed(&'a mut i8),
    Dice(&'a mut Damage),
}

impl Dial {
    /// The dials that an item has, leaving out those that nothing could ever turn.
    pub fn all_of(item: &Item) -> Vec<Self> {
        let own = [Self::Damage, Self::Piercing, Self::Accuracy, Self::Points, Self::Range];
        let more = [Self::Spread, Self::Ammunition, Self::Block];
        let effects = (0..effects(item).len()).flat_map(|it| [Self::Amount(it), Self::Rounds(it)]);
        let bonuses = Bonus::default().fields().map(|(figure, _)| Self::Bonus(figure));
        let all = own.into_iter().chain(more).chain(effects).chain(bonuses).chain([Self::Weight]);
        all.filter(|dial| dial.reading(item).is_some() && !dial.is_fixed(item)).collect()
    }

    fn is_fixed(self, item: &Item) -> bool {
        let range = match (self, &item.kind) {
            (Self::Bonus(figure), _) => item.bonus_range(figure),
            (Self::Weight, _) => item.weights(),
            (Self::Range, ItemKind::Weapon(weapon)) => Weapon::ranges(weapon.group),
            (Self::Range, ItemKind::Tool(tool)) => tool.ranges(),
            (Self::Amount(_), ItemKind::Weapon(_)) => return true,
            _ => return false,
        };
        range.start() == range.end()
    }

    /// Its value as it is written, if the item has this dial.
    pub fn reading(self, item: &Item) -> Option<String> {
        Some(match self.slot(&mut item.clone())? {
            Slot::Count(count) => count.to_string(),
            Slot::Signed(0) => 0.to_string(),
            Slot::Signed(amount) => format!("{amount:+}").replace('-', "−"),
            Slot::Dice(damage) => damage.to_string(),
        })
    }

    /// Turns it one notch, whatever the limits, unless the item lacks it or it goes no further.
    pub(super) fn turn(self, item: &mut Item, is_up: bool) -> Option<()> {
        let step = if is_up { 1 } else { -1 };
        match self.slot(item)? {
            Slot::Count(count) => *count = count.checked_add_signed(step)?,
            Slot::Signed(amount) => *amount = amount.checked_add(step)?,
            Slot::Dice(damage) => *damage = next_damage(*damage, is_up)?,
        }
        Some(())
    }

    fn slot(self, item: &mut Item) -> Option<Slot<'_>> {
        let count = match (self, &mut item.kind) {
            (Self::Bonus(figure), _) => {
                let field = item.bonus.fields().into_iter().find(|(name, _)| *name == figure);
                return Some(Slot::Signed(field?.1));
            }
            (Self::Weight, _) => &mut item.weight,
            (Self::Block, ItemKind::Shield(block)) => block,
            (Self::Damage, ItemKind::Weapon(it)) => return Some(Slot::Dice(&mut it.damage)),
            (Self::Points, ItemKind::Weapon(it)) => &mut it.points,
            (Self::Range, ItemKind::Weapon(it)) => &mut it.range,
            (Self::Piercing, ItemKind::Weapon(it)) => &mut it.piercing,
            (Self::Ammunition, ItemKind::Weapon(it)) => it.ammunition.as_mut()?,
            (Self::Amount(0), ItemKind::Weapon(it)) => amount(it.effect.as_mut()?)?,
            (Self::Rounds(0), ItemKind::Weapon(it)) => rounds(it.effect.as_mut()?)?,
            (Self::Damage, ItemKind::Tool(it)) => {
                return Some(Slot::Dice(&mut it.attack.as_mut()?.damage));
            }
            (Self::Accuracy, ItemKind::Tool(it)) => {
                return Some(Slot::Signed(&mut it.attack.as_mut()?.accuracy));
            }
            (Self::Piercing, ItemKind::Tool(it)) => &mut it.attack.as_mut()?.piercing,
            (Self::Points, ItemKind::Tool(it)) => &mut it.points,
            (Self::Range, ItemKind::Tool(it)) => &mut it.range,
            (Self::Spread, ItemKind::Tool(it)) => match &mut it.shape {
                Shape::Area(radius) | Shape::Cone(radius) => radius,
                Shape::Hex | Shape::Line | Shape::Arc => return None,
            },
            (Self::Amount(index), ItemKind::Tool(it)) => amount(it.effects.get_mut(index)?)?,
            (Self::Rounds(index), ItemKind::Tool(it)) => rounds(it.effects.get_mut(index)?)?,
            _ => return None,
        };
        Some(Slot::Count(count))
    }
}

/// The effects of a weapon or a tool.
pub fn effects(item: &Item) -> &[Effect] {
    match &item.kind {
        ItemKind::Weapon(weapon) => weapon.effect.as_slice(),
        ItemKind::Tool(tool) => &tool.effects,
        _ => &[],
    }
}

fn amount(effect: &mut Effect) -> Option<&mut u8> {
    match effect {
        Effect::Heal(amount) | Effect::Mana(amount) | Effect::Push(amount) => Some(amount),
        Effect::Reveal { radius, .. } => Some(radius),
        _ => None,
    }
}

fn rounds(effect: &mut Effect) -> Option<&mut u8> {
    match effect {
        Effect::Status { rounds, .. }
        | Effect::Conjure { rounds, .. }
        | Effect::Reveal { rounds, .. } => Some(rounds),
        _ => None,
    }
}

/// The dice with the next mean. No two of 1d6 to 3d6+4 have the same.
fn next_damage(from: Damage, is_up: bool) -> Option<Damage> {
    let all = (1..=3).flat_map(|dice| (0..=4).map(move |plus| Damage { dice, plus }));
    let gain = |it: &Damage| (it.twice_mean() - from.twice_mean()) * if is_up { 1 } else { -1 };
    all.filter(|it| gain(it) > 0).min_by_key(gain)
}
