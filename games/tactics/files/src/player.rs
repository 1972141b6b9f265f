//! Who gives a side its orders.

use arena_tactics_bots::Difficulty;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const HUMAN: &str = "human";

/// Who plays a side. Stored as `human`, or as the bot's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person.
    Human,
    /// The computer.
    Bot(Difficulty),
}

impl Player {
    /// Who plays a map's monsters.
    pub const MONSTERS: Self = Self::Bot(Difficulty::Normal);
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Human => serializer.serialize_str(HUMAN),
            Self::Bot(difficulty) => difficulty.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.to_ascii_lowercase().as_str() {
            HUMAN => Ok(Self::Human),
            word => Difficulty::deserialize(word.into_deserializer()).map(Self::Bot),
        }
    }
}
