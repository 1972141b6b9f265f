//! Everywhere that a budget of movement points can go.

use std::num::NonZeroU8;

use crate::frontier::Frontier;
use crate::{Direction, Hex};

/// The hexes within a budget of a start, and the cheapest way to each.
/// Its cost depends on the budget, never on the size of the board.
///
/// ```
/// use std::num::NonZeroU8;
/// use arena_hex::{Hex, Reach};
///
/// let mut reach = Reach::default();
/// reach.explore(Hex::ORIGIN, 5, |_| NonZeroU8::new(2));
/// assert_eq!(reach.hexes().len(), 19);
/// assert_eq!(reach.cost(Hex::from_cell(0, 2)), Some(4));
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    start: Hex,
    /// The window's cells on each side of the start: one more than the budget can walk.
    margin: i32,
    /// The cost of each hex in a square window around the start.
    costs: Vec<u16>,
    reached: Vec<(Hex, u8)>,
    frontier: Frontier,
}

const UNTRIED: u16 = u16::MAX;
const TOO_FAR: u16 = u16::MAX - 1;

impl Default for Reach {
    fn default() -> Self {
        let frontier = Frontier::default();
        Self { start: Hex::ORIGIN, margin: 0, costs: Vec::new(), reached: Vec::new(), frontier }
    }
}

impl Reach {
    /// Explores from `start`. `entry` gives the cost of stepping into a hex, if one can.
    pub fn explore(&mut self, start: Hex, budget: u8, entry: impl Fn(Hex) -> Option<NonZeroU8>) {
        (self.start, self.margin) = (start, i32::from(budget) + 1);
        self.costs.clear();
        self.costs.resize((2 * self.margin as usize + 1).pow(2), UNTRIED);
        self.reached.clear();
        self.frontier.restart(0);
        self.frontier.push(start, 0);
        let centre = self.index(start);
        self.costs[centre] = 0;

        while let Some((hex, cost)) = self.frontier.pop() {
            self.reached.push((hex, cost as u8));
            for next in hex.neighbours() {
                // A step costs the same from every side, so the first way in is the cheapest.
                let index = self.index(next);
                if self.costs[index] == UNTRIED {
                    let total = entry(next).map(|step| cost + u32::from(step.get()));
                    let total = total.filter(|total| *total <= budget.into());
                    self.costs[index] = total.map_or(TOO_FAR, |total| total as u16);
                    if let Some(total) = total {
                        self.frontier.push(next, total);
                    }
                }
            }
        }
    }

    /// Every hex reached with its cost, cheapest first. The start is among them.
    pub fn hexes(&self) -> &[(Hex, u8)] {
        &self.reached
    }

    /// What it costs to get to `hex`, if that is within the budget.
    pub fn cost(&self, hex: Hex) -> Option<u8> {
        let inside = hex.distance(self.start) < self.margin as u32;
        inside.then(|| self.costs[self.index(hex)].try_into().ok()).flatten()
    }

    /// A cheapest way to `goal`, from there backwards, without the start; nothing if it is out of
    /// reach. Among equally cheap ways it keeps near the straight line.
    pub fn way_back(&self, goal: Hex) -> impl Iterator<Item = Hex> {
        let line = goal - self.start;
        let previous = move |hex: &Hex| {
            let steps = Direction::ALL.into_iter().map(|direction| hex.step(direction));
            let ranked = steps.filter_map(|step| {
                let offset = step - self.start;
                Some((self.cost(step)?, (line.x * offset.y - line.y * offset.x).abs(), step))
            });
            ranked.min().map(|(_, _, step)| step)
        };
        std::iter::successors(self.cost(goal).map(|_| goal), previous)
            .take_while(|hex| *hex != self.start)
    }

    fn index(&self, hex: Hex) -> usize {
        let offset = hex - self.start;
        ((offset.row() + self.margin) * (2 * self.margin + 1) + offset.x + self.margin) as usize
    }
}
