//! What one enemy, on one hex, could do in its next turn to a unit that ends this one somewhere.

use std::sync::LazyLock;

use arena_hex::{Bearing, Direction, Hex, Reach, WALL};
use arena_tactics_rules::{Chance, Shape, Stance, Unit, View};

use super::ground::{Figure, Lines, is_between};
use super::stake::{Harm, SURE, next_turn};
use crate::judge::{Arm, Pairing};

/// What the rules take off an attack, or off a defence.
const HEXES_PER_PENALTY: u32 = 3;
const HARRIED: i32 = 3;
const FLANKED: i32 = 2;
/// The attack roll that always hits, and the highest that can.
const CRITICAL: i32 = 5;
const BEST_NEED: i32 = 16;
/// The distance within which one blast can catch two units.
const BLAST_WIDTH: u32 = 2;

/// An enemy that is seen, or guessed at.
#[derive(Clone, Debug)]
pub struct Menace {
    pub unit: Unit,
    pub figure: Figure,
    /// Its place among the known units, unless it is only guessed at.
    pub body: Option<usize>,
    pub arms: Vec<Arm>,
    /// Those of its attacks that cover more than a hex.
    shapes: Vec<Shape>,
    points: u8,
    /// Where it can walk, with the cost, cheapest first.
    reach: Vec<(Figure, u8)>,
    /// For each number of points, the most hexes that they take it from where it stands.
    strides: Vec<u32>,
}

/// A turn's attacks from one hex.
#[derive(Clone, Copy, Debug)]
pub struct Assault {
    pub from: Hex,
    pub harm: Harm,
}

/// The best that a menace can do to one unit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reply {
    /// If its side sees the unit: without moving, and from the two best other hexes.
    pub spotted: [Option<Assault>; 3],
    /// If it has to find the unit with its own eyes.
    pub sought: Option<Assault>,
}

impl Menace {
    pub fn new(view: &View, unit: &Unit, body: Option<usize>) -> Self {
        let (mut unit, next) = (unit.clone(), next_turn(view, unit));
        unit.statuses.retain(|_, until| *until > next);
        let (content, points) = (view.content(), unit.full_points(view.content()));
        let mut reach = Reach::default();
        let is_fellow = |hex| view.unit_at(hex).is_some_and(|it| it.id.side() == unit.id.side());
        reach.explore(unit.hex, points, |hex| view.terrain(hex).cost.filter(|_| !is_fellow(hex)));
        let mut walker = unit.clone();
        let stand = |&(hex, cost)| (Figure::at(view, &mut walker, hex, unit.facing), cost);
        let stride = |spent| {
            let within = reach.hexes().iter().take_while(|(_, cost)| *cost <= spent);
            within.map(|(hex, _)| hex.distance(unit.hex)).max().unwrap_or(0)
        };
        let abilities = unit.abilities(content).filter_map(|id| content.abilities.get(&id));
        let attacks = abilities.filter(|it| it.attack.is_some() && it.shape != Shape::Hex);
        Self {
            figure: Figure::of(view, &unit),
            body,
            arms: arms_of(view, &unit),
            shapes: attacks.map(|it| it.shape).collect(),
            points,
            reach: reach.hexes().iter().map(stand).collect(),
            strides: (0..=points).map(stride).collect(),
            unit,
        }
    }

    /// Whether an attack of its, `from` one hex at a `victim`, could catch a `bystander` too.
    pub fn could_catch(&self, from: Hex, victim: Hex, bystander: Hex) -> bool {
        let gap = victim.distance(bystander);
        self.shapes.iter().any(|shape| match *shape {
            Shape::Hex => false,
            Shape::Arc | Shape::Area(_) => gap <= BLAST_WIDTH,
            Shape::Line => {
                is_between(from, bystander, victim) || is_between(from, victim, bystander)
            }
            Shape::Cone(radius) => gap.max(from.distance(bystander)) <= radius.into(),
        })
    }

    pub fn is_guarding(&self) -> bool {
        self.unit.stance == Stance::Guarding
    }

