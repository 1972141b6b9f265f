//! The levels of play.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Any legal action.
    Random,
    /// Sensible, but careless.
    Easy,
    /// Careful.
    Normal,
    /// It searches over whole turns, and guesses at what the fog hides.
    Hard,
}

/// A text names no [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a bot is one of {}", Difficulty::ALL.map(Difficulty::name).join(", "))]
pub struct ParseDifficultyError;

impl Difficulty {
    /// Every difficulty, the weakest first.
    pub const ALL: [Self; 4] = [Self::Random, Self::Easy, Self::Normal, Self::Hard];

    /// What commands and files call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseDifficultyError)
    }
}
