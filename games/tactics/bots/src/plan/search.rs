//! One unit's best plan: a place to go, and deeds to do before or after going there.

use std::cmp::Reverse;

use arena_hex::Hex;
use arena_sim::Dice;
use arena_tactics_rules::{Action, Effect, Event, Gait, Route, Unit, UnitId, Using, View, cost};

use super::bundle::{Bundle, Deed, Timing};
use super::turn::UnitLog;
use super::{Place, Progress, aims, fetch_relic, leaps};
use crate::goal::Goal;
use crate::judge::{Bearings, Judge, Temper, Threats, Worth, fighting_range, share, weights};
use crate::march::{Course, March};

/// The nodes that each piece of work counts as.
const AIM_NODES: u32 = 1;
const PLACE_NODES: u32 = 2;
const CONJURING_NODES: u32 = 16;

/// What a search takes from the planner.
#[derive(Clone, Debug)]
pub struct Brief {
    pub goal: Goal,
    pub temper: Temper,
    pub idle_rounds: i32,
    /// The enemies that have just gone out of sight.
    pub lost: Vec<Unit>,
}

/// A search in progress. It weighs one aim or one place at a time.
#[derive(Clone, Debug)]
pub struct Search {
    /// The view, with the unit standing on `place`.
    view: View,
    /// The unit, standing on `place`.
    unit: Unit,
    origin: Hex,
    brief: Brief,
    threats: Threats,
    course: Course,
    bearings: Bearings,
    caution: i32,
    /// What the unit could aim, with its action points.
    usings: Vec<(Using, u8)>,
    place: Place,
    places_left: Vec<Place>,
    aims_left: Vec<(Using, Hex)>,
    /// The best use of each thing from `place`.
    deeds: Vec<Deed>,
    /// The same, from where the unit really is.
    deeds_here: Vec<Deed>,
    best: (Worth, Option<Action>),
}

impl Search {
    pub fn new(view: &View, unit: &Unit, brief: Brief, log: &UnitLog, march: &March) -> Self {
        let threats = Threats::to(view, unit, &brief.lost);
        let mut usings = view.repertoire(unit);
        usings.retain(|it| !log.forgotten.iter().flatten().any(|forgotten| forgotten == it));
        let care = if fighting_range(view, unit) > 2 { weights::SKIRMISHER_PERCENT } else { 100 };
        let boldness = 100 + weights::IMPATIENCE_PERCENT * brief.idle_rounds;
        let here = Place::of(unit);
        let mut search = Self {
            view: view.clone(),
            unit: unit.clone(),
            origin: unit.hex,
            course: brief.goal.course(view, unit),
            bearings: Bearings::new(view, unit, brief.goal, march, !threats.is_empty()),
            caution: brief.temper.caution * care / boldness,
            brief,
            threats,
            usings: usings.iter().filter_map(|it| ready(view, unit, *it)).collect(),
            place: here,
            places_left: Vec::new(),
            aims_left: Vec::new(),
            deeds: Vec::new(),
            deeds_here: Vec::new(),
            best: (Worth::MIN, None),
        };
        if log.arrived != Some(unit.hex) {
            search.places_left = search.walks(log.walks);
        }
        search.places_left.extend(leaps(view, unit, &usings));
        search.places_left.retain(|place| !log.left.contains(&place.hex));
        search.visit(here);
        search
    }

    pub fn unit(&self) -> UnitId {
        self.unit.id
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Does the next piece of work. The answer is the best plan's first action, if it has any.
    pub fn work(&mut self, march: &March, dice: &mut Dice) -> Progress<Option<Action>> {
        if let Some((using, aim)) = self.aims_left.pop() {
            return Progress::Spent(self.weigh_aim(using, aim).unwrap_or(AIM_NODES));
        }
        self.weigh_place(march, dice);
        let Some(next) = self.places_left.pop() else { return Progress::Done(self.best.1) };
        self.visit(next);
        Progress::Spent(PLACE_NODES)
    }

    fn judge(&self) -> Judge<'_> {
        let Self { view, unit, threats, brief, .. } = self;
        Judge { view, unit, threats, origin: self.origin, temper: brief.temper, lost: &brief.lost }
    }

    fn walks(&self, earlier: i32) -> Vec<Place> {
        let routes = self.view.routes(&self.unit);
        let walk = |to| {
            // A single step is never too far, whatever the terrain.
            let is_near = |it: &Route| it.cost <= self.brief.temper.haste || it.steps.len() == 1;
            let route = routes.to(to).filter(is_near)?;
            let effort = weights::STIR
                + weights::RESTLESSNESS * earlier
                + weights::STEP * i32::from(route.cost);
            Some(Place {
                hex: to,
                facing: route.facing,
                way: Some(Action::Walk { unit: self.unit.id, to }),
                points: route.cost,
                toll: effort + self.judge().parting_strikes(&route),
            })
        };
        routes.goals().filter_map(walk).collect()
    }

