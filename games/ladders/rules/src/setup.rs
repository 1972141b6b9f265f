//! All that is settled before the first tick.

use arena_sim::Seed;
use serde::{Deserialize, Serialize};

use crate::Screen;

/// What a hit and a rescue lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A hit costs time, and the first rescue ends the game with the timer as its score.
    Classic,
    /// A hit costs a life, deeds score, and each rescue leads to a faster screen.
    Arcade,
}

/// A game that is yet to be played. A *round* is one screen of it, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Classic or Arcade.
    pub mode: Mode,
    /// Decides which ladders the barrels take.
    pub seed: Seed,
    /// How many rounds there are to win. After the last screen comes the first again.
    pub rounds: u32,
    /// The screens, in order.
    pub screens: Vec<Screen>,
}

impl Setup {
    /// How many times Arcade goes through its screens.
    pub const LOOPS: u32 = 3;

    /// The Classic game.
    pub fn classic() -> Self {
        Self { mode: Mode::Classic, ..Self::single(Screen::classic(), 0) }
    }

    /// The whole Arcade game.
    pub fn arcade(seed: impl Into<Seed>) -> Self {
        let screens = Screen::built_in().to_vec();
        let rounds = Self::LOOPS * screens.len() as u32;
        Self { mode: Mode::Arcade, seed: seed.into(), rounds, screens }
    }

    /// One screen alone, under Arcade's rules.
    pub fn single(screen: Screen, seed: impl Into<Seed>) -> Self {
        Self { mode: Mode::Arcade, seed: seed.into(), rounds: 1, screens: vec![screen] }
    }

    /// The screen of a round.
    pub fn screen(&self, round: u32) -> &Screen {
        &self.screens[round as usize % self.screens.len()]
    }

    /// The loop that a round is in, counted from 0.
    pub fn loop_of(&self, round: u32) -> u32 {
        round / self.screens.len() as u32
    }

    /// The speed of a round's enemies, as a percentage of Classic's.
    pub fn pace(&self, round: u32) -> u32 {
        (100 + 5 * round + 20 * self.loop_of(round)).min(300)
    }
}
