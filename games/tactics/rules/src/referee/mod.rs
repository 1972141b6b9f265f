//! Turns an allowed action into events, and tells each to those who may know of it.
//!
//! Most steps return `None` when the unit that they are about has fallen meanwhile, which simply
//! ends that step.

mod disclosure;
mod fighting;
mod items;
mod scripting;
mod turns;
mod undo;
mod walking;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::outcome::Deeds;
use crate::view::{Admitted, Vantage};
use crate::{
    Action, Alliance, Event, Match, Occasion, Report, Stance, Stock, Unit, UnitId, View, cost,
};

/// Few actions come to more reports than this.
const USUAL_REPORTS: usize = 8;

/// What the referee remembers that is in no view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// The attackers that have given away their position, and to whom.
    exposed: BTreeSet<(UnitId, Alliance)>,
    /// The attacker and target of each strike of this round.
    strikes: Vec<(UnitId, UnitId)>,
    /// Everywhere that the playing alliance has looked from this turn, since anything was aimed.
    vantages: Vec<Vantage>,
    rewinds: Vec<undo::Rewind>,
    deeds: BTreeMap<UnitId, Deeds>,
    /// Whether the monsters that the map starts with have taken the field.
    has_mustered: bool,
    /// The monsters that have not stirred yet.
    lurking: BTreeSet<UnitId>,
    /// The triggers that have been set off, by their place in the script.
    sprung: BTreeSet<usize>,
}

pub(crate) struct Referee<'a> {
    game: &'a mut Match,
    reports: Vec<Report>,
    /// Whether the action so far has told its side anything that it did not know.
    taught: bool,
}

impl<'a> Referee<'a> {
    pub fn preside(game: &'a mut Match, work: impl FnOnce(&mut Self)) -> Vec<Report> {
        let mut referee = Self { game, reports: Vec::with_capacity(USUAL_REPORTS), taught: false };
        work(&mut referee);
        referee.reports
    }

    pub fn carry_out(&mut self, Admitted { action, route }: Admitted) {
        let (turn, rewind) = (self.truth().turn(), self.rewind_for(action));
        match action {
            Action::Place { unit, to } => self.place(unit, to),
            Action::Walk { unit, .. } => {
                self.walk(unit, route.expect("a walk is admitted by its route"))
            }
            Action::Turn { unit, facing } => {
                self.pay(unit, if turn.is_deployment() { 0 } else { cost::TURN });
                self.face(unit, facing)
            }
            Action::Use { unit, using, aim } => self.aim(unit, using, aim, Occasion::Order),
            Action::Guard { unit } => {
                self.pay(unit, u8::MAX);
                self.stand(unit, Stance::Guarding)
            }
            Action::PickUp { unit, item, from } => self.pick_up(unit, item, from),
            Action::Drop { unit, item } => self.drop_item(unit, item),
            Action::Equip { unit, item } => self.equip(unit, item),
            Action::Undo => self.undo(),
            Action::End => self.pass_turn(),
            Action::Resign(side) => self.resign(side),
        };
        self.settle();
        if self.truth().turn() == turn && self.truth().outcome().is_none() {
            self.offer_undo(action, rewind);
        }
    }

    fn truth(&self) -> &View {
        &self.game.truth
    }

    /// What a unit's side knows, which is all that its choices and its odds may depend on.
    fn view_of(&self, unit: UnitId) -> &View {
        self.game.view(unit.side())
    }

    fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.truth().unit(id)
    }

    fn alliance_of(&self, unit: UnitId) -> Alliance {
        self.game.level().alliance(unit.side())
    }

    fn pay(&mut self, unit: UnitId, cost: u8) -> Option<()> {
        let points = self.unit(unit)?.points().saturating_sub(cost);
        (cost > 0).then(|| self.confide(unit, Event::Paid { unit, points }))
    }

    fn restock(&mut self, unit: UnitId, change: impl FnOnce(&mut Stock)) -> Option<()> {
        let before = self.unit(unit)?.stock.as_ref()?;
        let mut stock = before.clone();
        change(&mut stock);
        let Stock { points, mana, ref pack, ref fired, ref ready } = stock;
        if (mana, pack, fired, ready) != (before.mana, &before.pack, &before.fired, &before.ready) {
            self.confide(unit, Event::Stocked { unit, stock });
        } else if points != before.points {
            self.confide(unit, Event::Paid { unit, points });
        }
        Some(())
    }

    fn stand(&mut self, unit: UnitId, stance: Stance) -> Option<()> {
        (self.unit(unit)?.stance != stance).then(|| self.show(unit, Event::Stood { unit, stance }))
    }
}
