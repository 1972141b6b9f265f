//! Drawing up before the battle.

use std::cmp::Reverse;

use arena_tactics_rules::{Action, Side, Unit, View};

use crate::judge::fighting_range;
use crate::march::March;

/// The next move toward a line at the edge of the zone nearest the front, the toughest in front.
pub fn next(view: &View, side: Side, to_front: &March) -> Option<Action> {
    let mut places = view.level().zone(side).to_vec();
    places.sort_by_key(|hex| to_front.from(*hex));
    let mut units: Vec<&Unit> = view.units_of(side).collect();
    units.sort_by_key(|unit| (fighting_range(view, unit), Reverse(unit.health)));
    let (unit, to) = units.into_iter().zip(places).find(|(unit, place)| unit.hex != *place)?;
    Some(Action::Place { unit: unit.id, to })
}
