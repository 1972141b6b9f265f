//! What has been done in one stage.

use std::collections::BTreeSet;
use std::iter::Sum;

use arena_kit::Run;
use arena_platformer_rules::{Game, Level};
use serde::{Deserialize, Serialize};

/// The best time in a stage, and all that has been carried to its goal. Finds are numbered from 0
/// among those of their kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The time.
    pub ticks: u32,
    /// The blossoms.
    #[serde(default)]
    pub blossoms: BTreeSet<u32>,
    /// The amber.
    #[serde(default)]
    pub amber: BTreeSet<u32>,
    /// The groups of false walls.
    #[serde(default)]
    pub secrets: BTreeSet<u32>,
}

impl Record {
    /// What one run did.
    pub fn of(run: &Run<Game>) -> Self {
        let (level, game) = (&run.setup().level, run.state());
        let found = |elements: &[u32]| {
            let numbered = (0..).zip(elements);
            numbered.filter(|(_, element)| game.found.has(**element)).map(|it| it.0).collect()
        };
        Self {
            ticks: run.ticks(),
            blossoms: found(level.blossoms()),
            amber: found(level.ambers()),
            secrets: (0..level.secrets()).filter(|secret| game.secrets.has(*secret)).collect(),
        }
    }

    /// Takes the better time, and the finds of both.
    pub fn merge(&mut self, other: &Self) {
        self.ticks = self.ticks.min(other.ticks);
        self.blossoms.extend(&other.blossoms);
        self.amber.extend(&other.amber);
        self.secrets.extend(&other.secrets);
    }

    /// Its finds, against all that a stage holds.
    pub fn haul(&self, level: &Level) -> Haul {
        let share =
            |found: &BTreeSet<u32>, all| Share { found: found.range(..all).count() as u32, all };
        Haul {
            blossoms: share(&self.blossoms, level.blossoms().len() as u32),
            amber: share(&self.amber, level.ambers().len() as u32),
            secrets: share(&self.secrets, level.secrets()),
        }
    }
}

/// How many of something have been found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many have been.
    pub found: u32,
    /// How many could be.
    pub all: u32,
}

/// How much has been found in some stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "as in a `Record`")]
pub struct Haul {
    pub blossoms: Share,
    pub amber: Share,
    pub secrets: Share,
}

impl Sum for Haul {
    fn sum<I: Iterator<Item = Self>>(hauls: I) -> Self {
        let add = |a: Share, b: Share| Share { found: a.found + b.found, all: a.all + b.all };
        hauls.fold(Self::default(), |a, b| Self {
            blossoms: add(a.blossoms, b.blossoms),
            amber: add(a.amber, b.amber),
            secrets: add(a.secrets, b.secrets),
        })
    }
}
