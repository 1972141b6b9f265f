//! Items changing hands and places.

use arena_hex::Hex;

use super::Referee;
use crate::{Event, Figures, Handling, Id, UnitId, Worn, cost, take_one};

impl Referee<'_> {
    pub(super) fn pick_up(&mut self, unit: UnitId, item: Id, from: Hex) -> Option<()> {
        self.pay(unit, cost::PICK_UP);
        self.restock(unit, |stock| stock.pack.push(item));
        self.show(unit, Event::Handled { unit, handling: Handling::PickUp, item });
        self.repile(from, |items| take_one(items, item));
        self.refit(unit, |_| {})
    }

    pub(super) fn drop_item(&mut self, unit: UnitId, item: Id) -> Option<()> {
        self.restock(unit, |stock| take_one(&mut stock.pack, item));
        self.show(unit, Event::Handled { unit, handling: Handling::Drop, item });
        self.repile(self.unit(unit)?.hex, |items| items.push(item));
        self.refit(unit, |_| {})
    }

    pub(super) fn equip(&mut self, unit: UnitId, item: Id) -> Option<()> {
        let mut worn = self.unit(unit)?.worn;
        let removed = worn.place(&self.truth().content().items.get(&item)?.kind)?.replace(item);
        self.pay(unit, cost::EQUIP);
        self.restock(unit, |stock| {
            take_one(&mut stock.pack, item);
            stock.pack.extend(removed);
        });
        self.show(unit, Event::Handled { unit, handling: Handling::Equip, item });
        self.refit(unit, |old| *old = worn)
    }

    /// Takes a unit off the field, leaving all that it carried.
    pub(super) fn fell(&mut self, id: UnitId) -> Option<()> {
        let unit = self.unit(id)?;
        let left: Vec<Id> = match self.game.level().monster(id) {
            Some(monster) => monster.drops.into_iter().collect(),
            None => unit.worn.items().chain(unit.pack().iter().copied()).collect(),
        };
        let hex = unit.hex;
        self.show(id, Event::Fell(id));
        self.repile(hex, |items| items.extend(left));
        Some(())
    }

    /// Brings a unit's figures up to date with its equipment, and its stock within them.
    pub(super) fn refit(&mut self, id: UnitId, change: impl FnOnce(&mut Worn)) -> Option<()> {
        let (unit, content) = (self.unit(id)?, self.truth().content());
        let mut worn = unit.worn;
        change(&mut worn);
        let figures = Figures::of(&*self.game.setup.character(id)?, worn, unit.pack(), content);
        let figures = self.game.setup.crowded(id, figures);
        if (worn, figures) != (unit.worn, unit.figures) {
            // A new load slows at once, or the relic could be snatched at a run.
            let slowed = unit.figures.points.saturating_sub(figures.points);
            self.show(id, Event::Refitted { unit: id, worn, figures });
            self.restock(id, |stock| {
                stock.points = stock.points.saturating_sub(slowed);
                stock.mana = stock.mana.min(figures.mana);
            });
            self.look_round(id);
        }
        Some(())
    }

    pub(super) fn repile(&mut self, hex: Hex, change: impl FnOnce(&mut Vec<Id>)) {
        let mut items = self.truth().pile(hex).to_vec();
        change(&mut items);
        if items != self.truth().pile(hex) {
            self.alter(Event::Piled { hex, items });
            self.disclose();
        }
    }
}
