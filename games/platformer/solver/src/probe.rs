//! Side searches for the treasures that the main one has not touched.
//!
//! A search for all of them dwells on the first that it cannot get. Each of the rest has a search of
//! its own, so that it is not reported for the fault of another.

use crate::expedition::Expedition;
use crate::guide::{Guide, Quest};
use crate::search::Search;

/// The nodes that a probe has in the first round. The main search has so many times as much before
/// each round, and each round is twice as long as the last.
const FIRST_SPAN: u64 = 40_000;
const MAIN_SHARE: u64 = 3;

struct Probe {
    treasure: u32,
    guide: Guide,
    search: Search,
    last_node: u64,
}

pub struct Probes {
    current: Option<Probe>,
    /// The treasures whose turn is still to come in this round.
    waiting: Vec<u32>,
    next_round: u64,
    span: u64,
}

impl Probes {
    pub fn new() -> Self {
        let next_round = MAIN_SHARE * FIRST_SPAN;
        Self { current: None, waiting: Vec::new(), next_round, span: FIRST_SPAN / 2 }
    }

    /// Does a little work, and gives `true`, unless it is the turn of the main search.
    pub fn advance(&mut self, expedition: &mut Expedition) -> bool {
        if expedition.nodes() >= self.next_round {
            self.waiting = expedition.unreached.iter().rev().copied().collect();
            (self.span, self.next_round) = (2 * self.span, u64::MAX);
        }
        let is_wanted = |it: &Probe| {
            expedition.unreached.contains(&it.treasure) && expedition.nodes() < it.last_node
        };
        self.current = self.current.take().filter(is_wanted).or_else(|| self.next(expedition));
        match &mut self.current {
            Some(Probe { guide, search, .. }) => {
                _ = expedition.with(guide, |it| search.advance(it))
            }
            None => {
                let next_round = expedition.nodes() + MAIN_SHARE * 2 * self.span;
                self.next_round = self.next_round.min(next_round);
            }
        }
        self.current.is_some()
    }

    fn next(&mut self, expedition: &mut Expedition) -> Option<Probe> {
        self.waiting.retain(|treasure| expedition.unreached.contains(treasure));
        let treasure = self.waiting.pop()?;
        let chart = expedition.guide.chart.clone();
        let mut guide = Guide::new(&expedition.setup.level, chart, Quest::Touch(treasure));
        let search = expedition.with(&mut guide, |it| Search::new(it, None));
        Some(Probe { treasure, guide, search, last_node: expedition.nodes() + self.span })
    }
}
