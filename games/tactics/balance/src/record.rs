//! What is kept of matches.

use std::collections::BTreeMap;

use arena_tactics_rules::{Event, Id, Report, Setup, Using, Viewer};

use crate::field::CAPS;
use crate::finding::{Finding, Limits};
use crate::lab::{MODES, Venue};
use crate::share::Share;

/// How one match went.
#[derive(Clone)]
pub struct Record {
    pub venue: Venue,
    /// The seat that won, unless it was drawn.
    pub winner: Option<usize>,
    pub rounds: u16,
    pub tally: Tally,
}

/// Whether each class action that somebody had in a match was used in it.
#[derive(Clone)]
pub struct Tally(BTreeMap<Id, bool>);

/// Some matches.
pub struct Series(pub Vec<Record>);

impl Record {
    /// The same match, with the rival as its contender.
    pub fn of_rival(&self) -> Self {
        Self { venue: Venue { seat: 1 - self.venue.seat, ..self.venue }, ..self.clone() }
    }

    /// Whether the contender won, if anybody did.
    pub fn is_won(&self) -> Option<bool> {
        self.winner.map(|seat| seat == self.venue.seat)
    }
}

impl Tally {
    pub fn new(setup: &Setup) -> Self {
        let known = setup.characters().flat_map(|(_, hero)| {
            setup.content.abilities_of(hero.class, hero.path).chain(hero.talents.iter().copied())
        });
        Self(known.map(|ability| (ability, false)).collect())
    }

    pub fn note(&mut self, reports: &[Report]) {
        for event in reports.iter().filter_map(|report| report.for_viewer(Viewer::Omniscient)) {
            if let Event::Used { using: Using::Ability(ability), .. } = event {
                self.0.insert(*ability, true);
            }
        }
    }

    /// Whether a class action was used, if anybody had it.
    pub fn was_used(&self, ability: Id) -> Option<bool> {
        self.0.get(&ability).copied()
    }
}

impl Series {
    /// How often something holds, among the matches of which it can be asked.
    pub fn share(&self, holds: impl Fn(&Record) -> Option<bool>) -> Share {
        self.0.iter().filter_map(holds).collect()
    }

    /// The contender's wins, as a criterion.
    pub fn wins(&self, name: impl Into<String>, limits: Limits) -> Finding {
        self.finding(name, Record::is_won).within(limits)
    }

    /// A [share](Self::share), with what it is in each mode and at each cap.
    pub fn finding(
        &self,
        name: impl Into<String>,
        holds: impl Fn(&Record) -> Option<bool>,
    ) -> Finding {
        let among = |name: &str, is_counted: &dyn Fn(Venue) -> bool| {
            let share = self.share(|it| holds(it).filter(|_| is_counted(it.venue)));
            (share.of > 0).then(|| format!("{name} {:.0}%", share.percent()))
        };
        let modes = MODES.map(|mode| among(mode.into(), &|venue| venue.mode == mode));
        let caps = CAPS.map(|cap| among(cap.into(), &|venue| venue.cap == cap));
        let parts: Vec<_> = modes.into_iter().chain(caps).flatten().collect();
        Finding::new(name, self.share(&holds)).noting(parts.join(", "))
    }

    pub fn mean_rounds(&self) -> f64 {
        self.0.iter().map(|it| f64::from(it.rounds)).sum::<f64>() / self.0.len().max(1) as f64
    }
}