    /// `pairings` are its arms against the victim. Also returns the hexes that it tried.
    pub fn reply(
        &self,
        view: &View,
        lines: &mut Lines,
        pairings: &[Pairing],
        victim: Figure,
    ) -> (Reply, u32) {
        let (mut reply, mut tried) = (Reply::default(), 0);
        let mean = |assault: Option<Assault>| assault.map_or(0, |it| it.harm.mean);
        for pairing in pairings {
            let Some(spare) = self.points.checked_sub(pairing.points) else { continue };
            if !self.can_close(victim.hex, pairing.range, spare) {
                continue;
            }
            let at_best = chance(pairing.skill - victim.cover, None) * pairing.ambush_damage / SURE;
            for &(figure, cost) in self.reach.iter().take_while(|(_, cost)| *cost <= spare) {
                if figure.hex.distance(victim.hex) > pairing.range {
                    continue;
                }
                let uses = if pairing.repeats { (self.points - cost) / pairing.points } else { 1 };
                let uses = i32::from(uses);
                if cost > 0 && uses * at_best <= mean(reply.spotted[2]).min(mean(reply.sought)) {
                    break;
                }
                tried += 1;
                let Some((harm, sees)) = attack(view, lines, pairing, figure, victim) else {
                    continue;
                };
                let new = Some(Assault { from: figure.hex, harm: harm.share(100 * uses) });
                let [standing, best, second] = &mut reply.spotted;
                match mean(new) {
                    it if cost == 0 && it > mean(*standing) => *standing = new,
                    it if cost > 0 && it > mean(*best) => (*best, *second) = (new, *best),
                    it if cost > 0 && it > mean(*second) => *second = new,
                    _ => {}
                }
                if sees && mean(new) > mean(reply.sought) {
                    reply.sought = new;
                }
            }
        }
        (reply, tried)
    }

    /// Whether walking for so many points might bring it within `range` of a hex.
    fn can_close(&self, hex: Hex, range: u32, points: u8) -> bool {
        self.figure.hex.distance(hex) <= range + self.strides[usize::from(points)]
    }

    /// Where it would walk to on its way to a unit, unless it can attack without moving or cannot
    /// get within the unit's `range`.
    pub fn approach(&self, reply: &Reply, to: Hex, range: u32) -> Option<Figure> {
        if !self.can_close(to, range, self.points) {
            return None;
        }
        let mut figures = self.reach.iter().map(|(figure, _)| *figure);
        let figure = match reply.spotted {
            [Some(_), ..] => None,
            [_, Some(best), _] => figures.find(|it| it.hex == best.from),
            _ => figures.min_by_key(|it| it.hex.distance(to)),
        };
        figure.map(|it| Figure { facing: Direction::toward(it.hex, to), ..it })
    }
}

/// The attacks that an enemy can repeat, and any other that reaches further. The relic's bearer has
/// none, as it runs for home.
fn arms_of(view: &View, unit: &Unit) -> Vec<Arm> {
    let mut arms = if unit.figures.has_relic { Vec::new() } else { Arm::all(view, unit) };
    let usual = arms.iter().filter(|arm| arm.repeats).map(|arm| arm.range).max();
    arms.retain(|arm| arm.repeats || Some(arm.range) > usual);
    arms
}

/// One attack, if range and walls allow it, and whether the attacker sees the victim on facing it.
pub fn attack(
    view: &View,
    lines: &mut Lines,
    pairing: &Pairing,
    attacker: Figure,
    victim: Figure,
) -> Option<(Harm, bool)> {
    let distance = attacker.hex.distance(victim.hex);
    if distance == 0 || distance > pairing.range {
        return None;
    }
    let screen = lines.obstruction(view, attacker.hex, victim.hex);
    if screen == u32::from(WALL) {
        return None;
    }
    let far = if pairing.is_close { 0 } else { distance / HEXES_PER_PENALTY };
    let harried = if pairing.is_shot && distance == 1 { HARRIED } else { 0 };
    let skill = pairing.skill - victim.cover - harried - (screen / 2 + far) as i32;
    let defence = match victim.facing.bearing(victim.hex, attacker.hex) {
        Bearing::Front => Some(pairing.defence),
        Bearing::Side => Some(pairing.defence - FLANKED),
        Bearing::Behind => None,
    };
    let defence = defence.filter(|_| victim.sees(attacker, screen));
    let damage = if defence.is_some() { pairing.damage } else { pairing.ambush_damage };
    let sees = distance == 1 || distance + screen + victim.concealment <= attacker.sight;
    Some((Harm::of(chance(skill, defence), damage), sees))
}

/// That an attack hits.
fn chance(skill: i32, defence: Option<i32>) -> i32 {
    static ROLLS: LazyLock<[i32; BEST_NEED as usize + 1]> = LazyLock::new(|| {
        std::array::from_fn(|need| {
            let Chance { ways, of } = Chance::of_rolling(need as u8);
            SURE * ways as i32 / of as i32
        })
    });
    let rolls = &*ROLLS;
    let roll = |need: i32| rolls[need.clamp(0, BEST_NEED) as usize];
    let plain = roll(skill.max(CRITICAL)) - roll(CRITICAL);
    roll(CRITICAL) + plain * (SURE - defence.map_or(0, roll)) / SURE
}
