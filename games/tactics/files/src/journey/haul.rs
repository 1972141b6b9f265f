//! Telling the loot that a band came by from what it brought.

use std::collections::BTreeSet;

use arena_hex::Direction;
use arena_tactics_rules::{Action, Id, Unit, Using, Viewer};

use super::Journey;
use crate::Recording;

/// The items that passed through a band's hands in a battle.
pub struct Haul {
    brought: Vec<Id>,
    used: Vec<Id>,
    /// What it holds at the end, with what lies in its sight or where one of it fell.
    left: Vec<Id>,
}

impl Haul {
    pub fn of(record: &Recording) -> Self {
        let stocked = record.setup().stocked();
        let brought = stocked.characters().flat_map(|(_, it)| it.equipment()).collect();

        let mut done = Vec::new();
        for step in record.steps() {
            if step.action == Action::Undo { _ = done.pop() } else { done.push(step.action) }
        }
        let used = done.into_iter().filter_map(|action| match action {
            Action::Use { unit, using: Using::Item(item), .. } => {
                (unit.side() == Journey::SIDE).then_some(item)
            }
            _ => None,
        });

        let truth = record.final_view(Viewer::Omniscient);
        let fallen = truth.fallen().filter(|it| it.unit.id.side() == Journey::SIDE);
        let mut reach: BTreeSet<_> = fallen.map(|it| it.unit.hex).collect();
        // With the battle won, there is time to look round.
        for unit in truth.units_of(Journey::SIDE) {
            let turned = Direction::ALL.map(|facing| Unit { facing, ..unit.clone() });
            reach.extend(turned.iter().flat_map(|unit| truth.hexes_seen_by(unit)));
        }
        let lying = reach.iter().flat_map(|hex| truth.pile(*hex)).copied();
        let standing = truth.units_of(Journey::SIDE);
        let held = standing.flat_map(|it| it.worn.items().chain(it.pack().iter().copied()));
        Self { brought, used: used.collect(), left: held.chain(lying).collect() }
    }

    /// How many of an item are the map's. Of two that are alike, the band used up its own first.
    pub fn count(&self, item: Id) -> usize {
        let among = |items: &[Id]| items.iter().filter(|it| **it == item).count();
        among(&self.left).saturating_sub(among(&self.brought).saturating_sub(among(&self.used)))
    }
}
