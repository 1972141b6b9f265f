//! How far it is to walk to a place, found a little at a time and only as far out as needed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arena_hex::{Board, Hex};
use arena_tactics_rules::Level;

/// The hexes that one node of thinking settles.
const HEXES_PER_NODE: usize = 8;
/// How far past a unit the search goes, so that it takes in the unit's steps backwards too.
const MARGIN: u32 = 16;
/// What a step counts as that takes more points than the walker has in a turn.
const TOO_STEEP: u32 = 500;
/// The marches that are kept.
const KEPT: usize = 6;

/// Where a march leads, and for whom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    goals: Vec<Hex>,
    /// The dearest step that the walker can take.
    stride: u8,
}

impl Course {
    /// The course to any of `goals` for a walker with these points a turn.
    pub fn new(level: &Level, goals: Vec<Hex>, points: u8) -> Self {
        // All who can cross every terrain share one march.
        let dearest = level.content().terrains.values().filter_map(|it| it.cost).max();
        Self { goals, stride: dearest.map_or(points, |cost| points.min(cost.get())) }
    }

    fn step(&self, level: &Level, hex: Hex) -> u32 {
        let cost = level.terrain(hex).cost.map_or(1, u8::from);
        if cost <= self.stride { cost.into() } else { TOO_STEEP }
    }
}

/// The action points from each hex to the nearest of some goals, over the map's own terrain.
#[derive(Clone, Debug)]
pub struct March {
    course: Course,
    /// One more than the cheapest cost found. Zero is none, so a huge board starts as blank pages.
    costs: Board<u32>,
    frontier: BinaryHeap<Reverse<(u32, Hex)>>,
}

impl March {
    fn new(level: &Level, course: &Course) -> Self {
        let goals = &course.goals;
        let mut costs = Board::filled(level.map().size(), 0);
        goals.iter().for_each(|goal| costs.set(*goal, 1));
        let frontier = goals.iter().map(|goal| Reverse((0, *goal))).collect();
        Self { course: course.clone(), costs, frontier }
    }

    /// Whether the costs around `hex` are known.
    pub fn covers(&self, hex: Hex) -> bool {
        self.edge().is_none_or(|edge| self.found(hex).is_some_and(|cost| cost + MARGIN <= edge))
    }

    /// Does one node of Dijkstra's search.
    pub fn extend(&mut self, level: &Level) {
        for _ in 0..HEXES_PER_NODE {
            let Some(Reverse((cost, hex))) = self.frontier.pop() else { return };
            let onward = cost + self.course.step(level, hex);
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
        let cut_off =
            || self.course.goals.first().map_or(0, |goal| 4 * goal.distance(hex) + MARGIN);
        self.found(hex).or(self.edge()).unwrap_or_else(cut_off) as i32
    }

    /// The hexes of a shortest way from `hex`, as far as it is known.
    pub fn way(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        let onward = |hex: &Hex| {
            let costs = hex.neighbours().into_iter().filter_map(|it| Some((self.found(it)?, it)));
            costs.min().filter(|(cost, _)| Some(*cost) < self.found(*hex)).map(|(_, next)| next)
        };
        std::iter::successors(Some(hex), onward).skip(1)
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
    /// The march along a course, as far as it has been worked out.
    pub fn to(&mut self, level: &Level, course: &Course) -> &mut March {
        let known = self.0.iter().position(|march| march.course == *course);
        let march = known.map_or_else(|| March::new(level, course), |index| self.0.remove(index));
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push_mut(march)
    }
}
