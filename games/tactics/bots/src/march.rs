//! How far it is to walk to a place, found a little at a time and only as far out as needed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arena_hex::{Board, Hex};
use arena_tactics_rules::Level;

/// The hexes that one node of thinking settles.
const HEXES_PER_NODE: usize = 16;
/// How far past a unit the search goes, so that it takes in the unit's steps backwards too.
const MARGIN: u32 = 16;
/// The marches that are kept.
const KEPT: usize = 6;

/// The action points from each hex to the nearest of some goals, over the map's own terrain.
#[derive(Clone, Debug)]
pub struct March {
    goals: Vec<Hex>,
    /// One more than the cheapest cost found. Zero is none, so a huge board starts as blank pages.
    costs: Board<u32>,
    frontier: BinaryHeap<Reverse<(u32, Hex)>>,
}

impl March {
    fn new(level: &Level, goals: &[Hex]) -> Self {
        let mut costs = Board::filled(level.map().size(), 0);
        goals.iter().for_each(|goal| costs.set(*goal, 1));
        let frontier = goals.iter().map(|goal| Reverse((0, *goal))).collect();
        Self { goals: goals.to_vec(), costs, frontier }
    }

    /// Whether the costs around `hex` are known.
    pub fn covers(&self, hex: Hex) -> bool {
        self.edge().is_none_or(|edge| self.found(hex).is_some_and(|cost| cost + MARGIN <= edge))
    }

    /// Does one node of Dijkstra's search.
    pub fn extend(&mut self, level: &Level) {
        for _ in 0..HEXES_PER_NODE {
            let Some(Reverse((cost, hex))) = self.frontier.pop() else { return };
            let onward = cost + level.terrain(hex).cost.map_or(1, |cost| u32::from(cost.get()));
            for next in hex.neighbours() {
                let cheaper = self.found(next).is_none_or(|known| onward < known);
                if cheaper && level.terrain(next).cost.is_some() {
                    self.costs.set(next, onward + 1);
                    self.frontier.push(Reverse((onward, next)));
                }
            }
        }
    }

    /// The cost from `hex`. Where there is no way on foot, a guess that falls toward the goal.
    pub fn from(&self, hex: Hex) -> i32 {
        let cut_off = || self.goals.first().map_or(0, |goal| 4 * goal.distance(hex) + MARGIN);
        self.found(hex).or(self.edge()).unwrap_or_else(cut_off) as i32
    }

    fn found(&self, hex: Hex) -> Option<u32> {
        self.costs.get(hex)?.checked_sub(1)
    }

    fn edge(&self) -> Option<u32> {
        self.frontier.peek().map(|Reverse((cost, _))| *cost)
    }
}

/// The marches last asked for, the latest last.
#[derive(Clone, Debug, Default)]
pub struct Atlas(Vec<March>);

impl Atlas {
    /// The march to `goals`, as far as it has been worked out.
    pub fn to(&mut self, level: &Level, goals: &[Hex]) -> &mut March {
        let known = self.0.iter().position(|march| march.goals == goals);
        let march = known.map_or_else(|| March::new(level, goals), |index| self.0.remove(index));
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push_mut(march)
    }
}
