//! Harm that is still to be rolled, and what a unit is worth after it.

use std::ops::{Add, AddAssign};

use arena_hex::Reach;
use arena_tactics_rules::{Strike, Turn, Unit, View};

use super::Doctrine;
use crate::judge::{Worth, firepower, share, weights};
use crate::quest;

/// Certainty, in the thousandths that chances are counted in.
pub const SURE: i32 = 1000;
/// The variance of a die, in hundredths.
const DIE_VARIANCE: i32 = 292;
/// The hundredths of health that a usual hero takes from a usual foe in a turn.
const USUAL_FIREPOWER: i32 = 800;

/// The turns that the relic is taken to be from home, if two would not get it there.
const FAR_FROM_HOME: u32 = 3;

/// More than fells anyone. It keeps the sums in range, whatever the content.
const MOST_HARM: i32 = 1_000_000;

/// The health that some attacks may take, as a mean and a variance, both in hundredths.
/// Healing is harm below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Harm {
    pub mean: i32,
    variance: i32,
}

impl Harm {
    /// An attack that does `damage` hundredths, on two dice or so, with this chance.
    pub fn of(chance: i32, damage: i32) -> Self {
        let spread = damage * damage / 100 * (SURE - chance) / SURE + 2 * DIE_VARIANCE;
        Self { mean: chance * damage / SURE, variance: chance * spread / SURE }
    }

    pub fn of_strike(strike: Strike) -> Self {
        let odds = Strike { health: u8::MAX, ..strike }.odds();
        let chance = 10 * i32::from(odds.hit.percent()).max(1);
        Self::of(chance, (odds.mean_hundredths as i32 * SURE / chance).min(10_000))
    }

    pub fn healing(health: u8) -> Self {
        Self { mean: -100 * i32::from(health), variance: 0 }
    }

    /// So many hundredths of it: 200 is the same twice.
    pub fn share(self, percent: i32) -> Self {
        Self { mean: self.mean * percent / 100, variance: self.variance * percent / 100 }
    }
}

impl Add for Harm {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self { mean: self.mean + more.mean, variance: self.variance + more.variance }
    }
}

impl AddAssign for Harm {
    fn add_assign(&mut self, more: Self) {
        *self = *self + more;
    }
}

/// What there is to lose in one unit.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    /// In hundredths.
    pub health: i32,
    most_health: i32,
    life: Worth,
    vigour: Worth,
    percent: i32,
}

/// What is left of a [`Stake`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Remains {
    /// The chance that the unit still stands.
    pub standing: i32,
    pub worth: Worth,
}

impl Stake {
    pub fn of(view: &View, unit: &Unit, doctrine: &Doctrine) -> Self {
        let power = (100 * firepower(view, unit) / USUAL_FIREPOWER).clamp(40, 200);
        let power = 100 + share(power - 100, doctrine.firepower);
        let loyalty = if unit.id.side() == view.turn().side { doctrine.loyalty } else { 100 };
        let percent = match unit.figures.has_relic {
            true => share(
                doctrine.bearer,
                urgency(view, unit, unit.full_points(view.content()), doctrine),
            ),
            false if quest::is_wanted(view, unit.id) => weights::WANTED_PERCENT,
            false => 100,
        };
        Self {
            health: 100 * (i32::from(unit.health) - coming_drain(view, unit)).max(0),
            most_health: 100 * i32::from(unit.figures.health),
            life: share(share(doctrine.life, loyalty), power),
            vigour: share(doctrine.vigour, power),
            percent,
        }
    }

    /// What is left after `harm`, taking the sum of the dice to be spread as a triangle.
    pub fn after(&self, harm: Harm) -> Remains {
        let gap = self.health - harm.mean.min(MOST_HARM);
        let width = 10 * (6 * harm.variance.clamp(0, MOST_HARM) as u32).isqrt() as i32 + 1;
        let tail = |gap: i32| SURE - (SURE * gap.abs() / width).min(SURE);
        // Health is whole, so the unit falls with under half a point left.
        let beyond = tail(gap - 50).pow(2) / (2 * SURE);
        let standing = if gap > 50 { SURE - beyond } else { beyond };
        let spared = tail(gap).pow(3) / (SURE * SURE) * width / (6 * SURE);
        let health = (gap.max(0) + spared).min(self.most_health);
        let root = ((health * standing / 10) as u32).isqrt() as i32;
        let worth = health + self.life * standing / SURE + self.vigour * root / 100;
        Remains { standing, worth: worth * self.percent / 100 }
    }

    /// What `harm` takes off its worth.
    pub fn loss(&self, harm: Harm) -> Worth {
        self.after(Harm::default()).worth - self.after(harm).worth
    }

    /// How much an enemy would like to do `mean` more harm, after `done`. It finishes the weak.
    pub fn appeal(&self, done: Harm, mean: i32) -> Worth {
        let left = (self.health - done.mean).max(0) + 200;
        let mean = mean.min(left);
        (mean + mean * 100 * weights::LIFE / left) * self.percent / 100
    }
}

/// The percentage that the relic counts for in the hands of a unit with so many points a turn.
pub fn urgency(view: &View, unit: &Unit, points: u8, doctrine: &Doctrine) -> i32 {
    let (home, mut near) = (view.level().zone(unit.id.side()), Reach::default());
    near.explore(unit.hex, points.saturating_mul(2), |hex| view.terrain(hex).cost);
    let exact = home.iter().filter_map(|hex| near.cost(*hex)).min().map(u32::from);
    let turns = exact.map_or(FAR_FROM_HOME, |way| way.div_ceil(points.max(1).into()).max(1)) as i32;
    100 + doctrine.urgency / turns.pow(2)
}

/// The turn in which a unit next gets its points.
pub fn next_turn(view: &View, unit: &Unit) -> Turn {
    let this_round = Turn { side: unit.id.side(), ..view.turn() };
    if this_round > view.turn() { this_round } else { this_round.after(1) }
}

/// The health that statuses will take from a unit before it next acts.
fn coming_drain(view: &View, unit: &Unit) -> i32 {
    let next = next_turn(view, unit);
    let lasts = |id| unit.statuses.get(&id).is_some_and(|until| *until > next);
    let lasting = unit.conditions(view.content()).filter(|(id, _)| lasts(*id));
    lasting.map(|(_, status)| i32::from(status.drain)).sum()
}
