//! The goes that one unit might have: walk, act, walk on, turn and guard, or any part of that.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{Action, Event, Gait, Mode, Route, Unit, UnitId, Using, View, cost};

use super::ground::{Figure, Lines};
use super::post::{Post, Surveyor};
use super::situation::Situation;
use super::sortie::{Deed, Sortie};
use super::stake::Harm;
use crate::goal::{Goal, loose_relic};
use crate::judge::{
    Bearings, Judge, Temper, Threats, Worth, fighting_range, friends, ground_worth, share, weights,
};
use crate::march::March;
use crate::plan::{Place, leaps};

/// The percentages of the danger to a unit alone by which its goes are ranked. How much of it is
/// real depends on what its friends do.
const DANGER_PERCENTS: [i32; 3] = [15, 75, 200];

/// All that one unit does in a turn.
#[derive(Clone, Copy, Debug)]
pub struct Go {
    /// How it gets to where it acts, unless it is there.
    pub way: Option<Action>,
    /// Where it acts.
    pub stand: Hex,
    /// What it does there, among the [`Choices::sorties`].
    pub sortie: usize,
    /// Where it ends, among the [`Choices::posts`].
    pub post: usize,
    pub end: Ending,
    /// What it suffers on the way.
    pub hazard: Harm,
    /// Its worth besides all harm.
    pub worth: Worth,
    /// The attacks that it has the points for at the end.
    spare_attacks: u8,
}

/// How a go ends. Of those that end alike and have one target, only the best matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending {
    pub hex: Hex,
    pub facing: Direction,
    /// Whether it takes a turn to face that way.
    pub turns: bool,
    pub guards: bool,
    /// Whether an attack has given its place away.
    pub is_exposed: bool,
}

/// The goes of one unit that are worth trying together with its friends'.
#[derive(Clone, Debug)]
pub struct Choices {
    pub unit: UnitId,
    pub sorties: Vec<Sortie>,
    pub posts: Vec<Post>,
    /// The best for a unit alone first.
    pub goes: Vec<Go>,
}

/// A listing of one unit's goes in progress. It visits one place, or weighs one go, at a time.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The view, with the unit on the place last visited.
    view: View,
    unit: Unit,
    origin: Hex,
    body: usize,
    /// Whether an attack has already given its place away.
    is_exposed: bool,
    /// The bodies that the side sees without this unit's eyes.
    spotted: BTreeSet<usize>,
    lost: Vec<Unit>,
    threats: Threats,
    bearings: Bearings,
    pull: i32,
    /// The points of an attack with its weapon, if it can make one.
    guarding: Option<u8>,
    surveyor: Surveyor,
    places: Vec<(Place, Harm)>,
    /// The best go for each target and ending, with its worth to a unit alone.
    drafts: BTreeMap<(Option<usize>, Ending), (Worth, Go)>,
    fronts: BTreeMap<Hex, Direction>,
    /// The index of each post, and what its hex is worth.
    posted: BTreeMap<(Hex, Direction), (usize, Worth)>,
    /// The finished goes, each with its worth to a unit alone and the danger to one.
    weighed: Vec<(Worth, Worth, Go)>,
    choices: Choices,
}

impl Listing {
    /// `seen` is the side's real view, and `lost` the enemies that have just gone out of it.
    pub fn new(
        situation: &Situation,
        lines: &mut Lines,
        seen: &View,
        unit: &Unit,
        bearings: Bearings,
        lost: Vec<Unit>,
        is_exposed: bool,
    ) -> Self {
        let (view, doctrine) = (&situation.view, &situation.doctrine);
        let mut surveyor = Surveyor::new(situation, unit);
        let routes = view.routes(unit);
        let mut walk = |to| {
            let route = routes.to(to)?;
            let (way, facing) = (Some(Action::Walk { unit: unit.id, to }), route.facing);
            let place = Place { hex: to, facing, way, points: route.cost, toll: effort(&route) };
            Some((place, surveyor.hazard(situation, lines, unit.hex, &route)))
        };
        let mut places: Vec<_> = routes.goals().filter_map(&mut walk).collect();
        let others = leaps(view, unit, &view.repertoire(unit)).into_iter().chain([Place::of(unit)]);
        places.extend(others.map(|place| (place, Harm::default())));

        let is_spotted = |foe: &Unit| {
            !seen.sees(unit, foe)
                || seen.level().hill().contains(&foe.hex)
                || foe.figures.has_relic
                || friends(seen, unit).any(|friend| seen.sees(friend, foe))
        };
        let spotted = seen.enemies_of(unit.id.side()).filter(|foe| is_spotted(foe));
        let pull = match bearings.goal {
            Goal::Fight(_) if fighting_range(view, unit) <= 2 => doctrine.close_pull,
            Goal::Fight(_) => doctrine.far_pull,
            Goal::Relic(_) if loose_relic(view).is_none() => doctrine.chase_pull,
            Goal::Relic(_) => doctrine.relic_pull,
            Goal::Hill if view.level().mode() == Mode::Hill => doctrine.hill_pull,
            _ => doctrine.march_pull,
        };
        Self {
            view: view.clone(),
            unit: unit.clone(),
            origin: unit.hex,
            body: situation.body(unit.id).unwrap_or(0),
            is_exposed,
            spotted: spotted.filter_map(|foe| situation.body(foe.id)).collect(),
            threats: Threats::to(view, unit, &lost),
            lost,
            bearings,
            pull,
            guarding: view.readiness(unit, Using::Weapon).ok().map(|terms| terms.points),
            surveyor,
            places,
            drafts: BTreeMap::new(),
            fronts: BTreeMap::new(),
            posted: BTreeMap::new(),
            weighed: Vec::new(),
            choices: Choices {
                unit: unit.id,
                sorties: Vec::new(),
                posts: Vec::new(),
                goes: Vec::new(),
            },
        }
    }

