//! The hard bot: it plans the whole team's turn against the enemy's reply, under several guesses
//! at what the fog hides, and plans again whenever it learns something.

mod doctrine;
mod fog;
mod forecast;
mod goes;
mod ground;
mod menace;
mod post;
mod search;
mod situation;
mod sortie;
mod stake;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use arena_hex::Hex;
use arena_sim::Dice;
use arena_tactics_rules::{Action, Side, Turn, Unit, UnitId, View};

pub use doctrine::Doctrine;

use crate::goal::Goal;
use crate::judge::{Bearings, Temper};
use crate::march::Course;
use crate::plan::{Planner, Progress, rearm};
use fog::Fog;
use goes::{Choices, Listing};
use ground::Lines;
use search::Search;
use situation::Situation;

/// The nodes that the larger pieces of work count as.
const LOOKING_NODES: u32 = 100;
const SETTING_OUT_NODES: u32 = 100;
/// The idle rounds after which it stops waiting for enemies that it does not see.
const PATIENCE: u16 = 3;

/// The mind of the hard bot.
#[derive(Clone, Debug)]
pub struct Strategist {
    side: Side,
    doctrine: Doctrine,
    /// It deploys and marches, and lends its memory and its marches.
    planner: Planner,
    fog: Fog,
    /// The round in which enemies were first thought near, or that of the latest attack.
    stirred: Option<u16>,
    ledger: Ledger,
    orders: Orders,
    /// The view being thought about.
    subject: Option<View>,
    stage: Stage,
}

/// What has been spent in the turn being played.
#[derive(Clone, Debug, Default)]
struct Ledger {
    turn: Option<Turn>,
    nodes: u32,
    rearmed: BTreeSet<UnitId>,
    /// Where each unit last attacked from. The enemy sees it for as long as it stays there.
    exposed: BTreeMap<UnitId, Hex>,
}

/// The rest of a plan. It holds while nothing happens but what was ordered.
#[derive(Clone, Debug, Default)]
struct Orders {
    actions: VecDeque<Action>,
    last: Option<Action>,
    /// The health of every unit in sight when it was made.
    healths: Vec<(UnitId, u8)>,
}

/// How far the thinking about one action has come.
#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Beginning,
    Looking,
    /// The normal bot's mind chooses.
    Routine,
    Planning(Box<Plan>),
}

/// A plan in the making: first each unit's goes are listed, and then searched together.
#[derive(Clone, Debug)]
struct Plan {
    situation: Situation,
    lines: Lines,
    team: Vec<Choices>,
    task: Task,
}

#[derive(Clone, Debug)]
enum Task {
    PickingUnit,
    FindingWay(UnitId, Goal, Course),
    Listing(Box<Listing>, Course),
    Searching(Search),
}

impl Strategist {
    pub fn new(side: Side, doctrine: Doctrine) -> Self {
        let (fog, ledger, orders, stage) = Default::default();
        let planner = Planner::new(side, Temper::CAREFUL);
        Self { side, doctrine, planner, fog, stirred: None, ledger, orders, subject: None, stage }
    }

    /// Drops any half-finished thought that was about another view.
    pub fn attend(&mut self, view: &View) {
        if self.subject.as_ref() != Some(view) {
            (self.subject, self.stage) = (Some(view.clone()), Stage::Beginning);
        }
        if self.ledger.turn != Some(view.turn()) {
            self.ledger = Ledger { turn: Some(view.turn()), ..Ledger::default() };
            self.orders = Orders::default();
        }
    }

    /// Does the next piece of work.
    pub fn work(&mut self, view: &View, dice: &mut Dice) -> Progress<Action> {
        let progress = match std::mem::take(&mut self.stage) {
            Stage::Beginning => self.begin(view),
            Stage::Looking => self.look(view, dice),
            Stage::Routine => {
                self.stage = Stage::Routine;
                self.planner.work(view, dice)
            }
            Stage::Planning(plan) => self.plan(view, plan),
        };
        if let Progress::Done(action) = progress {
            self.stage = Stage::Beginning;
            self.note(view, action);
        }
        progress
    }

    fn go_on(&mut self, stage: Stage, nodes: u32) -> Progress<Action> {
        self.stage = stage;
        Progress::Spent(nodes)
    }

    fn leave_to_routine(&mut self, view: &View) -> Progress<Action> {
        self.planner.attend(view);
        self.go_on(Stage::Routine, 1)
    }

    fn begin(&mut self, view: &View) -> Progress<Action> {
        if let Some(action) = self.orders.next(view) {
            return Progress::Done(action);
        }
        let is_monsters = view.level().monsters() == Some(self.side);
        if view.turn().is_deployment() || is_monsters || self.ledger.nodes >= self.doctrine.nodes {
            return self.leave_to_routine(view);
        }
        self.go_on(Stage::Looking, 1)
    }

