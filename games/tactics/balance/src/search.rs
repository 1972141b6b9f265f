//! Finds the strongest of many candidates with few matches, and then measures it fairly.

use std::fmt::Display;

use arena_sim::Dice;
use rayon::prelude::*;

use crate::Fallible;
use crate::finding::{Finding, Limits};
use crate::lab::{Bout, Lab, ROUND, Venue};
use crate::record::Record;
use crate::share::Share;

/// What no build may win more than.
pub const NOT_DOMINANT: Limits = Limits(0, 60);
/// The even results that every candidate starts with, so that a lucky start counts for little.
const DOUBT: u32 = 24;

/// A way of building a team that might be too strong.
pub trait Candidate: Display + Send + Sync {
    /// Sets up one of its matches.
    fn arrange(&self, lab: &Lab, venue: Venue, dice: &mut Dice) -> Bout;
}

/// The candidates that are still in the running, the most promising first.
pub struct Search<'a, C> {
    lab: &'a Lab,
    name: String,
    entries: Vec<Entry<C>>,
    tried: usize,
    /// The number of the next match.
    next: u32,
}

struct Entry<C> {
    candidate: C,
    wins: Share,
}

impl<'a, C: Candidate> Search<'a, C> {
    pub fn new(lab: &'a Lab, name: impl Into<String>, candidates: Vec<C>) -> Self {
        let mut search = Self { lab, name: name.into(), entries: Vec::new(), tried: 0, next: 0 };
        search.admit(candidates);
        search
    }

    pub fn admit(&mut self, candidates: Vec<C>) {
        self.tried += candidates.len();
        let entry = |candidate| Entry { candidate, wins: Share::default() };
        self.entries.extend(candidates.into_iter().map(entry));
    }

    pub fn leaders(&self) -> impl ExactSizeIterator<Item = &C> {
        self.entries.iter().map(|entry| &entry.candidate)
    }

    /// Has everyone play the same matches, and drops the worse half. `length` is 1 for the shortest heat.
    pub fn heat(&mut self, length: u32) -> Fallible<()> {
        let (lab, series) = (self.lab, format!("search for {}", self.name));
        let numbers = self.next..self.next + length * lab.matches.div_ceil(2 * ROUND);
        self.next = numbers.end;
        self.entries.par_iter_mut().try_for_each(|Entry { candidate, wins }| {
            let arrange = |venue, dice: &mut Dice| candidate.arrange(lab, venue, dice);
            *wins += lab.play(&series, numbers.clone(), arrange)?.share(Record::is_won);
            Fallible::Ok(())
        })?;
        let promise =
            |wins: Share| 1000 * u64::from(2 * wins.count + DOUBT) / u64::from(wins.of + DOUBT);
        self.entries.sort_by_key(|entry| std::cmp::Reverse(promise(entry.wins)));
        self.entries.truncate(self.entries.len().div_ceil(2));
        Ok(())
    }

    /// Holds ever longer heats until one is left. Having been chosen for its luck too, the winner
    /// is judged only by matches that it has not played yet.
    pub fn conclude(mut self) -> Fallible<Finding> {
        let mut length = 1;
        while self.entries.len() > 1 {
            self.heat(length)?;
            length += 1;
        }
        let Self { lab, name, entries, tried, .. } = self;
        let best = &entries.first().ok_or_else(|| format!("{name}: none can be built"))?.candidate;
        let series =
            lab.play(&name, 0..lab.matches, |venue, dice| best.arrange(lab, venue, dice))?;
        Ok(series.wins(name, NOT_DOMINANT).noting(format!("best of {tried}: {best}")))
    }
}
