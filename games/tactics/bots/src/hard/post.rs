//! Where a unit ends its turn: who sees it there, what they could do to it, and it to them.

use arena_hex::{Bearing, Direction, Hex};
use arena_tactics_rules::{Route, Unit};

use super::ground::{Figure, Lines};
use super::menace::{Menace, Reply, attack};
use super::situation::Situation;
use super::stake::Harm;
use crate::judge::{Arm, Pairing, Worth, share};

/// What a hundredth of health taken from an enemy is worth, in percent, with no stake to go by.
const HARM_PERCENT: i32 = 140;
/// The action points of a step over open ground.
const STRIDE: u32 = 2;
/// The firing places that are tried in a node.
const TRIES_PER_NODE: u32 = 16;

/// One unit on one hex, facing one way.
#[derive(Clone, Debug)]
pub struct Post {
    pub hex: Hex,
    pub is_on_hill: bool,
    /// For each guess, whether the enemy sees the unit as their turn begins.
    pub noticed: Vec<bool>,
    /// For each guess, whether the unit would see a hidden enemy.
    pub spots: Vec<bool>,
    /// What each menace could do to it.
    pub replies: Vec<Reply>,
    /// For each menace, the worth of the strike that it invites by stepping away.
    pub pins: Vec<Worth>,
    /// The worth of standing guard.
    pub ambush: Worth,
    /// The worth of one attack on a hidden enemy that would come into sight.
    pub discovery: Worth,
    /// The worth of the attacks that it could make next turn.
    pub poise: Worth,
}

/// One unit against every menace.
#[derive(Clone, Debug)]
pub struct Surveyor {
    unit: Unit,
    weapon: Vec<Option<Pairing>>,
    outgoing: Vec<Vec<Pairing>>,
    incoming: Vec<Vec<Pairing>>,
    /// The enemies on guard, with their weapons against the unit.
    guards: Vec<(Figure, Pairing)>,
}

impl Post {
    /// The percentage of the guesses in which the unit would see a hidden enemy.
    pub fn spotting(&self) -> i32 {
        (100 * self.spots.iter().filter(|it| **it).count() / self.spots.len().max(1)) as i32
    }
}

impl Surveyor {
    pub fn new(situation: &Situation, unit: &Unit) -> Self {
        let (view, menaces) = (&situation.view, || situation.menaces.iter());
        let pair = |arms: &[Arm], attacker: &Unit, victim: &Unit| {
            arms.iter().map(|arm| arm.against(view, attacker, victim)).collect()
        };
        let weapon = |attacker: &Unit, victim: &Unit| {
            Some(Arm::weapon(view, attacker)?.against(view, attacker, victim))
        };
        let (arms, guards) = (Arm::staples(view, unit), menaces().filter(|it| it.is_guarding()));
        Self {
            weapon: menaces().map(|it| weapon(unit, &it.unit)).collect(),
            outgoing: menaces().map(|it| pair(&arms, unit, &it.unit)).collect(),
            incoming: menaces().map(|it| pair(&it.arms, &it.unit, unit)).collect(),
            guards: guards.filter_map(|it| Some((it.figure, weapon(&it.unit, unit)?))).collect(),
            unit: unit.clone(),
        }
    }

    /// The parting strikes that a walk from `from` invites, and the attacks of those on guard.
    pub fn hazard(
        &mut self,
        situation: &Situation,
        lines: &mut Lines,
        from: Hex,
        route: &Route,
    ) -> Harm {
        let (view, mut harm) = (&situation.view, Harm::default());
        let leaving = Figure::at(view, &mut self.unit, from, route.facing);
        for foe in route.provokes.iter().filter_map(|id| view.unit(*id)) {
            let pairing = Arm::weapon(view, foe).map(|arm| arm.against(view, foe, &self.unit));
            let beside = Figure { hex: foe.hex.step(foe.facing), ..leaving };
            let victim = if from.distance(foe.hex) == 1 { leaving } else { beside };
            let strike =
                pairing.and_then(|it| attack(view, lines, &it, Figure::of(view, foe), victim));
            harm += strike.map_or(Harm::default(), |(harm, _)| harm);
        }
        for (guard, pairing) in &self.guards {
            let in_range = route.steps.iter().filter(|it| it.distance(guard.hex) <= pairing.range);
            let shot = in_range.into_iter().find_map(|&hex| {
                let victim = Figure::at(view, &mut self.unit, hex, route.facing);
                lines
                    .sees(view, *guard, victim)
                    .then(|| attack(view, lines, pairing, *guard, victim))?
            });
            harm += shot.map_or(Harm::default(), |(it, _)| it.share(situation.doctrine.fired_on));
        }
        harm
    }

