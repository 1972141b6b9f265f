//! What things are worth. Nothing here chooses, draws dice or knows any content by name.

mod arms;
mod deed;
mod effect;
mod position;
mod threat;
pub mod weights;

use arena_tactics_rules::{Unit, View};

pub use arms::{Arm, Pairing, fighting_range, firepower};
pub use deed::Judge;
pub use position::{Bearings, ground_worth, mark_worth};
pub use threat::Threats;
pub use weights::Temper;

/// Hundredths of a point of health.
pub type Worth = i32;

/// `percent` of a worth.
pub fn share(worth: Worth, percent: i32) -> Worth {
    (i64::from(worth) * i64::from(percent) / 100).clamp(-1 << 24, 1 << 24) as Worth
}

/// What it matters that a unit loses this much health: more, the nearer it is to falling.
pub fn injury(unit: &Unit, hundredths: i32) -> Worth {
    let worth = hundredths + hundredths * weights::LIFE / i32::from(unit.health.max(1));
    if unit.figures.has_relic { share(worth, weights::BEARER_PERCENT) } else { worth }
}

/// The other units of a unit's alliance.
pub fn friends<'a>(view: &'a View, unit: &Unit) -> impl Iterator<Item = &'a Unit> + use<'a> {
    let id = unit.id;
    let allied = move |it: &&Unit| view.level().are_allied(id.side(), it.id.side());
    view.units().iter().filter(allied).filter(move |it| it.id != id)
}