    /// Does the next piece of work and returns its nodes, unless there is none left.
    pub fn work(&mut self, situation: &Situation, lines: &mut Lines, march: &March) -> Option<u32> {
        if let Some((place, hazard)) = self.places.pop() {
            return Some(self.visit(situation, lines, place, hazard));
        }
        let (_, (alone, go)) = self.drafts.pop_first()?;
        Some(self.weigh(situation, lines, march, alone, go))
    }

    /// The best few goes on each target, at each degree of caution.
    pub fn finish(mut self, situation: &Situation) -> Choices {
        let (doctrine, sorties) = (&situation.doctrine, &self.choices.sorties);
        let rank = |percent: i32, &(alone, danger, _): &(Worth, Worth, Go)| {
            Reverse(alone - share(danger, share(percent, doctrine.caution)))
        };
        self.weighed.sort_by_key(|it| rank(DANGER_PERCENTS[1], it));
        let is_idle = |go: &Go| go.way.is_none() && sorties[go.sortie].actions.is_empty();
        let all = 0..self.weighed.len();
        // Staying put is always kept: it is in no friend's way.
        let mut kept: BTreeSet<usize> =
            all.clone().filter(|it| is_idle(&self.weighed[*it].2)).collect();
        for percent in DANGER_PERCENTS {
            let mut order: Vec<usize> = all.clone().collect();
            order.sort_by_cached_key(|index| rank(percent, &self.weighed[*index]));
            let mut counts: BTreeMap<Option<usize>, u8> = BTreeMap::new();
            for index in order {
                let count = counts.entry(sorties[self.weighed[index].2.sortie].target).or_default();
                if *count < doctrine.breadth {
                    *count += 1;
                    kept.insert(index);
                }
            }
        }
        self.choices.goes = kept.into_iter().map(|index| self.weighed[index].2).collect();
        self.choices
    }

    /// Drafts every go that acts on a place, or only goes there.
    fn visit(
        &mut self,
        situation: &Situation,
        lines: &mut Lines,
        place: Place,
        hazard: Harm,
    ) -> u32 {
        let Place { hex: stand, facing, way, .. } = place;
        self.view.apply(&Event::Moved {
            unit: self.unit.id,
            to: stand,
            facing,
            gait: Gait::Placed,
        });
        let figure = Figure::at(&self.view, &mut self.unit, stand, facing);
        let points = self.unit.points().saturating_sub(place.points);
        let Self { view, unit, threats, lost, spotted, .. } = &*self;
        let judge =
            Judge { view, unit, origin: self.origin, temper: Temper::CAREFUL, threats, lost };
        let (deeds, mut nodes) = Deed::all(situation, &judge, points, |body| {
            let foe = situation.menaces.get(body - situation.own)?.figure;
            if spotted.contains(&body) || lines.sees(view, figure, foe) {
                return Some(None);
            }
            let facing = Direction::toward(stand, foe.hex);
            lines.sees(view, Figure { facing, ..figure }, foe).then_some(Some(facing))
        });
        let sorties = Sortie::best(situation, unit, &deeds, points);

        let cheapest = sorties.iter().skip(1).map(|it| it.points).min();
        let mut onward = Vec::new();
        if let Some(cheapest) = cheapest {
            let routes = self.view.routes_within(&self.unit, points - cheapest);
            for route in routes.goals().filter_map(|to| routes.to(to)) {
                onward.push((self.surveyor.hazard(situation, lines, stand, &route), route));
            }
        }
        nodes += 2 + (onward.len() * (2 + sorties.len()) / 4 + 2 * deeds.len()) as u32;
        for sortie in sorties {
            let left = points - sortie.points;
            let is_exposed = sortie.target.is_some() || (self.is_exposed && way.is_none());
            let facing = sortie.facing(stand).unwrap_or(facing);
            let end = Ending { hex: stand, facing, turns: false, guards: false, is_exposed };
            let (index, worth) = (self.choices.sorties.len(), sortie.worth - place.toll);
            let go =
                Go { way, stand, sortie: index, post: 0, end, hazard, worth, spare_attacks: 0 };
            let walks_on = !sortie.actions.is_empty() && !sortie.fetches();
            self.choices.sorties.push(sortie);
            self.draft(situation, go, left);
            for (more, route) in onward.iter().filter(|(_, it)| walks_on && it.cost <= left) {
                let hex = route.steps.last().copied().unwrap_or(stand);
                let end = Ending { hex, facing: route.facing, is_exposed: false, ..end };
                let go = Go { end, hazard: hazard + *more, worth: worth - effort(route), ..go };
                self.draft(situation, go, left - route.cost);
            }
        }
        nodes
    }

