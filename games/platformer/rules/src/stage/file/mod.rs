//! A stage as its file has it: grids of text, legends, and lists of what no grid can hold.

mod alphabet;
mod blame;
mod legend;
mod read;
mod values;
mod write;

use std::collections::BTreeMap;

use arena_documents::Document;
use arena_tiles::{Direction, Rise};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Stage, Theme, Tune};
use crate::HeroKind;
pub use blame::Misreading;
use values::{Caseless, Entry, Pair};

/// What each character of a main grid stands for.
type Legend = BTreeMap<String, Entry>;

/// The table that holds a [`Stage`], in a file of its own, in a world or in a replay.
///
/// It is [written](Self::of) from any stage, however flawed, and [reads](Self::read) as that stage,
/// [sorted](Stage::sort).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageFile<Proof = ()> {
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    portuguese: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    author: String,
    heroes: Option<Vec<Caseless<HeroKind>>>,
    #[serde(default, skip_serializing_if = "Legend::is_empty")]
    legend: Legend,
    sections: Vec<SectionFile>,
    /// What shows that it can be won. The rules do not look at it.
    pub proof: Option<Proof>,
}

impl<Proof: Serialize + DeserializeOwned> Document for StageFile<Proof> {
    const KIND: &'static str = "stage";
    const VERSION: u32 = 1;
    const MOST_VALUES: usize = arena_documents::MAX_VALUES;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SectionFile {
    theme: Option<Caseless<Theme>>,
    backdrop: Option<Caseless<Theme>>,
    tune: Option<Caseless<Tune>>,
    dark: Option<bool>,
    rain: Option<bool>,
    exit: Option<Caseless<Direction>>,
    arrival: Option<u16>,
    size: Option<Pair>,
    grid: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    back: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    front: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    secret: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ramps: Vec<RampEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    entrances: Vec<EntranceEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    elements: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Legend::is_empty")]
    legend: Legend,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RampEntry {
    at: Pair,
    width: u8,
    height: u8,
    rise: Caseless<Rise>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntranceEntry {
    number: u16,
    at: Pair,
}

impl Serialize for Stage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StageFile::<()>::of(self).serialize(serializer)
    }
}

/// It is within the limits of size, but may have other [flaws](Stage::flaws).
impl<'de> Deserialize<'de> for Stage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StageFile::<()>::deserialize(deserializer)?.read().map_err(de::Error::custom)
    }
}
