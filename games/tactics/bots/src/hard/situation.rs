//! Who takes part in one search: the side's units, the known enemies, and each guess at the rest.

use arena_hex::{Bearing, Direction, Hex};
use arena_tactics_rules::{Event, Side, Unit, UnitId, View};

use super::Doctrine;
use super::fog::Fog;
use super::menace::Menace;
use super::stake::Stake;
use crate::judge::{Worth, mark_worth, share};

/// The most enemies that are reckoned with, of the known and in each guess. The nearest are.
pub const MOST_FOES: usize = 10;
/// The most units with a stake.
pub const MOST_BODIES: usize = UnitId::PER_SIDE + MOST_FOES;
/// The distance beyond which an enemy makes no difference to this turn.
const HORIZON: u32 = 15;

/// The friends that a unit has in a ready team.
const USUAL_FRIENDS: usize = 3;

/// The fight as the side sees it, and as it might be.
#[derive(Clone, Debug)]
pub struct Situation {
    /// The side's view, with the enemies put back that went out of it in this turn.
    pub view: View,
    /// The weights, less cautious for every round that has gone by idly.
    pub doctrine: Doctrine,
    /// The side's own units, and then the known enemies.
    pub bodies: Vec<(UnitId, Stake)>,
    /// How many of the bodies are the side's own.
    pub own: usize,
    /// The known enemies, and then those of every guess.
    pub menaces: Vec<Menace>,
    /// For each guess, the menaces that it holds.
    pub worlds: Vec<Vec<usize>>,
    /// What it is worth to have a unit on the hill when the enemy has replied.
    pub hill: Worth,
    /// The percentage of the side's action points that is left to use what it finds out.
    pub freshness: i32,
}

impl Situation {
    /// The situation, unless no enemy is known or guessed to be near.
    pub fn new(view: &View, side: Side, fog: &Fog, doctrine: Doctrine) -> Option<Self> {
        let mut known = view.clone();
        for sighting in view.sightings().filter(|it| it.turn == view.turn()) {
            if known.is_free(sighting.unit.hex) {
                known.apply(&Event::Appeared(Unit::clone(&sighting.unit).into()));
            }
        }
        let view = &known;
        let own = view.units_of(side).count();
        if own > UnitId::PER_SIDE {
            return None;
        }
        let foes = nearest(view, side, view.enemies_of(side));
        let stake = |unit: &Unit| (unit.id, Stake::of(view, unit, &doctrine));
        let bodies = view.units_of(side).chain(foes.iter().copied()).map(stake).collect();
        let mut menaces: Vec<Menace> =
            foes.iter().zip(own..).map(|(foe, body)| Menace::new(view, foe, Some(body))).collect();

        let mut worlds: Vec<Vec<usize>> = Vec::new();
        for number in 0..doctrine.guesses.max(1).into() {
            let (first, ghosts) = (menaces.len(), nearest(view, side, fog.guess(number)));
            menaces.extend(ghosts.into_iter().map(|ghost| Menace::new(view, ghost, None)));
            worlds.push((0..foes.len()).chain(first..menaces.len()).collect());
        }
        if menaces.len() == foes.len() {
            worlds.truncate(1);
        }
        // Nobody gains by walls and smoke but the side that is getting away with the relic.
        let is_chase = foes.iter().any(|foe| foe.figures.has_relic);
        let doctrine = if is_chase { Doctrine { shelter: 0, ..doctrine } } else { doctrine };
        let points =
            |of: &dyn Fn(&Unit) -> u8| view.units_of(side).map(|it| i32::from(of(it))).sum::<i32>();
        let freshness =
            100 * points(&Unit::points) / points(&|it| it.full_points(view.content())).max(1);
        let hill = share(mark_worth(view), doctrine.hill);
        (!menaces.is_empty()).then(|| Self {
            view: known.clone(),
            doctrine,
            bodies,
            own,
            menaces,
            worlds,
            hill,
            freshness,
        })
    }

    /// A unit's place among the bodies.
    pub fn body(&self, id: UnitId) -> Option<usize> {
        self.bodies.iter().position(|(it, _)| *it == id)
    }

    /// The worth of one unit's finding a hidden enemy, for its friends to attack.
    pub fn spotting(&self) -> Worth {
        let friends = self.own.saturating_sub(1).min(USUAL_FRIENDS);
        share(self.doctrine.spotting, self.freshness) * friends as i32 / USUAL_FRIENDS as i32
    }

    /// Where the guesses have the hidden enemies.
    pub fn ghosts(&self) -> impl Iterator<Item = Hex> {
        self.menaces.iter().filter(|it| it.body.is_none()).map(|it| it.figure.hex)
    }

    /// What it is worth to stand on a hex, for being between an enemy with the relic and its home.
    pub fn barring(&self, hex: Hex) -> Worth {
        let bearer = self.menaces.iter().map(|it| &it.unit).find(|it| it.figures.has_relic);
        let bars = bearer.and_then(|bearer| {
            let home = self.view.level().zone(bearer.id.side()).first()?;
            let gap = hex.distance(bearer.hex).max(1);
            (hex.distance(*home) < bearer.hex.distance(*home)).then_some(gap as i32)
        });
        bars.map_or(0, |gap| self.doctrine.barring / gap)
    }

    /// The way to look from a hex so as to have the nearest enemies in front.
    pub fn front(&self, hex: Hex) -> Direction {
        let fault = |facing: &Direction| -> u32 {
            let faults = self.menaces.iter().map(|menace| {
                let (at, likelihood) =
                    (menace.figure.hex, menace.body.map_or(1, |_| self.worlds.len()));
                let blindness = match facing.bearing(hex, at) {
                    Bearing::Front => u32::from(*facing != Direction::toward(hex, at)),
                    Bearing::Side => 6,
                    Bearing::Behind => 12,
                };
                1000 * blindness * likelihood as u32 / (2 + hex.distance(at))
            });
            faults.sum()
        };
        Direction::ALL.into_iter().min_by_key(fault).unwrap_or(Direction::Up)
    }
}

fn nearest<'a>(view: &View, side: Side, foes: impl Iterator<Item = &'a Unit>) -> Vec<&'a Unit> {
    let gap = |foe: &Unit| view.units_of(side).map(|it| it.hex.distance(foe.hex)).min();
    let mut near: Vec<&Unit> =
        foes.filter(|it| gap(it).is_some_and(|gap| gap <= HORIZON)).collect();
    near.sort_by_key(|foe| gap(foe));
    near.truncate(MOST_FOES);
    near
}