    /// Stands the unit on a place, and lists what it could aim at from there.
    fn visit(&mut self, place: Place) {
        let Place { hex: to, facing, .. } = place;
        self.view.apply(&Event::Moved { unit: self.unit.id, to, facing, gait: Gait::Placed });
        (self.unit.hex, self.unit.facing, self.place) = (to, facing, place);
        self.deeds.clear();
        let points_left = self.points_left();
        for &(using, _) in self.usings.iter().filter(|(_, points)| *points <= points_left) {
            let Ok(terms) = self.view.terms(&self.unit, using) else { continue };
            let ability = terms.ability;
            if !aims::conjures(ability) || place.way.is_none() {
                let lost = &self.brief.lost;
                let aims = aims::promising(&self.view, &self.unit, ability, terms.range, lost);
                self.aims_left.extend(aims.into_iter().map(|aim| (using, aim)));
            }
        }
    }

    fn points_left(&self) -> u8 {
        self.unit.points().saturating_sub(self.place.points)
    }

    /// Keeps an aim if it is the best so far for what is aimed, and returns the nodes spent.
    fn weigh_aim(&mut self, using: Using, aim: Hex) -> Option<u32> {
        let worth = self.judge().deed(using, aim)?;
        let terms = self.view.terms(&self.unit, using).ok()?;
        let (ability, unit) = (terms.ability, self.unit.id);
        let is_rival =
            |deed: &Deed| matches!(deed.action, Action::Use { using: it, .. } if it == using);
        let to_beat =
            self.deeds.iter().find(|it| is_rival(it)).map_or(weights::BOTHER, |it| it.worth);
        if worth > to_beat {
            self.deeds.retain(|deed| !is_rival(deed));
            self.deeds.push(Deed {
                action: Action::Use { unit, using, aim },
                worth,
                points: terms.points,
                mana: ability.mana,
                repeats: ability.attack.is_some()
                    && ability.cooldown == 0
                    && !matches!(using, Using::Item(_)),
                timing: Timing::of(&self.view, &self.unit, ability),
            });
        }
        Some(if aims::conjures(ability) { CONJURING_NODES } else { AIM_NODES })
    }

    /// Tries going to the place and acting there, and acting first and then going there.
    fn weigh_place(&mut self, march: &March, dice: &mut Dice) {
        let exposure = self.threats.exposure(&self.view, &self.unit);
        self.deeds.extend(self.relic());
        self.deeds.extend(self.guard().filter(|_| exposure.total() > 0));
        self.deeds.sort_by_key(|deed| Reverse(deed.worth));

        let Place { way, facing, toll, .. } = self.place;
        let worth = self.bearings.worth(&self.view, &self.unit, march) - toll
            + dice.below(self.brief.temper.noise) as Worth
            - share(exposure.total(), self.caution);
        let points = self.points_left();
        let mana = self.unit.stock.as_ref().map_or(0, |stock| stock.mana);
        // A walk that leaves no point to turn with may leave the unit's back to the enemy.
        let stranded = |bundle: &Bundle| {
            if bundle.points == points { share(exposure.opening(facing), self.caution) } else { 0 }
        };

        let after = Bundle::best(&self.deeds, points, mana);
        let turned = after.first().is_some();
        let go_first = worth + after.worth - if turned { 0 } else { stranded(&after) };
        let mut plans = vec![(go_first, way.or(after.first()))];
        if way.is_none() {
            self.deeds_here = self.deeds.clone();
            self.deeds_here.retain(|deed| deed.timing != Timing::Last);
        } else {
            let before = Bundle::best(&self.deeds_here, points, mana);
            plans.push((worth + before.worth - stranded(&before), before.first().or(way)));
        }
        for plan in plans {
            if plan.0 > self.best.0 {
                self.best = plan;
            }
        }
    }

    fn relic(&self) -> Option<Deed> {
        let action = fetch_relic(&self.view, &self.unit)?;
        Some(plain(action, weights::RELIC, cost::PICK_UP, Timing::Closing))
    }

    fn guard(&self) -> Option<Deed> {
        let terms = self.view.readiness(&self.unit, Using::Weapon).ok()?;
        let guard = Action::Guard { unit: self.unit.id };
        self.brief.temper.cunning.then(|| plain(guard, weights::GUARD, terms.points, Timing::Last))
    }
}

/// Something with its action points, if the unit could use it now and it is not a way to move.
fn ready(view: &View, unit: &Unit, using: Using) -> Option<(Using, u8)> {
    let terms = view.readiness(unit, using).ok()?;
    (!terms.ability.effects.contains(&Effect::Move)).then_some((using, terms.points))
}

fn plain(action: Action, worth: Worth, points: u8, timing: Timing) -> Deed {
    Deed { action, worth, points, mana: 0, repeats: false, timing }
}
