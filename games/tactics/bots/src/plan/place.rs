//! The hexes that a unit can get to.

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{Action, Effect, Unit, Using, View};

use crate::judge::{Worth, weights};

/// A hex that a unit can get to.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub hex: Hex,
    pub facing: Direction,
    /// How to get there, unless the unit is there.
    pub way: Option<Action>,
    pub points: u8,
    /// What getting there costs besides points.
    pub toll: Worth,
}

impl Place {
    /// Where a unit is.
    pub fn of(unit: &Unit) -> Self {
        Self { hex: unit.hex, facing: unit.facing, way: None, points: 0, toll: 0 }
    }
}

/// An ability that moves its user is one more way to get to a place.
pub fn leaps(view: &View, unit: &Unit, usings: &[Using]) -> Vec<Place> {
    let ready = usings.iter().filter_map(|it| Some((*it, view.readiness(unit, *it).ok()?)));
    let leaps = ready.filter(|(_, terms)| terms.ability.effects.contains(&Effect::Move));
    let places = leaps.flat_map(|(using, terms)| {
        let supplies = weights::MANA * i32::from(terms.ability.mana)
            + if matches!(using, Using::Item(_)) { weights::TOOL } else { 0 };
        view.aims(unit, terms).into_iter().filter(|aim| view.is_free(*aim)).map(move |aim| Place {
            hex: aim,
            facing: Direction::toward(unit.hex, aim),
            way: Some(Action::Use { unit: unit.id, using, aim }),
            points: terms.points,
            toll: 2 * weights::STIR + supplies,
        })
    });
    places.collect()
}
