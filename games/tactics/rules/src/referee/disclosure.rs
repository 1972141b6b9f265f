//! Who is told what.
//!
//! An event about a unit goes to those who see that unit. After each one, every alliance is told
//! the difference between what its view holds and what it can now perceive. So nothing reaches an
//! alliance unless something that it observes has changed.

use arena_hex::Hex;

use super::Referee;
use crate::{Alliance, Audience, Event, Id, Report, Unit, UnitId, Viewer};

impl Referee<'_> {
    /// Tells everyone.
    pub(super) fn announce(&mut self, event: Event) {
        self.tell(Audience::EVERYONE, event);
        self.disclose();
    }

    /// Tells those who see a unit.
    pub(super) fn show(&mut self, unit: UnitId, event: Event) {
        self.tell(self.watchers(unit), event);
        self.disclose();
    }

    /// Tells those who see a unit: the `whole` event if they see `other` too, or else the `part`.
    pub(super) fn show_with(&mut self, unit: UnitId, other: UnitId, whole: Event, part: Event) {
        let informed = self.watchers(unit) & (self.watchers(other) | self.confidants(unit));
        self.tell(informed, whole);
        self.tell(self.watchers(unit).without(informed), part);
    }

    /// Tells a unit's own alliance.
    pub(super) fn confide(&mut self, unit: UnitId, event: Event) {
        self.tell(self.confidants(unit), event);
    }

    /// Changes the ground, which each alliance finds out when it next looks.
    pub(super) fn alter(&mut self, event: Event) {
        self.tell(Viewer::Omniscient.into(), event);
    }

    /// Tells of a move to those who see both its ends. Others see the unit appear or vanish.
    pub(super) fn show_move(&mut self, unit: UnitId, event: Event) {
        self.game.truth.apply(&event);
        let audience = self.followers(unit) | self.confidants(unit);
        self.tell(audience, event);
        self.disclose();
    }

    pub(super) fn tell(&mut self, audience: Audience, event: Event) {
        for view in self.game.views.iter_mut().chain([&mut self.game.truth]) {
            if audience.includes(view.viewer()) {
                view.apply(&event);
            }
        }
        self.reports.extend((audience != Audience::NOBODY).then_some(Report(audience, event)));
    }

    pub(super) fn confidants(&self, unit: UnitId) -> Audience {
        Audience::from(Viewer::Omniscient) | self.alliance_of(unit)
    }

    /// Those whose view holds a unit.
    pub(super) fn watchers(&self, unit: UnitId) -> Audience {
        let holding = self.game.views.iter().filter(|view| view.unit(unit).is_some());
        holding.fold(Viewer::Omniscient.into(), |audience, view| audience | view.viewer())
    }

    /// The enemies that saw a unit and still do, now that it has moved.
    pub(super) fn followers(&self, id: UnitId) -> Audience {
        let watchers = self.watchers(id);
        let follows = |alliance: &Alliance| {
            *alliance != self.alliance_of(id)
                && watchers.includes(Viewer::Alliance(*alliance))
                && self.unit(id).is_some_and(|unit| self.perceives(*alliance, unit))
        };
        Alliance::ALL.into_iter().filter(follows).fold(Audience::NOBODY, |all, one| all | one)
    }

    pub(super) fn disclose(&mut self) {
        for alliance in self.game.level().clone().alliances() {
            for event in self.news(alliance) {
                self.tell(alliance.into(), event);
            }
        }
    }

    fn perceives(&self, alliance: Alliance, unit: &Unit) -> bool {
        let truth = self.truth();
        unit.figures.has_relic
            || self.game.ledger.exposed.contains(&(unit.id, alliance))
            || truth.shows(alliance, unit.hex, truth.concealment(unit))
    }

    /// The events that bring an alliance's view up to date with what it can perceive.
    fn news(&self, alliance: Alliance) -> Vec<Event> {
        let (truth, view) = (self.truth(), &self.game.views[alliance.index()]);
        let mut news = Vec::new();
        for (&hex, &conjured) in truth.conjured() {
            if !view.conjured().contains_key(&hex) && truth.notices(alliance, hex) {
                news.push(Event::Conjured { hex, conjured });
            }
        }
        for unit in truth.units().iter().filter(|unit| self.alliance_of(unit.id) != alliance) {
            match (view.unit(unit.id).is_some(), self.perceives(alliance, unit)) {
                (false, true) => news.push(Event::Appeared(unit.outward().into())),
                (true, false) => news.push(Event::Lost(unit.id)),
                _ => {}
            }
        }
        // In order of hex, so that the order says nothing of which piles the truth holds.
        let piles = truth.piles().chain(view.piles()).map(|(hex, _)| hex);
        let mut stale: Vec<Hex> = piles.filter(|hex| truth.pile(*hex) != view.pile(*hex)).collect();
        stale.sort();
        stale.dedup();
        for hex in stale {
            let items = self.pile_known_to(alliance, hex);
            news.extend((items != view.pile(hex)).then_some(Event::Piled { hex, items }));
        }
        news
    }

    /// Everyone knows where the relic lies, but not what lies with it.
    fn pile_known_to(&self, alliance: Alliance, hex: Hex) -> Vec<Id> {
        let truth = self.truth();
        if truth.shows(alliance, hex, 0) {
            return truth.pile(hex).to_vec();
        }
        let is_relic = |item: &Id| truth.content().is_relic(*item);
        let relic = truth.pile(hex).iter().copied().find(is_relic);
        let mut items = self.game.views[alliance.index()].pile(hex).to_vec();
        if relic != items.iter().copied().find(is_relic) {
            items.retain(|item| !is_relic(item));
            items.extend(relic);
        }
        items
    }
}
