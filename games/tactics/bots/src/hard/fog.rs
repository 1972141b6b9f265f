//! Guesses at what the fog hides, from what the side has seen and from the public map.

use std::collections::BTreeMap;

use arena_hex::{Direction, Hex, Reach};
use arena_sim::Dice;
use arena_tactics_rules::{Figures, Side, Stance, Turn, Unit, UnitId, View};

use crate::march::{Atlas, Course};

/// The action points by which a hidden enemy may have strayed in each round, and in all.
const STRAYING: u8 = 9;
const MOST_STRAYING: u8 = 18;
/// The action points by which a team deploys ahead of its start.
const HEAD_START: u32 = 2;
/// The action points of a usual hero's turn.
const USUAL_PACE: u8 = 10;
/// The hexes short of the hill at which a march is taken to end. On the hill, it would be seen.
const SHORT_OF_THE_HILL: usize = 2;
/// The rounds after which a sighting says less than where the unit's friends are.
const STALE: u16 = 3;
/// How much less likely, in percent, an enemy gets with each round of contact that does not show it.
const DOUBT: u32 = 25;
/// The hexes that are drawn for one guess before it is taken that the enemy is not near.
const DRAWS: usize = 24;

/// What a side supposes about the enemies that it does not see.
#[derive(Clone, Debug, Default)]
pub struct Fog {
    /// The way from each rival's start to the hill.
    roads: BTreeMap<Side, Vec<Hex>>,
    /// The round in which an enemy was first seen.
    contact: Option<u16>,
    turn: Option<Turn>,
    /// The side's units, wherever they have looked from in this turn.
    lookouts: Vec<Unit>,
    /// For each hidden enemy, how each guess has it. They hold for a turn, unless disproved.
    ghosts: BTreeMap<UnitId, Vec<Option<Unit>>>,
}

/// All that is known of a hidden enemy.
struct Rumour {
    /// It, on the hex that it is probably near.
    unit: Unit,
    /// How far from there it may be, in action points.
    spread: u8,
    percent: u32,
}

impl Fog {
    /// Does a node of finding the ways that the rivals march by. Says whether all are found.
    pub fn find_roads(&mut self, view: &View, side: Side, atlas: &mut Atlas) -> bool {
        let level = view.level();
        let Some(rival) = rivals(view, side).find(|it| !self.roads.contains_key(it)) else {
            return true;
        };
        let march = atlas.to(level, &Course::new(level, level.hill().to_vec(), u8::MAX));
        match level.zone(rival).first().copied() {
            Some(start) if !march.covers(start) => march.extend(level),
            Some(start) => {
                let mut road: Vec<Hex> = [start].into_iter().chain(march.way(start)).collect();
                road.truncate(road.len().saturating_sub(SHORT_OF_THE_HILL).max(1));
                self.roads.insert(rival, road);
            }
            None => _ = self.roads.insert(rival, Vec::new()),
        }
        false
    }

    /// Takes in what `side` sees now, and guesses again wherever that proves a guess wrong.
    pub fn observe(&mut self, view: &View, side: Side, guesses: usize, dice: &mut Dice) {
        if self.turn.replace(view.turn()) != Some(view.turn()) {
            (self.lookouts, self.ghosts) = Default::default();
        }
        if view.enemies_of(side).next().is_some() {
            self.contact.get_or_insert(view.turn().round);
        }
        for unit in view.units().iter().filter(|it| view.level().are_allied(side, it.id.side())) {
            let is_same =
                |it: &Unit| (it.id, it.hex, it.facing) == (unit.id, unit.hex, unit.facing);
            if !self.lookouts.iter().any(is_same) {
                self.lookouts.push(unit.clone());
            }
        }
        let mut earlier = std::mem::take(&mut self.ghosts);
        for rumour in self.rumours(view, side) {
            let mut reach = None;
            let mut draw = |dice: &mut Dice| self.place(view, side, &rumour, &mut reach, dice);
            let ghosts = match earlier.remove(&rumour.unit.id) {
                Some(ghosts) => (ghosts.into_iter())
                    .map(|it| it.and_then(|it| self.hide(view, it).or_else(|| draw(dice))))
                    .collect(),
                None => (0..guesses)
                    .map(|_| (dice.below(100) < rumour.percent).then(|| draw(dice))?)
                    .collect(),
            };
            self.ghosts.insert(rumour.unit.id, ghosts);
        }
    }

    /// The hidden enemies as one guess has them.
    pub fn guess(&self, number: usize) -> impl Iterator<Item = &Unit> {
        self.ghosts.values().filter_map(move |ghosts| ghosts.get(number)?.as_ref())
    }

