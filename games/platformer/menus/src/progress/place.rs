//! The sixteen stages of the adventure, in order.

use std::fmt;

use arena_platformer_files::{WORLDS, built_in_stage};
use arena_platformer_rules::{Level, Theme};
use serde::{Deserialize, Serialize};

/// One stage of the adventure. It is written as world and stage, such as `2-3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Place(usize);

impl Place {
    /// The stages in a world.
    pub const IN_A_WORLD: usize = WORLDS[0].stages.len();
    /// The stages in all.
    pub const COUNT: usize = WORLDS.len() * Self::IN_A_WORLD;

    /// The one with so many before it, or else the last.
    pub fn after(stages: usize) -> Self {
        Self(stages.min(Self::COUNT - 1))
    }

    /// Each of them, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// How many come before it.
    pub fn index(self) -> usize {
        self.0
    }

    /// Its world, counted from 0.
    pub fn world(self) -> usize {
        self.0 / Self::IN_A_WORLD
    }

    /// How many come before it in its world.
    pub fn step(self) -> usize {
        self.0 % Self::IN_A_WORLD
    }

    /// The look of its world.
    pub fn theme(self) -> Theme {
        WORLDS[self.world()].theme
    }

    /// The stage itself.
    pub fn level(self) -> &'static Level {
        built_in_stage(WORLDS[self.world()].stages[self.step()])
            .expect("each world's stages are built in")
    }

    /// The first stage of its world.
    pub fn first_of_world(self) -> Self {
        Self(self.0 - self.step())
    }

    /// The stages of its world.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| other.world() == self.world())
    }

    /// The one so many further on, or back.
    pub fn moved(self, by: isize) -> Option<Self> {
        self.0.checked_add_signed(by).filter(|index| *index < Self::COUNT).map(Self)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.world() + 1, self.step() + 1)
    }
}

impl From<Place> for String {
    fn from(place: Place) -> Self {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let found = Self::all().find(|place| place.to_string() == text.trim());
        found.ok_or_else(|| format!("the stages are `1-1` to `{}`", Self::after(Self::COUNT)))
    }
}