    fn look(&mut self, view: &View, dice: &mut Dice) -> Progress<Action> {
        if !self.fog.find_roads(view, self.side, &mut self.planner.atlas) {
            return self.go_on(Stage::Looking, 1);
        }
        self.planner.memory.observe(view, self.side);
        self.fog.observe(view, self.side, self.doctrine.guesses.into(), dice);
        let round = view.turn().round;
        let idle =
            self.stirred.map_or(0, |stirred| round.saturating_sub(stirred).saturating_sub(1));
        if idle >= PATIENCE && view.enemies_of(self.side).next().is_none() {
            return self.leave_to_routine(view);
        }
        let doctrine = self.doctrine.emboldened(view, self.side, idle);
        let Some(situation) = Situation::new(view, self.side, &self.fog, doctrine) else {
            return self.leave_to_routine(view);
        };
        self.stirred.get_or_insert(round);
        let mut unready =
            view.units_of(self.side).filter(|it| !self.ledger.rearmed.contains(&it.id));
        if let Some(chore) = unready.find_map(|unit| rearm(view, unit)) {
            return Progress::Done(chore);
        }
        let plan =
            Plan { situation, lines: Lines::default(), team: Vec::new(), task: Task::PickingUnit };
        self.go_on(Stage::Planning(plan.into()), LOOKING_NODES)
    }

    fn plan(&mut self, view: &View, mut plan: Box<Plan>) -> Progress<Action> {
        let is_spent = self.ledger.nodes >= self.doctrine.nodes;
        let (task, nodes) = match std::mem::replace(&mut plan.task, Task::PickingUnit) {
            Task::Searching(mut search) => match search.work(&plan.situation) {
                Some(nodes) if !is_spent => (Task::Searching(search), nodes),
                _ => {
                    self.orders = Orders::new(view, search.orders(&plan.situation));
                    let first = self.orders.next(view);
                    return first.map_or_else(|| self.leave_to_routine(view), Progress::Done);
                }
            },
            _ if is_spent => return self.leave_to_routine(view),
            Task::PickingUnit => match view.units_of(self.side).nth(plan.team.len()) {
                Some(unit) => {
                    let goal = Goal::of(view, unit, &mut self.planner.memory);
                    (Task::FindingWay(unit.id, goal, goal.course(view, unit)), 1)
                }
                None => (
                    Task::Searching(Search::new(&plan.situation, std::mem::take(&mut plan.team))),
                    1,
                ),
            },
            Task::FindingWay(id, goal, course) => {
                let Some(unit) = view.unit(id) else { return self.leave_to_routine(view) };
                self.set_out(view, &mut plan, unit, goal, course)
            }
            Task::Listing(mut listing, course) => {
                let march = self.planner.atlas.to(view.level(), &course);
                match listing.work(&plan.situation, &mut plan.lines, march) {
                    Some(nodes) => (Task::Listing(listing, course), nodes),
                    None => {
                        plan.team.push(listing.finish(&plan.situation));
                        (Task::PickingUnit, SETTING_OUT_NODES)
                    }
                }
            }
        };
        plan.task = task;
        self.ledger.nodes = self.ledger.nodes.saturating_add(nodes);
        self.go_on(Stage::Planning(plan), nodes)
    }

    fn set_out(
        &mut self,
        view: &View,
        plan: &mut Plan,
        unit: &Unit,
        goal: Goal,
        course: Course,
    ) -> (Task, u32) {
        let lost = self.planner.lost(&plan.situation.view);
        let march = self.planner.atlas.to(view.level(), &course);
        if !march.covers(unit.hex) {
            march.extend(view.level());
            return (Task::FindingWay(unit.id, goal, course), 1);
        }
        let bearings = Bearings::new(view, unit, goal, march, false).without_hill();
        let is_exposed = self.ledger.exposed.get(&unit.id) == Some(&unit.hex);
        let listing =
            Listing::new(&plan.situation, &mut plan.lines, view, unit, bearings, lost, is_exposed);
        (Task::Listing(listing.into(), course), SETTING_OUT_NODES)
    }

    fn note(&mut self, view: &View, action: Action) {
        match action {
            Action::Equip { unit, .. } => _ = self.ledger.rearmed.insert(unit),
            Action::Use { unit, using, .. } => {
                let terms = view.unit(unit).and_then(|unit| view.terms(unit, using).ok());
                if terms.is_some_and(|terms| terms.ability.attack.is_some()) {
                    self.ledger.exposed.extend(view.unit(unit).map(|it| (unit, it.hex)));
                    self.stirred = Some(view.turn().round);
                    self.planner.memory.attack(view.turn().round);
                }
            }
            _ => {}
        }
    }
}

impl Orders {
    fn new(view: &View, actions: Vec<Action>) -> Self {
        Self { actions: actions.into(), last: None, healths: healths(view) }
    }

    /// The next action, unless a walk was cut short, or anyone has been hurt or has come into sight.
    fn next(&mut self, view: &View) -> Option<Action> {
        let has_arrived = match self.last {
            Some(Action::Walk { unit, to }) => view.unit(unit).is_some_and(|it| it.hex == to),
            _ => true,
        };
        let holds = has_arrived && healths(view).iter().all(|it| self.healths.contains(it));
        self.last = self.actions.pop_front().filter(|action| holds && view.check(action).is_ok());
        if self.last.is_none() {
            self.actions.clear();
        }
        self.last
    }
}

fn healths(view: &View) -> Vec<(UnitId, u8)> {
    view.units().iter().map(|unit| (unit.id, unit.health)).collect()
}
