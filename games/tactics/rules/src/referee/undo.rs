//! Taking back what taught nothing.

use std::collections::BTreeSet;

use arena_hex::Hex;
use serde::{Deserialize, Serialize};

use super::Referee;
use crate::{Action, Alliance, Event, Id, Unit, UnitId};

/// The most actions in a row that can be taken back.
const DEPTH: usize = 32;

/// All that an action with no dice can change, as it was before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rewind {
    unit: Unit,
    hex: Hex,
    pile: Vec<Id>,
    exposed: BTreeSet<(UnitId, Alliance)>,
}

impl Referee<'_> {
    /// How to take `action` back. Deployment needs no undo, as it costs nothing, and whatever is
    /// aimed allows none.
    pub(super) fn rewind_for(&self, action: Action) -> Option<Rewind> {
        if self.truth().turn().is_deployment() || matches!(action, Action::Use { .. }) {
            return None;
        }
        let unit = self.unit(action.unit()?)?;
        let hex = if let Action::PickUp { from, .. } = action { from } else { unit.hex };
        let (pile, exposed) = (self.truth().pile(hex).to_vec(), self.game.ledger.exposed.clone());
        Some(Rewind { unit: unit.clone(), hex, pile, exposed })
    }

    /// Notes where a unit of the playing alliance now looks from, and whether that is news to it.
    pub(super) fn look_round(&mut self, id: UnitId) -> Option<()> {
        let (truth, alliance) = (self.truth(), self.alliance_of(id));
        let vantage = truth.vantage(self.unit(id)?);
        let had = &self.game.ledger.vantages;
        let playing = alliance == truth.level().alliance(truth.turn().side);
        if playing && !truth.turn().is_deployment() && !had.contains(&vantage) {
            self.taught = self.taught || self.view_of(id).teaches(alliance, vantage, had);
            self.game.ledger.vantages.push(vantage);
        }
        Some(())
    }

    /// Forgets where the playing alliance has looked from, as what it saw there may have changed.
    pub(super) fn look_afresh(&mut self) {
        let (truth, vantages) = (&self.game.truth, &mut self.game.ledger.vantages);
        let eyes = truth.eyes(truth.level().alliance(truth.turn().side));
        vantages.clear();
        vantages.extend(eyes.map(|unit| truth.vantage(unit)));
    }

    pub(super) fn offer_undo(&mut self, action: Action, rewind: Option<Rewind>) {
        let rewinds = &mut self.game.ledger.rewinds;
        match rewind {
            Some(rewind) if !self.taught => rewinds.push(rewind),
            _ if action == Action::Undo => {}
            _ => rewinds.clear(),
        }
        rewinds.drain(..rewinds.len().saturating_sub(DEPTH));
        let (offered, side) = (!rewinds.is_empty(), self.game.turn().side);
        if offered != self.game.view(side).check(&Action::Undo).is_ok() {
            self.tell(self.game.level().alliance(side).into(), Event::UndoOffered(offered));
        }
    }

    pub(super) fn undo(&mut self) -> Option<()> {
        let Rewind { unit, hex, pile, exposed } = self.game.ledger.rewinds.pop()?;
        let (id, outward) = (unit.id, unit.outward());
        self.game.ledger.exposed = exposed;
        self.confide(id, Event::Restored(unit.into()));
        self.tell(self.followers(id), Event::Restored(outward.into()));
        self.disclose();
        self.repile(hex, |items| *items = pile);
        Some(())
    }
}
