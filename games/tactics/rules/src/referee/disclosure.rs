//! Who is told what.
//!
//! An event about a unit goes to those who see that unit. After each one, every alliance is told
//! the difference between what its view holds and what it can now perceive. So nothing reaches an
//! alliance unless something that it observes has changed.
//!
//! The views are thus up to date before each event, so after one that changes a single unit it is
//! enough to ask who sees that unit, and what it sees.

use arena_hex::Hex;

use super::Referee;
use crate::view::{Vantage, Watch};
use crate::{Alliance, Audience, Event, Id, Report, Unit, UnitId, Viewer};

impl Referee<'_> {
    /// Tells everyone.
    pub(super) fn announce(&mut self, event: Event) {
        self.tell(Audience::EVERYONE, event);
        self.disclose();
    }

    /// Tells those who see a unit.
    pub(super) fn show(&mut self, unit: UnitId, event: Event) {
        let is_moot =
            matches!(event, Event::Hurt { .. } | Event::Healed { .. } | Event::Stood { .. });
        // Health and stance have no bearing on who sees what.
        if is_moot {
            return self.tell(self.watchers(unit), event);
        }
        let before = self.vantage_of(unit);
        self.tell(self.watchers(unit), event);
        self.disclose_unit(unit, before, Audience::NOBODY);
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
        let before = self.vantage_of(unit);
        self.game.truth.apply(&event);
        let followers = self.followers(unit);
        self.tell(followers | self.confidants(unit), event);
        self.disclose_unit(unit, before, followers);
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
                && (self.unit(id))
                    .is_some_and(|unit| self.perceives(&self.truth().watch(*alliance), unit))
        };
        Alliance::ALL.into_iter().filter(follows).fold(Audience::NOBODY, |all, one| all | one)
    }

    pub(super) fn disclose(&mut self) {
        for alliance in self.game.level().alliances() {
            let news = {
                let watch = self.truth().watch(alliance);
                self.news(&watch, &watch, |_| true)
            };
            news.into_iter().for_each(|event| self.tell(alliance.into(), event));
        }
    }

    /// Does what [`Self::disclose`] would, when nothing has changed but one unit. It looked from
    /// `before`, and its `followers` are known to see it still.
    pub(super) fn disclose_unit(
        &mut self,
        id: UnitId,
        before: Option<Vantage>,
        followers: Audience,
    ) {
        for alliance in self.game.level().alliances() {
            if alliance == self.alliance_of(id) {
                let news = self.news_from(id, before);
                news.into_iter().for_each(|event| self.tell(alliance.into(), event));
            } else if !followers.includes(Viewer::Alliance(alliance))
                && let Some(news) = self.news_of(id, alliance)
            {
                self.tell(alliance.into(), news);
            }
        }
    }

    /// Where a unit looks from, if it stands and the battle has begun.
    pub(super) fn vantage_of(&self, id: UnitId) -> Option<Vantage> {
        let unit = self.unit(id).filter(|_| !self.truth().turn().is_deployment())?;
        Some(self.truth().vantage(unit))
    }

    /// The news for a unit's alliance, now that the unit may no longer look from `before`.
    fn news_from(&self, id: UnitId, before: Option<Vantage>) -> Vec<Event> {
        let (truth, alliance, now) = (self.truth(), self.alliance_of(id), self.vantage_of(id));
        if now == before {
            return Vec::new();
        }
        let watch = truth.watch(alliance);
        let Some((before, now)) = before.zip(now) else {
            return self.news(&watch, &watch, |_| true);
        };
        let is_near = |hex| before.reaches(hex) || now.reaches(hex);
        self.news(&watch, &truth.glance(alliance, now), is_near)
    }

    /// That a unit has come into an enemy alliance's sight or gone out of it, if it has.
    fn news_of(&self, id: UnitId, alliance: Alliance) -> Option<Event> {
        let watch = self.truth().watch(alliance);
        self.change_of(self.unit(id)?, &watch, &watch)
    }

    fn change_of(&self, unit: &Unit, watch: &Watch, fresh: &Watch) -> Option<Event> {
        if self.game.views[watch.alliance.index()].unit(unit.id).is_some() {
            (!self.perceives(watch, unit)).then_some(Event::Lost(unit.id))
        } else {
            self.perceives(fresh, unit).then(|| Event::Appeared(unit.outward().into()))
        }
    }

    fn perceives(&self, watch: &Watch, unit: &Unit) -> bool {
        unit.figures.has_relic
            || self.game.ledger.exposed.contains(&(unit.id, watch.alliance))
            || watch.shows(unit.hex, self.truth().concealment(unit))
    }

    /// The events that bring an alliance's view up to date with what its `watch` perceives. Only
    /// the `fresh` part of the watch can show it anything new, and only where `may_differ` holds.
    fn news(&self, watch: &Watch, fresh: &Watch, may_differ: impl Fn(Hex) -> bool) -> Vec<Event> {
        let (truth, view) = (self.truth(), &self.game.views[watch.alliance.index()]);
        let mut news = Vec::new();
        if truth.conjured() != view.conjured() {
            let unknown = truth.conjured().iter().filter(|it| !view.conjured().contains_key(it.0));
            let noticed = unknown.filter(|(hex, _)| fresh.notices(**hex));
            news.extend(noticed.map(|(&hex, &conjured)| Event::Conjured { hex, conjured }));
        }
        let enemies = truth.units().iter().filter(|it| self.alliance_of(it.id) != watch.alliance);
        for unit in enemies.filter(|unit| may_differ(unit.hex)) {
            news.extend(self.change_of(unit, watch, fresh));
        }
        for hex in truth.piles_unlike(view).into_iter().filter(|hex| may_differ(*hex)) {
            let items = self.pile_known_to(fresh, hex);
            news.extend((items != view.pile(hex)).then_some(Event::Piled { hex, items }));
        }
        news
    }

    /// Everyone knows where the relic lies, but not what lies with it.
    fn pile_known_to(&self, watch: &Watch, hex: Hex) -> Vec<Id> {
        let truth = self.truth();
        if watch.shows(hex, 0) {
            return truth.pile(hex).to_vec();
        }
        let is_relic = |item: &Id| truth.content().is_relic(*item);
        let relic = truth.pile(hex).iter().copied().find(is_relic);
        let mut items = self.game.views[watch.alliance.index()].pile(hex).to_vec();
        if relic != items.iter().copied().find(is_relic) {
            items.retain(|item| !is_relic(item));
            items.extend(relic);
        }
        items
    }
}
