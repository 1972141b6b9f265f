//! What all the searches of one solver share: the stage, the guide, the dice and the count of work.

use std::collections::BTreeSet;
use std::sync::Arc;

use arena_platformer_rules::{Event, Game, Phase, Setup};
use arena_run::{Buttons, Rules};
use arena_sim::Dice;

use crate::Aim;
use crate::guide::{Chart, Guide, Quest};
use crate::pilot::Plan;
use crate::tree::Move;

/// A long wait counts as a move for every so many ticks.
const TICKS_A_MOVE: u16 = 16;
/// The places that the guide measures in about the time of one move.
const PLACES_A_MOVE: u64 = 100;

pub struct Expedition {
    pub setup: Setup,
    pub aim: Aim,
    pub guide: Guide,
    pub dice: Dice,
    /// The treasures that no run has touched.
    pub unreached: BTreeSet<u32>,
    moves: u64,
    events: Vec<Event>,
}

impl Expedition {
    pub fn new(setup: Setup, chart: Arc<Chart>, aim: Aim, dice: Dice) -> Self {
        let quest = if aim.collect { Quest::Collect } else { Quest::Win };
        let guide = Guide::new(&setup.level, chart, quest);
        let unreached = aim.treasures(&setup.level).collect();
        Self { setup, aim, guide, dice, unreached, moves: 0, events: Vec::new() }
    }

    /// The work that has been done.
    pub fn nodes(&self) -> u64 {
        self.moves + self.guide.work / PLACES_A_MOVE
    }

    /// Does something under another guide.
    pub fn with<T>(&mut self, guide: &mut Guide, deed: impl FnOnce(&mut Self) -> T) -> T {
        std::mem::swap(&mut self.guide, guide);
        let result = deed(self);
        std::mem::swap(&mut self.guide, guide);
        self.moves += std::mem::take(&mut guide.work) / PLACES_A_MOVE;
        result
    }

    /// Plays a move, and cuts it short where a player would think again: on landing, on leaving a
    /// floor and at a wall. Gives it as it was played, unless it was fatal.
    pub fn play(&mut self, game: &mut Game, plan: Plan) -> Option<Move> {
        let Plan { held, ticks: most, awaits } = plan;
        let stance = |game: &Game| (game.hero.body.is_grounded, game.hero.moved.x == 0);
        let mut before = None;
        for ticks in 1..=u16::MAX {
            self.moves += u64::from(ticks % TICKS_A_MOVE == 1);
            if !self.tick(game, held) {
                return None;
            }
            let now = stance(game);
            let has_changed = before.replace(now).is_some_and(|(was_grounded, was_still)| {
                was_grounded != now.0 || held.horizontal() != 0 && now.1 && !was_still
            });
            let is_over =
                ticks >= most || has_changed || awaits.is_some_and(|it| it.has_come(game));
            if game.phase == Phase::Won || game.phase == Phase::Playing && is_over {
                return Some(Move { held, ticks });
            }
        }
        None
    }

    /// Gives whether the run may go on.
    fn tick(&mut self, game: &mut Game, held: Buttons) -> bool {
        self.events.clear();
        game.tick(&self.setup, held, &mut self.events);
        !(game.is_dead() || self.aim.unhurt && self.events.contains(&Event::Hurt))
    }

    /// Whether a game is won as the aim asks.
    pub fn is_met(&self, game: &Game) -> bool {
        game.phase == Phase::Won
            && self.aim.treasures(&self.setup.level).all(|it| game.found.has(it))
    }
}
