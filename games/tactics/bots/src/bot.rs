//! A computer player, and the slicing of its thinking.

use arena_sim::{Dice, Seed};
use arena_tactics_rules::{Action, Side, Turn, View};

use crate::hard::Strategist;
use crate::judge::Temper;
use crate::plan::{Planner, Progress};
use crate::{Difficulty, Doctrine, random};

/// The nodes that take about 2 ms, whatever the size of the map.
pub const NODES_PER_FRAME: u32 = 1_800;

/// Far more than a full team can do with its points. It ends the turn whatever the content.
const MOST_ACTIONS_A_TURN: u32 = 200;

/// Plays one side. Its choices follow from its seed and the views that it has been shown.
#[derive(Clone, Debug)]
pub struct Bot {
    difficulty: Difficulty,
    side: Side,
    dice: Dice,
    mind: Mind,
    /// The turn that it last acted in, and how often.
    actions: (Turn, u32),
}

#[derive(Clone, Debug)]
enum Mind {
    Random,
    Planner(Box<Planner>),
    Strategist(Box<Strategist>),
}

impl Bot {
    /// A bot for `side`. It may join a match at any point.
    pub fn new(difficulty: Difficulty, side: Side, seed: Seed) -> Self {
        let mind = match difficulty {
            Difficulty::Random => Mind::Random,
            Difficulty::Easy => Mind::Planner(Planner::new(side, Temper::CARELESS).into()),
            Difficulty::Normal => Mind::Planner(Planner::new(side, Temper::CAREFUL).into()),
            Difficulty::Hard => Mind::Strategist(Strategist::new(side, Doctrine::default()).into()),
        };
        let dice = seed.derive(&("bot", side)).dice();
        Self { difficulty, side, dice, mind, actions: (Turn::FIRST, 0) }
    }

    /// A hard bot with other weights or another budget, for tuning them.
    pub fn with_doctrine(doctrine: Doctrine, side: Side, seed: Seed) -> Self {
        let mind = Mind::Strategist(Strategist::new(side, doctrine).into());
        Self { mind, ..Self::new(Difficulty::Hard, side, seed) }
    }

    /// How well it plays.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The side that it plays.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Thinks for about `nodes` small pieces of work. `None` means: call again with the same view.
    /// How the thinking is sliced never changes the choice.
    ///
    /// Outside its side's turn no action is legal, and it answers [`Action::End`].
    pub fn step(&mut self, view: &View, nodes: u32) -> Option<Action> {
        if self.actions.0 != view.turn() {
            self.actions = (view.turn(), 0);
        }
        let may_act = view.turn().side == self.side && view.check(&Action::End).is_ok();
        if !may_act || self.actions.1 >= MOST_ACTIONS_A_TURN {
            return Some(Action::End);
        }
        let action = self.think(view, nodes)?;
        self.actions.1 += 1;
        Some(action)
    }

    /// Thinks until it has chosen.
    pub fn choose(&mut self, view: &View) -> Action {
        loop {
            if let Some(action) = self.step(view, u32::MAX) {
                return action;
            }
        }
    }

    fn think(&mut self, view: &View, mut nodes: u32) -> Option<Action> {
        match &mut self.mind {
            Mind::Random => {}
            Mind::Planner(planner) => planner.attend(view),
            Mind::Strategist(strategist) => strategist.attend(view),
        }
        loop {
            let progress = match &mut self.mind {
                Mind::Random => Progress::Done(random::choose(view, &mut self.dice)),
                Mind::Planner(planner) => planner.work(view, &mut self.dice),
                Mind::Strategist(strategist) => strategist.work(view, &mut self.dice),
            };
            match progress {
                Progress::Done(action) => return Some(action),
                Progress::Spent(spent) if spent < nodes => nodes -= spent,
                Progress::Spent(_) => return None,
            }
        }
    }
}