    /// One for each enemy that may have moved since it was seen. A rival's team is taken to be
    /// like the side's own until it shows itself.
    fn rumours(&self, view: &View, side: Side) -> Vec<Rumour> {
        let now = view.turn();
        let age = |turn: Turn| now.round.saturating_sub(turn.round);
        let sighted = view.sightings().filter(|it| it.turn != now).filter_map(|it| {
            let spread = STRAYING.saturating_mul(age(it.turn).clamp(1, STALE) as u8);
            let (hex, spread, percent) = match age(it.turn) {
                ..STALE => (it.unit.hex, spread.min(MOST_STRAYING), 100),
                _ => (self.whereabouts(view, it.unit.id.side())?, MOST_STRAYING, 100 - DOUBT),
            };
            Some(Rumour { unit: Unit { hex, ..Unit::clone(&it.unit) }, spread, percent })
        });

        let waited = self.contact.map_or(0, |round| now.round.saturating_sub(round));
        let percent = 100_u32.saturating_sub(DOUBT * u32::from(waited));
        let ids = rivals(view, side).flat_map(|rival| UnitId::of(rival).zip(UnitId::of(side)));
        let strangers = ids.filter(|(id, _)| view.last_known(*id).is_none());
        let strangers = strangers.filter_map(|(id, counterpart)| {
            let model = view.last_known(counterpart)?;
            let unit = Unit {
                id,
                hex: self.whereabouts(view, id.side())?,
                health: model.figures.health,
                figures: Figures { has_relic: false, ..model.figures },
                statuses: BTreeMap::new(),
                stock: None,
                ..model.clone()
            };
            Some(Rumour { unit, spread: STRAYING, percent })
        });
        sighted.chain(strangers).collect()
    }

    /// Where a team probably is: with those of it that were seen lately, or on its way to the hill.
    fn whereabouts(&self, view: &View, rival: Side) -> Option<Hex> {
        let (now, road) = (view.turn(), self.roads.get(&rival)?);
        let lately = view.sightings().filter(|it| now.round < it.turn.round.saturating_add(STALE));
        let lately = lately.map(|it| &*it.unit).filter(|it| it.id.side() == rival);
        let from_start = |hex: &Hex| road.first().map(|start| start.distance(*hex));
        let rearmost = view.units_of(rival).chain(lately).map(|it| it.hex).min_by_key(from_start);

        let turns = u32::from(now.round) - u32::from(rival > now.side && now.round > 0);
        // The relic slows its bearer, which says nothing of how fast the rival marches.
        let unladen = view.units_of(now.side).filter(|it| !it.figures.has_relic);
        let pace = unladen.map(|it| it.figures.points).min().unwrap_or(USUAL_PACE);
        let handicap = if rival == Turn::FIRST.side { view.content().opening.handicap } else { 0 };
        let mut points = HEAD_START + (u32::from(pace) * turns).saturating_sub(handicap.into());
        let walked = road.iter().skip(1).take_while(|hex| {
            let cost = view.level().terrain(**hex).cost.map_or(1, |it| it.get().into());
            points.checked_sub(cost).map(|left| points = left).is_some()
        });
        rearmost.or(walked.last().or(road.first()).copied())
    }

    /// Draws a hex that the side does not see, the nearer to the rumour the likelier.
    fn place(
        &self,
        view: &View,
        side: Side,
        rumour: &Rumour,
        reach: &mut Option<Reach>,
        dice: &mut Dice,
    ) -> Option<Unit> {
        let reach = reach.get_or_insert_with(|| {
            let mut reach = Reach::default();
            reach.explore(rumour.unit.hex, rumour.spread, |hex| view.terrain(hex).cost);
            reach
        });
        let count = reach.hexes().len() as u32;
        (0..DRAWS).find_map(|_| {
            let index = dice.below(count).min(dice.below(count)).min(dice.below(count));
            let (hex, _) = *reach.hexes().get(index as usize)?;
            let prey = view.units_of(side).map(|it| it.hex).min_by_key(|it| it.distance(hex))?;
            let (facing, stance) = (Direction::toward(hex, prey), Stance::Ready);
            self.hide(view, Unit { hex, facing, stance, ..rumour.unit.clone() })
        })
    }

    /// The unit, if it could stand where it does without having been seen.
    fn hide(&self, view: &View, unit: Unit) -> Option<Unit> {
        let is_lit = view.level().hill().contains(&unit.hex)
            || view.lights().iter().any(|it| it.centre.distance(unit.hex) <= it.radius.into());
        let is_seen = is_lit || self.lookouts.iter().any(|lookout| view.sees(lookout, &unit));
        (!is_seen && view.is_free(unit.hex)).then_some(unit)
    }
}

/// The enemy teams that are still in the match.
fn rivals(view: &View, side: Side) -> impl Iterator<Item = Side> {
    let level = view.level();
    level.seats().filter(move |it| !level.are_allied(side, *it) && !view.is_defeated(*it))
}
