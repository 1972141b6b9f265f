//! Computer players for Arena. A bot is given its side's view and nothing else.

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
}
