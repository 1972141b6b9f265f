//! Distances on a chart, which know about gravity and about what is shut.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use arena_platformer_rules::Game;
use arena_tiles::Direction;

use super::chart::{Chart, Passage, Place};
use super::survey::{Channels, RISE};

/// The distance to where no way leads. Distances are in ticks, roughly.
pub const FAR: u32 = u32::MAX / 2;
/// A step that no leap seems to allow. It is not ruled out, since the chart may be wrong.
pub const UNLIKELY: u32 = 1_000_000;
/// Each of [`Direction::ALL`].
const STEP_TICKS: [u32; 4] = [6, 8, 4, 8];
const TRAVEL_TICKS: u32 = 16;

/// What is open and what is running, at some point of a game.
pub struct Ways<'a> {
    chart: &'a Chart,
    /// With none, everything is.
    game: Option<&'a Game>,
    is_shut: Vec<bool>,
    /// The most that is left of a leap at each place.
    leaps: Vec<u16>,
}

impl<'a> Ways<'a> {
    /// As things stand in a game; or with every gate and door open, and every lift running.
    pub fn new(chart: &'a Chart, game: Option<&'a Game>) -> Self {
        let mut is_shut = vec![false; chart.len()];
        let shut = chart.barriers.iter().filter(|gate| game.is_some_and(|game| gate.is_shut(game)));
        shut.flat_map(|gate| &gate.places).for_each(|&place| is_shut[place] = true);
        let mut leaps = Vec::from_iter((0..chart.len()).map(|place| chart.patch(place).leap));
        let lit =
            |game: &Game| game.memory.switches.on().fold(0, |all, channel| all | 1 << channel);
        let on = game.map_or(Channels::MAX, lit);
        for &(channels, place) in &chart.powered {
            if channels & on != 0 {
                leaps[place] = leaps[place].max(chart.agility.leap);
            }
        }
        let mut ways = Self { chart, game, is_shut, leaps };
        ways.spread_leaps();
        ways
    }

    /// From every place to the nearest of some ends, each of which adds a distance of its own.
    pub fn distances(&self, ends: impl IntoIterator<Item = (Place, u32)>) -> Vec<u32> {
        let mut distances = vec![FAR; self.chart.len()];
        let mut open = BinaryHeap::new();
        let mut reach = |open: &mut BinaryHeap<_>, place: Place, distance: u32| {
            if distance < distances[place] && !self.is_shut[place] {
                distances[place] = distance;
                open.push(Reverse((distance, place)));
            }
        };
        ends.into_iter().for_each(|(place, distance)| reach(&mut open, place, distance));
        let mut is_settled = vec![false; self.chart.len()];
        while let Some(Reverse((distance, to))) = open.pop() {
            if !std::mem::replace(&mut is_settled[to], true) {
                self.steps_to(to)
                    .for_each(|(from, ticks)| reach(&mut open, from, distance + ticks));
            }
        }
        distances
    }

    /// Each place from which one step leads to this one, and what the step costs.
    fn steps_to(&self, to: Place) -> impl Iterator<Item = (Place, u32)> {
        let tolls = self.chart.patch(to).tolls.map(u32::from);
        let steps = Direction::ALL.into_iter().filter_map(move |way| {
            let from = self.chart.beside(to, way.opposite())?;
            let is_likely = self.after(self.leaps[from], way).is_some();
            let ticks = STEP_TICKS[way as usize] + tolls[way as usize];
            Some((from, if is_likely { ticks } else { UNLIKELY }))
        });
        let is_open = |passage: &&Passage| {
            self.game.zip(passage.lock).is_none_or(|(Game { memory, .. }, (door, colour))| {
                memory.spent.has(door) || memory.inventory.keys[colour] > 0
            })
        };
        let passages = self.chart.passages.get(&to).into_iter().flatten().filter(is_open);
        steps.chain(passages.map(|passage| (passage.from, TRAVEL_TICKS)))
    }

    /// What is left of a leap after a step, if it is enough for the step.
    fn after(&self, leap: u16, way: Direction) -> Option<u16> {
        match way {
            Direction::Up => leap.checked_sub(RISE),
            Direction::Down => Some(self.chart.agility.drift),
            Direction::Left | Direction::Right => leap.checked_sub(self.chart.agility.stride),
        }
    }

    fn spread_leaps(&mut self) {
        let footholds = (0..self.chart.len()).filter(|&place| self.leaps[place] > 0);
        let mut queue = VecDeque::from_iter(footholds);
        while let Some(from) = queue.pop_front() {
            for way in Direction::ALL {
                let step = self.chart.beside(from, way).zip(self.after(self.leaps[from], way));
                if let Some((to, leap)) = step.filter(|&(to, leap)| leap > self.leaps[to]) {
                    self.leaps[to] = leap;
                    queue.push_back(to);
                }
            }
        }
    }
}