    /// Spends the points that a go has `left` on facing the enemy and on guarding.
    fn draft(&mut self, situation: &Situation, go: Go, left: u8) {
        let hex = go.end.hex;
        let front = *self.fronts.entry(hex).or_insert_with(|| situation.front(hex));
        let attacks = |points: u8| self.guarding.map_or(0, |cost| points / cost);
        let turned = left.checked_sub(cost::TURN).filter(|_| front != go.end.facing);
        let unturned =
            Some(left).filter(|_| turned.is_none_or(|it| attacks(it) == 0 && attacks(left) > 0));

        let sortie = &self.choices.sorties[go.sortie];
        let suffered = match go.hazard == Harm::default() {
            true => 0,
            false => situation.bodies[self.body].1.loss(go.hazard),
        };
        let alone = sortie.alone - sortie.worth + go.worth - suffered;
        for (left, turns) in [(turned, true), (unturned, false)] {
            let Some(spare_attacks) = left.map(attacks) else { continue };
            let facing = if turns { front } else { go.end.facing };
            let end = Ending { facing, turns, guards: spare_attacks > 0, ..go.end };
            let draft = (alone, Go { end, spare_attacks, ..go });
            let best = self.drafts.entry((sortie.target, end)).or_insert(draft);
            if alone > best.0 {
                *best = draft;
            }
        }
    }

    /// Adds to a go what its post is worth.
    fn weigh(
        &mut self,
        situation: &Situation,
        lines: &mut Lines,
        march: &March,
        alone: Worth,
        go: Go,
    ) -> u32 {
        let (Ending { hex, facing, .. }, doctrine, mut nodes) = (go.end, &situation.doctrine, 1);
        let (index, place) = *self.posted.entry((hex, facing)).or_insert_with(|| {
            let (post, spent) = self.surveyor.post(situation, lines, hex, facing);
            nodes += spent;
            self.choices.posts.push(post);
            self.unit.hex = hex;
            (self.choices.posts.len() - 1, self.bearings.worth(&situation.view, &self.unit, march))
        });
        let post = &self.choices.posts[index];
        let ambush = if go.end.guards { share(post.ambush, doctrine.guard) } else { 0 };
        let discovery = share(post.discovery * i32::from(go.spare_attacks), doctrine.scouting);
        let worth = share(place, self.pull)
            + ambush.max(discovery)
            + share(post.poise, doctrine.poise)
            + situation.barring(hex)
            + share(ground_worth(&situation.view, hex), doctrine.ground);

        let stake = &situation.bodies[self.body].1;
        let danger = situation.worlds.iter().zip(&post.noticed).map(|(world, noticed)| {
            let worst = |menace: &usize| match &post.replies[*menace] {
                reply if *noticed || go.end.is_exposed => {
                    reply.spotted.into_iter().flatten().map(|it| it.harm).max_by_key(|it| it.mean)
                }
                reply => reply.sought.map(|it| it.harm.share(doctrine.unseen)),
            };
            stake.loss(world.iter().filter_map(worst).fold(Harm::default(), |sum, it| sum + it))
        });
        let danger = danger.sum::<Worth>() / situation.worlds.len() as i32;
        let hill = if post.is_on_hill { situation.hill / 2 } else { 0 };
        let spotting = share(situation.spotting(), post.spotting() / 2);
        let go = Go { post: index, worth: go.worth + worth, ..go };
        self.weighed.push((alone + worth + hill + spotting, danger, go));
        nodes
    }
}

/// What a walk costs besides points, so that nobody moves for nothing.
fn effort(route: &Route) -> Worth {
    weights::STIR + weights::STEP * i32::from(route.cost)
}
