//! The search from start to finish, a step at a time.

use std::sync::Arc;

use arena_platformer_rules::Setup;
use arena_run::Script;
use arena_sim::Seed;

use crate::expedition::Expedition;
use crate::guide::{Chart, Place};
use crate::probe::Probes;
use crate::route::{Route, effort};
use crate::search::Search;
use crate::sighting::Sighting;
use crate::{Aim, Finding, Progress};

/// The nodes that go into shortening a solution, for each of its ticks, and at most.
const POLISH: u64 = 20;
const MOST_POLISH: u64 = 400_000;

/// Looks for a way through a stage, and then for a shorter one. The same set-up, aim, seed and total
/// of nodes give the same answer, however the nodes are split among steps.
pub struct Solver {
    expedition: Expedition,
    search: Search,
    probes: Probes,
    start: Place,
    /// The nodes that have been asked for, and those after which there is no more to do.
    budget: u64,
    last_node: u64,
    /// The end of the best run of all the searches, and its buttons once its search is over.
    furthest: Sighting,
    script: Option<Script>,
    is_solved: bool,
    percent: u8,
}

impl Solver {
    /// For any win.
    pub fn new(setup: Setup) -> Self {
        Self::with(setup, Aim::default(), 0)
    }

    /// For an aim. Each seed searches in another order.
    pub fn with(setup: Setup, aim: Aim, seed: u64) -> Self {
        let chart = Arc::new(Chart::new(&setup));
        Self::on_chart(setup, chart, aim, seed)
    }

    pub(crate) fn on_chart(setup: Setup, chart: Arc<Chart>, aim: Aim, seed: u64) -> Self {
        let last_node = if setup.level.stage().has_end() { u64::MAX } else { 0 };
        let mut expedition = Expedition::new(setup, chart, aim, Seed::from(seed).dice());
        let search = Search::new(&mut expedition, None);
        let furthest = search.furthest();
        let (start, script, is_solved) = (furthest.place as Place, None, false);
        Self {
            expedition,
            search,
            probes: Probes::new(),
            start,
            budget: 0,
            last_node,
            furthest,
            script,
            is_solved,
            percent: 0,
        }
    }

    /// Tries about so many more moves. A stage with no goal and no boss is done at once. Any other
    /// is done only once it is solved and the run shortened, so the caller decides when to give up.
    pub fn step(&mut self, nodes: u64) -> Progress {
        self.budget = self.budget.saturating_add(nodes);
        while self.expedition.nodes() < self.budget.min(self.last_node) {
            if !self.is_solved && self.probes.advance(&mut self.expedition) {
                continue;
            }
            match self.search.advance(&mut self.expedition) {
                Some(script) => self.accept(script),
                None if self.is_solved => {}
                None => self.take_stock(),
            }
        }
        let nodes = self.expedition.nodes();
        Progress {
            nodes,
            percent: if self.is_solved { 100 } else { self.percent.min(99) },
            is_solved: self.is_solved,
            is_done: nodes >= self.last_node,
        }
    }

    /// The best that has been found so far.
    pub fn finding(&self) -> Finding {
        let script = self.script.clone().unwrap_or_else(|| self.search.furthest_script());
        let Expedition { setup, unreached, .. } = &self.expedition;
        Finding::new(setup, &script, self.is_solved, unreached.iter().copied().collect())
    }

    /// The guess at how far the best run is from the end: none if it is solved.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn distance(&self) -> Option<u32> {
        (!self.is_solved).then_some(self.furthest.distance)
    }

    /// Keeps a solution if it is the best, and sets out along the best for a better.
    fn accept(&mut self, script: Script) {
        if !std::mem::replace(&mut self.is_solved, true) {
            let polish = (POLISH * u64::from(script.ticks())).min(MOST_POLISH);
            (self.last_node, self.script) = (self.expedition.nodes() + polish, None);
        }
        let best = self.script.take().filter(|best| effort(best) <= effort(&script));
        let route = Route::of(self.script.insert(best.unwrap_or(script)), &mut self.expedition);
        self.search = Search::new(&mut self.expedition, Some(route));
    }

    /// Notes how far the search has come, and starts another if it has run out of room.
    fn take_stock(&mut self) {
        let furthest = self.search.furthest();
        if furthest.distance < self.furthest.distance {
            let percent = self.expedition.guide.percent(self.start, furthest.place as Place);
            (self.furthest, self.script, self.percent) =
                (furthest, None, percent.max(self.percent));
        }
        if self.search.is_full() {
            self.script.get_or_insert_with(|| self.search.furthest_script());
            self.search = Search::new(&mut self.expedition, None);
        }
    }
}
