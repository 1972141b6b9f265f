//! How events change a view. Nothing else changes one.

use super::View;
use crate::{Event, Sighting, Turn, Unit, UnitId};

/// More than a match can have lit at once, so that no file or server can make seeing slow.
const MAX_LIGHTS: usize = 128;

impl View {
    /// Takes in an event. One about a unit that the view does not hold changes nothing.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::TurnBegan(turn) => self.begin(*turn),
            Event::Appeared(unit) | Event::Restored(unit) => self.put(unit),
            Event::Lost(id) => {
                let sighting = self.remove(*id);
                self.field.sightings.extend(sighting);
            }
            Event::Fell(id) => {
                let sighting = self.remove(*id);
                self.field.fallen.extend(sighting);
            }
            Event::Moved { unit, to, facing, .. } => {
                self.change(*unit, |unit| (unit.hex, unit.facing) = (*to, *facing));
            }
            Event::Turned { unit, facing } => self.change(*unit, |unit| unit.facing = *facing),
            Event::Hurt { unit, health, .. } | Event::Healed { unit, health, .. } => {
                self.change(*unit, |unit| unit.health = *health);
            }
            Event::Affected { unit, status, until } => {
                self.change(*unit, |unit| _ = unit.statuses.insert(*status, *until));
            }
            Event::Relieved { unit, status } => {
                self.change(*unit, |unit| _ = unit.statuses.remove(status));
            }
            Event::Stood { unit, stance } => self.change(*unit, |unit| unit.stance = *stance),
            Event::Refitted { unit, worn, figures } => {
                self.change(*unit, |unit| {
                    (unit.worn, unit.figures) = (*worn, *figures);
                    unit.health = unit.health.min(figures.health);
                });
            }
            Event::Paid { unit, points } => self.change(*unit, |unit| {
                unit.stock.iter_mut().for_each(|stock| stock.points = *points);
            }),
            Event::Stocked { unit, stock } => {
                self.change(*unit, |unit| unit.stock = Some(stock.clone()));
            }
            Event::Piled { hex, items } if items.is_empty() => _ = self.field.piles.remove(hex),
            Event::Piled { hex, items } => _ = self.field.piles.insert(*hex, items.clone()),
            Event::Conjured { hex, conjured } => {
                self.field.conjured.insert(*hex, *conjured);
                self.patches.lay(&self.level, *hex, conjured.terrain);
            }
            Event::Lit(light) if self.field.lights.len() < MAX_LIGHTS => {
                self.field.lights.push(*light)
            }
            Event::UndoOffered(offered) => self.field.may_undo = *offered,
            Event::Scored { alliance, marks } => self.field.marks[alliance.index()] = *marks,
            Event::Sprung(trigger) => _ = self.field.sprung.insert(*trigger),
            Event::Defeated(side) => {
                self.field.defeated.insert(*side);
                self.field.sightings.retain(|id, _| id.side() != *side);
            }
            Event::Ended(outcome) => self.field.outcome = Some(outcome.clone()),
            Event::Lit(_) | Event::Used { .. } | Event::Struck(_) | Event::Handled { .. } => {}
        }
    }

    fn begin(&mut self, turn: Turn) {
        let field = &mut self.field;
        (field.turn, field.may_undo) = (turn, false);
        field.conjured.retain(|_, conjured| conjured.until > turn);
        field.lights.retain(|light| light.until > turn);
        for unit in &mut field.units {
            unit.statuses.retain(|_, until| *until > turn);
        }
        self.survey_patches();
    }

    fn put(&mut self, unit: &Unit) {
        let units = &mut self.field.units;
        match units.binary_search_by_key(&unit.id, |unit| unit.id) {
            Ok(index) => units[index] = unit.clone(),
            Err(index) => units.insert(index, unit.clone()),
        }
        self.field.sightings.remove(&unit.id);
    }

    fn remove(&mut self, id: UnitId) -> Option<(UnitId, Sighting)> {
        let index = self.units().iter().position(|unit| unit.id == id)?;
        Some((id, Sighting { unit: self.field.units.remove(index).into(), turn: self.turn() }))
    }
}
