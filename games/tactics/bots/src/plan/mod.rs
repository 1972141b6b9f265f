//! Choosing: the units go one at a time, and think again after every action.

pub mod aims;
mod bundle;
mod chores;
mod deploy;
mod place;
mod search;
mod turn;

use arena_sim::Dice;
use arena_tactics_rules::{Action, Side, Unit, UnitId, Using, View};

use crate::goal::Goal;
use crate::judge::Temper;
use crate::march::{Atlas, Course};
use crate::memory::Memory;
use crate::{loot, quest};
pub use bundle::Timing;
pub use chores::{fetch_relic, rearm};
pub use place::{Place, leaps};
use search::{Brief, Search};
use turn::TurnLog;

/// The nodes that the larger pieces of work count as.
const LOOKING_NODES: u32 = 40;
const SETTING_OUT_NODES: u32 = 100;

/// What came of one piece of work.
#[derive(Clone, Copy, Debug)]
pub enum Progress<T> {
    /// It took this many nodes, and there is more to do.
    Spent(u32),
    /// The answer.
    Done(T),
}

/// The mind of the easy and normal bots.
#[derive(Clone, Debug)]
pub struct Planner {
    side: Side,
    temper: Temper,
    pub memory: Memory,
    pub atlas: Atlas,
    log: TurnLog,
    /// The view being thought about.
    subject: Option<View>,
    stage: Stage,
}

/// How far the thinking about one action has come.
#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Looking,
    PickingUnit,
    FindingWay(UnitId, Goal),
    Searching(Box<Search>),
}

impl Planner {
    pub fn new(side: Side, temper: Temper) -> Self {
        let (memory, atlas, log, stage) = Default::default();
        Self { side, temper, memory, atlas, log, subject: None, stage }
    }

    /// Drops any half-finished thought that was about another view.
    pub fn attend(&mut self, view: &View) {
        if self.subject.as_ref() != Some(view) {
            (self.subject, self.stage) = (Some(view.clone()), Stage::Looking);
        }
    }

    /// Does the next piece of work.
    pub fn work(&mut self, view: &View, dice: &mut Dice) -> Progress<Action> {
        if view.turn().is_deployment() {
            return self.deploy(view);
        }
        let progress = match std::mem::take(&mut self.stage) {
            Stage::Looking => {
                self.memory.observe(view, self.side);
                self.log.observe(view, self.side);
                self.go_on(Stage::PickingUnit, LOOKING_NODES)
            }
            Stage::PickingUnit => self.pick_unit(view),
            Stage::FindingWay(unit, goal) => self.find_way(view, unit, goal, dice),
            Stage::Searching(search) => self.search(view, search, dice),
        };
        if let Progress::Done(action) = progress {
            self.note(view, action, dice);
        }
        progress
    }

    fn go_on(&mut self, stage: Stage, nodes: u32) -> Progress<Action> {
        self.stage = stage;
        Progress::Spent(nodes)
    }

    fn deploy(&mut self, view: &View) -> Progress<Action> {
        let level = view.level();
        let front = Course::new(level, quest::front(view, self.side), u8::MAX);
        let march = self.atlas.to(level, &front);
        if level.zone(self.side).iter().all(|hex| march.covers(*hex)) {
            return Progress::Done(deploy::next(view, self.side, march).unwrap_or(Action::End));
        }
        march.extend(level);
        Progress::Spent(1)
    }

    fn pick_unit(&mut self, view: &View) -> Progress<Action> {
        let Some(unit) = self.log.next_unit(view, self.side) else {
            let lost = self.lost(view);
            let mut units = view.units_of(self.side);
            let last = units.find_map(|unit| chores::stand_ready(view, unit, &lost, self.temper));
            return Progress::Done(last.unwrap_or(Action::End));
        };
        if let Some(chore) = chores::rearm(view, unit).filter(|_| !self.log.of(unit.id).rearmed) {
            return Progress::Done(chore);
        }
        if let Some(chore) = loot::take(view, unit).filter(|_| self.memory.is_calm(view, self.side))
        {
            return Progress::Done(chore);
        }
        let goal = Goal::of(view, unit, &mut self.memory);
        self.atlas.to(view.level(), &goal.course(view, unit));
        self.go_on(Stage::FindingWay(unit.id, goal), LOOKING_NODES)
    }

    fn find_way(
        &mut self,
        view: &View,
        id: UnitId,
        goal: Goal,
        dice: &mut Dice,
    ) -> Progress<Action> {
        let Some(unit) = view.unit(id) else { return self.go_on(Stage::PickingUnit, 1) };
        let lost = self.lost(view);
        let march = self.atlas.to(view.level(), &goal.course(view, unit));
        if !march.covers(unit.hex) {
            march.extend(view.level());
            return self.go_on(Stage::FindingWay(id, goal), 1);
        }
        let idle_rounds = self.memory.idle_rounds(view.turn().round);
        let temper = if view.level().is_monster(id) { self.temper.feral() } else { self.temper };
        let brief = Brief { goal, temper, idle_rounds, lost };
        let log = self.log.of(id);
        log.forgotten.get_or_insert_with(|| {
            let slips =
                |it: &Using| *it != Using::Weapon && dice.below(100) < self.temper.forgetfulness;
            view.repertoire(unit).into_iter().filter(slips).collect()
        });
        let search = Search::new(view, unit, brief, log, march);
        self.go_on(Stage::Searching(search.into()), SETTING_OUT_NODES)
    }

    fn search(
        &mut self,
        view: &View,
        mut search: Box<Search>,
        dice: &mut Dice,
    ) -> Progress<Action> {
        let march = self.atlas.to(view.level(), search.course());
        match search.work(march, dice) {
            Progress::Spent(nodes) => self.go_on(Stage::Searching(search), nodes),
            Progress::Done(Some(action)) if view.check(&action).is_ok() => Progress::Done(action),
            Progress::Done(_) => {
                self.log.rest(search.unit());
                self.go_on(Stage::PickingUnit, 1)
            }
        }
    }

    /// The enemies that went out of sight within the last round.
    pub fn lost(&self, view: &View) -> Vec<Unit> {
        self.memory.just_lost(view).map(|it| Unit::clone(&it.unit)).collect()
    }

    fn note(&mut self, view: &View, action: Action, dice: &mut Dice) {
        self.log.note(view, action);
        let Action::Use { unit, using, .. } = action else { return };
        let terms = view.unit(unit).and_then(|unit| view.terms(unit, using).ok());
        if terms.is_some_and(|terms| terms.ability.attack.is_some()) {
            self.memory.attack(view.turn().round);
            self.log.of(unit).content |= dice.below(100) < self.temper.laziness;
        }
    }
}
