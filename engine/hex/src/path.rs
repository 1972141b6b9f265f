//! Shortest paths across a whole board.

use std::num::NonZeroU8;

use crate::frontier::Frontier;
use crate::{Board, Direction, Hex, Size};

/// Finds shortest paths on boards of one size. Each search takes `entry`, which gives the cost of
/// stepping into a hex, if one can.
///
/// ```
/// use std::num::NonZeroU8;
/// use arena_hex::{Hex, Pathfinder, Size};
///
/// let mut finder = Pathfinder::new(Size::new(10, 10)?);
/// let goal = Hex::from_cell(4, 0);
/// assert_eq!(finder.find(Hex::ORIGIN, goal, |_| NonZeroU8::new(3)), Some(12));
/// assert_eq!(finder.way_back(goal).count(), 4);
/// # Ok::<(), arena_hex::SizeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    size: Size,
    visits: Vec<Visit>,
    /// Numbers the searches, so that no search has to clear what the last one left.
    search: u32,
    frontier: Frontier,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    search: u32,
    cost: u32,
    arrived_by: Option<Direction>,
}

impl Pathfinder {
    /// Makes room for searches on a board of `size`.
    pub fn new(size: Size) -> Self {
        let visits = vec![Visit::default(); size.area()];
        Self { size, visits, search: 1, frontier: Frontier::default() }
    }

    /// The cost of the cheapest way from `start` to `goal`, if there is one.
    pub fn find(
        &mut self,
        start: Hex,
        goal: Hex,
        entry: impl Fn(Hex) -> Option<NonZeroU8>,
    ) -> Option<u32> {
        self.run(&[start], Some(goal), entry);
        self.cost(goal)
    }

    /// The cost of the cheapest way to every hex from the nearest of `starts`.
    pub fn flood(
        &mut self,
        starts: &[Hex],
        entry: impl Fn(Hex) -> Option<NonZeroU8>,
    ) -> Board<Option<u32>> {
        self.run(starts, None, entry);
        Board::from_fn(self.size, |hex| self.cost(hex))
    }

    /// The way that the last search found to `goal`, from there backwards, without the start.
    pub fn way_back(&self, goal: Hex) -> impl Iterator<Item = Hex> {
        let mut next = goal;
        std::iter::from_fn(move || {
            let back = self.visit(next)?.arrived_by?.opposite();
            let hex = next;
            next = hex.step(back);
            Some(hex)
        })
    }

    #[inline]
    fn visit(&self, hex: Hex) -> Option<Visit> {
        Some(self.visits[self.size.index(hex)?]).filter(|visit| visit.search == self.search)
    }

    #[inline]
    fn cost(&self, hex: Hex) -> Option<u32> {
        self.visit(hex).map(|visit| visit.cost)
    }

    /// A* toward a goal, which takes a single start; with none, Dijkstra's search of everything.
    fn run(&mut self, starts: &[Hex], goal: Option<Hex>, entry: impl Fn(Hex) -> Option<NonZeroU8>) {
        let estimate = |hex: Hex| goal.map_or(0, |goal| hex.distance(goal));
        self.search = self.search.checked_add(1).unwrap_or_else(|| {
            self.visits.fill(Visit::default());
            1
        });
        self.frontier.restart(starts.first().map_or(0, |start| estimate(*start)));
        for &start in starts {
            if let Some(index) = self.size.index(start) {
                self.visits[index] = Visit { search: self.search, cost: 0, arrived_by: None };
                self.frontier.push(start, estimate(start));
            }
        }

        while let Some((hex, priority)) = self.frontier.pop() {
            if Some(hex) == goal {
                return;
            }
            let cost = priority - estimate(hex);
            if self.cost(hex) != Some(cost) {
                continue; // A cheaper way in was found after this one was queued.
            }
            for direction in Direction::ALL {
                let next = hex.step(direction);
                let Some(index) = self.size.index(next) else { continue };
                let Some(step) = entry(next) else { continue };
                let (known, cost) = (self.visits[index], cost + u32::from(step.get()));
                if known.search != self.search || cost < known.cost {
                    let arrived_by = Some(direction);
                    self.visits[index] = Visit { search: self.search, cost, arrived_by };
                    self.frontier.push(next, cost + estimate(next));
                }
            }
        }
    }
}