    /// The post on a hex, and the nodes that it took.
    pub fn post(
        &mut self,
        situation: &Situation,
        lines: &mut Lines,
        hex: Hex,
        facing: Direction,
    ) -> (Post, u32) {
        let (view, menaces) = (&situation.view, &situation.menaces);
        let figure = Figure::at(view, &mut self.unit, hex, facing);
        let is_on_hill = view.level().hill().contains(&hex);
        let is_lit = is_on_hill || self.unit.figures.has_relic;
        let (mut replies, mut pins, mut prospects) = (Vec::new(), Vec::new(), Vec::new());
        let (mut watching, mut found, mut tried) = (Vec::new(), Vec::new(), 0);
        for (index, menace) in menaces.iter().enumerate() {
            let (reply, tries) = menace.reply(view, lines, &self.incoming[index], figure);
            let mut strike = |pairing: &Pairing, foe: Figure| {
                let harm = lines
                    .sees(view, figure, foe)
                    .then(|| attack(view, lines, pairing, figure, foe));
                harm.flatten().map_or(0, |(harm, _)| share(harm.mean, HARM_PERCENT))
            };
            let weapon = self.weapon[index].as_ref();
            let holds = |it: &&Pairing| {
                it.is_close
                    && hex.distance(menace.figure.hex) == 1
                    && facing.bearing(hex, menace.figure.hex) != Bearing::Behind
            };
            pins.push(weapon.filter(holds).map_or(0, |it| strike(it, menace.figure)));
            let lured = weapon.and_then(|it| Some((it, menace.approach(&reply, hex, it.range)?)));
            let ambush = lured.map_or(0, |(weapon, foe)| strike(weapon, foe));
            let is_tempted = reply.spotted.iter().any(Option::is_some);
            let ambush = if is_tempted { ambush } else { share(ambush, situation.doctrine.lure) };
            let finds = self.outgoing[index].iter().filter(|_| menace.body.is_none());
            let discovery = finds.map(|it| strike(it, menace.figure)).max().unwrap_or(0);
            prospects.push([ambush, discovery, self.poise(situation, index, menace, hex)]);
            watching.push(lines.sees(view, menace.figure, figure));
            found.push(menace.body.is_none() && lines.sees(view, figure, menace.figure));
            replies.push(reply);
            tried += tries + TRIES_PER_NODE / 2;
        }
        let worlds = &situation.worlds;
        let [ambush, discovery, poise] = [0, 1, 2].map(|kind| {
            let best = |world: &Vec<usize>| world.iter().map(|it| prospects[*it][kind]).max();
            worlds.iter().filter_map(best).sum::<Worth>() / worlds.len() as i32
        });
        let noticed = worlds.iter().map(|it| is_lit || it.iter().any(|it| watching[*it])).collect();
        let spots = worlds.iter().map(|it| it.iter().any(|it| found[*it])).collect();
        let post =
            Post { spots, hex, is_on_hill, noticed, replies, pins, ambush, discovery, poise };
        (post, 1 + tried / TRIES_PER_NODE)
    }

    /// Roughly what is left of a turn's attacks after walking into range. The enemy will have moved.
    fn poise(&self, situation: &Situation, index: usize, menace: &Menace, hex: Hex) -> Worth {
        let points = u32::from(self.unit.full_points(situation.view.content()));
        let attacks = |it: &Pairing| {
            let walk = STRIDE * hex.distance(menace.figure.hex).saturating_sub(it.range);
            it.damage * points.saturating_sub(walk) as i32 / i32::from(it.points)
        };
        self.outgoing[index].iter().map(attacks).max().unwrap_or(0)
    }
}
