//! A guess at how far a game is from being won. It only orders the search: the rules alone decide
//! what can be done.

mod chart;
mod errands;
mod survey;
mod ways;

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_platformer_rules::{Game, Group, Level};
use arena_tiles::{CELL, Direction, Point};

use crate::digest::Digest;
use chart::elements;
pub use chart::{Chart, Place};
use errands::Errand;
use ways::{FAR, UNLIKELY, Ways};

/// A walk from one end of a long stage to the other.
pub const WALK: u32 = 8_000;
/// What an errand is reckoned to cost. It is more than any detour, so that doing one is progress.
const ERRAND: u32 = 4 * WALK;
/// The errands for which it is worked out where there is no way back to them.
const TRACKED: usize = 64;
/// The most distances that are kept, over all situations.
const MOST_KEPT: usize = 8_000_000;
/// The steps that a heading looks ahead.
const FORESIGHT: usize = 5;

/// Tells apart games in which different things are open, done or lit.
pub type Situation = u64;

/// What a guide leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quest {
    Win,
    /// Every treasure, and then a win.
    Collect,
    /// The element with this index.
    Touch(u32),
}

pub struct Guide {
    pub chart: Arc<Chart>,
    errands: Vec<Errand>,
    /// Where the quest ends.
    ends: Vec<Place>,
    /// From each place to an end, if all were open.
    plain: Vec<u32>,
    /// For each place, a bit for each errand that it leads to, if all were open.
    leads_to: Vec<u64>,
    fields: BTreeMap<Situation, Vec<u32>>,
    /// How many places have been given a distance.
    pub work: u64,
}

impl Guide {
    pub fn new(level: &Level, chart: Arc<Chart>, quest: Quest) -> Self {
        let errands = Errand::all(level, &chart, quest == Quest::Collect);
        let ends = elements(level).filter(|(index, _, element)| match quest {
            Quest::Win | Quest::Collect => element.wins(),
            Quest::Touch(treasure) => treasure == *index,
        });
        let ends = Vec::from_iter(ends.flat_map(|(_, section, element)| {
            let margin = if element.kind.group == Group::Boss { 2 * CELL } else { 0 };
            chart.places_in(level, section, element.actor().rect().grown(margin, margin))
        }));
        let ways = Ways::new(&chart, None);
        let to = |places: &[Place]| ways.distances(places.iter().map(|place| (*place, 0)));
        let tracked = errands.len().min(TRACKED).min(MOST_KEPT / chart.len());
        let mut leads_to = vec![u64::MAX; chart.len()];
        for (bit, errand) in errands[..tracked].iter().enumerate() {
            for (bits, distance) in leads_to.iter_mut().zip(to(&errand.places)) {
                *bits ^= u64::from(distance >= UNLIKELY) << bit;
            }
        }
        let (plain, work) = (to(&ends), ((tracked + 2) * chart.len()) as u64);
        Self { chart, errands, ends, plain, leads_to, fields: BTreeMap::new(), work }
    }

    pub fn place_of(&self, game: &Game) -> Option<Place> {
        self.chart.place_of(game)
    }

    /// The places that are joined to one.
    pub fn around(&self, place: Place) -> impl Iterator<Item = Place> {
        Direction::ALL.into_iter().filter_map(move |way| self.chart.beside(place, way))
    }

    /// Names the situation of a game, and gets the distances for it ready.
    pub fn situation(&mut self, game: &Game) -> Situation {
        let fuse = Digest::NEW.and(game.hero.fuse > 0);
        let channels = game.memory.switches.on().fold(fuse, Digest::and);
        let keys = game.memory.inventory.keys.into_iter().fold(channels, Digest::and);
        let situation = self.errands.iter().map(|it| it.is_taken(game)).fold(keys, Digest::and).0;
        if !self.fields.contains_key(&situation) {
            if self.fields.len() * self.chart.len() > MOST_KEPT {
                self.fields.clear();
            }
            self.fields.insert(situation, self.field(game));
            self.work += self.chart.len() as u64;
        }
        situation
    }

    /// In ticks, roughly. Where no way is known, what is further from the start counts as nearer.
    pub fn distance(&self, situation: Situation, place: Place) -> u32 {
        self.fields[&situation][place].min(FAR - place as u32)
    }

    /// The cells across and down by which the way goes on from a place.
    pub fn heading(&self, situation: Situation, from: Place) -> Point {
        let field = &self.fields[&situation];
        let downhill = |&place: &Place| {
            self.around(place)
                .min_by_key(|&next| field[next])
                .filter(|&next| field[next] < field[place])
        };
        let to = std::iter::successors(Some(from), downhill).take(FORESIGHT + 1).last();
        let (from, to) = (self.chart.cell(from), self.chart.cell(to.unwrap_or(from)));
        Point::new(to.x - from.x, to.y - from.y)
    }

    /// How much of the way from one place to the end lies behind another, out of 100.
    pub fn percent(&self, start: Place, place: Place) -> u8 {
        let [whole, left] = [start, place].map(|it| u64::from(self.plain[it] % UNLIKELY));
        (100 * whole.saturating_sub(left) / whole.max(1)) as u8
    }

    /// The way leads to the end if that is open, and else to an errand.
    /// An errand from which there is no way back to others comes after them.
    fn field(&self, game: &Game) -> Vec<u32> {
        let errands = self.errands.iter().enumerate();
        let pending = Vec::from_iter(errands.filter(|(_, it)| it.is_pending(&self.chart, game)));
        let lasting = pending.iter().filter(|(_, it)| it.lasts());
        let count = lasting.clone().count().min(TRACKED) as u32;
        let tracked = lasting.filter(|(bit, _)| *bit < TRACKED);
        let wanted = tracked.fold(0, |bits, (bit, _)| bits | 1u64 << bit);
        let treasures = pending.iter().filter(|(_, it)| it.is_treasure()).count().min(TRACKED);
        let forfeit = if treasures > 0 { (count + 4 * treasures as u32) * ERRAND } else { 0 };

        let errands = pending.iter().flat_map(|(_, errand)| {
            errand.places.iter().map(|&place| {
                let lost = (wanted & !self.leads_to[place]).count_ones();
                (place, (count + 3 * lost) * ERRAND + self.detour(errand, place))
            })
        });
        let ends = self.ends.iter().map(|&place| (place, forfeit));
        Ways::new(&self.chart, Some(game)).distances(ends.chain(errands))
    }

    /// Orders the errands that are open. Treasures come first, and the earliest first, in case a
    /// gate shuts behind the hero.
    fn detour(&self, errand: &Errand, place: Place) -> u32 {
        let rest = self.plain[place].min(WALK);
        match errand.lasts() {
            _ if errand.is_treasure() => WALK - rest,
            true => WALK + rest,
            // Having done it is not counted, so the way that it opens must show as a gain.
            false => WALK + rest + (WALK + 2 * rest) / 4,
        }
    }
}
