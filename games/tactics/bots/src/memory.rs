//! What a bot remembers beyond its view.

use std::collections::{BTreeMap, BTreeSet};

use arena_hex::{Hex, Reach};
use arena_tactics_rules::{Side, Sighting, Turn, UnitId, View};

use crate::quest;

/// The rounds for which a lost enemy is worth following.
const TRAIL_ROUNDS: u16 = 3;
/// The columns and rows between the hexes whose last sighting is remembered.
const LANDMARK_SPACING: i32 = 2;
/// The action points within which a scout looks for a place that it has not seen.
const SCOUTING_RANGE: u8 = 24;
/// The rounds after which a place is as good as never seen.
const STALE_ROUNDS: u16 = 10;
/// How much further from the hill and the enemies' starts a scout goes for each round unseen.
const HEXES_PER_STALE_ROUND: i32 = 2;

/// Where a side has looked, and how long it has held back.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The round in which each landmark was last seen.
    looked: BTreeMap<Hex, u16>,
    /// The sightings that were followed up and led to nobody.
    cold: BTreeSet<(UnitId, Turn)>,
    /// The monsters that were not where the script put them.
    flown: BTreeSet<UnitId>,
    /// The place that the team is on its way to look at.
    errand: Option<Hex>,
    /// The round of the first contact, or of the latest attack.
    stirred: Option<u16>,
}

impl Memory {
    /// Takes in what `side` sees now.
    pub fn observe(&mut self, view: &View, side: Side) {
        let round = view.turn().round;
        if view.enemies_of(side).next().is_some() {
            self.stirred.get_or_insert(round);
        }
        for unit in view.units_of(side) {
            let reached = view.sightings().filter(|it| it.unit.hex.distance(unit.hex) <= 1);
            self.cold.extend(reached.map(|it| (it.unit.id, it.turn)));
            let visited = quest::lairs(view).filter(|(_, lair)| lair.distance(unit.hex) <= 1);
            self.flown.extend(visited.map(|(monster, _)| monster));
            // A whole team can hide around its start, so a look from afar is not enough there.
            let is_start = |hex| enemy_starts(view, side).any(|start| start == hex);
            let seen = view.hexes_seen_by(unit).into_iter();
            let landmarks = seen.filter(|hex| is_landmark(*hex) && !is_start(*hex));
            for hex in landmarks.chain(unit.hex.area(1).filter(|hex| is_start(*hex))) {
                self.errand.take_if(|errand| *errand == hex);
                self.looked.insert(hex, round);
            }
        }
    }

    /// Notes that the side attacks in this round.
    pub fn attack(&mut self, round: u16) {
        self.stirred = Some(round);
    }

    /// The whole rounds for which the side has known of enemies and not attacked.
    pub fn idle_rounds(&self, round: u16) -> i32 {
        self.stirred.map_or(0, |stirred| round.saturating_sub(stirred + 1).into())
    }

    /// The enemies out of sight that are probably still near where they were.
    pub fn trails<'a>(&'a self, view: &'a View) -> impl Iterator<Item = &'a Sighting> {
        view.sightings().filter(|it| {
            view.turn().round <= it.turn.round + TRAIL_ROUNDS
                && !self.cold.contains(&(it.unit.id, it.turn))
        })
    }

    /// Where the enemy was that went out of sight last, if that was not long ago.
    pub fn freshest_trail(&self, view: &View) -> Option<Hex> {
        self.trails(view).max_by_key(|it| it.turn).map(|it| it.unit.hex)
    }

    /// Whether no enemy is in sight, or has been within the last round.
    pub fn is_calm(&self, view: &View, side: Side) -> bool {
        view.enemies_of(side).next().is_none() && self.just_lost(view).next().is_none()
    }

    /// The enemies that went out of sight within the last round.
    pub fn just_lost<'a>(&'a self, view: &'a View) -> impl Iterator<Item = &'a Sighting> {
        self.trails(view).filter(|it| it.turn.after(1) >= view.turn())
    }

    /// Where monsters were put or last seen, however long ago, and have not been looked for since.
    pub fn haunts<'a>(&'a self, view: &'a View) -> impl Iterator<Item = (UnitId, Hex)> {
        let seen = view.sightings().filter(|it| !self.cold.contains(&(it.unit.id, it.turn)));
        let unseen = quest::lairs(view).filter(|(monster, _)| !self.flown.contains(monster));
        seen.map(|it| (it.unit.id, it.unit.hex)).chain(unseen)
    }

    /// Where to look next: an enemy's start, then whatever nearby has gone unseen the longest.
    /// The answer stays the same until that place is seen.
    pub fn errand(&mut self, view: &View, side: Side, from: Hex) -> Option<Hex> {
        if self.errand.is_none() {
            let unseen = enemy_starts(view, side).filter(|hex| !self.looked.contains_key(hex));
            let start = unseen.min_by_key(|hex| hex.distance(from));
            self.errand = start.or_else(|| self.stalest(view, side, from));
        }
        self.errand
    }

    fn stalest(&self, view: &View, side: Side, from: Hex) -> Option<Hex> {
        let mut reach = Reach::default();
        reach.explore(from, SCOUTING_RANGE, |hex| view.level().terrain(hex).cost);
        let age = |hex| self.looked.get(&hex).map(|seen| view.turn().round.saturating_sub(*seen));
        let landmarks = reach.hexes().iter().filter(|(hex, _)| is_landmark(*hex));
        let goal = quest::winning_zone(view, from).map(|zone| zone.centre);
        let haunts: Vec<Hex> =
            enemy_starts(view, side).chain(view.level().hill().to_vec()).chain(goal).collect();
        landmarks.map(|(hex, _)| *hex).max_by_key(|&hex| {
            let staleness = age(hex).unwrap_or(STALE_ROUNDS).min(STALE_ROUNDS);
            let remoteness = haunts.iter().map(|it| it.distance(hex)).min().unwrap_or(0);
            HEXES_PER_STALE_ROUND * i32::from(staleness) - remoteness as i32
        })
    }
}

fn is_landmark(hex: Hex) -> bool {
    hex.x() % LANDMARK_SPACING == 0 && hex.row() % LANDMARK_SPACING == 0
}

/// Where the enemies that are still in the match began.
pub fn enemy_starts(view: &View, side: Side) -> impl Iterator<Item = Hex> {
    let level = view.level();
    let enemies = level.sides().filter(move |it| !level.are_allied(side, *it));
    enemies.filter(|it| !view.is_defeated(*it)).filter_map(|it| level.zone(it).first().copied())
}
