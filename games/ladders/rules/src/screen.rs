//! A screen, as data.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{Girder, Heading, Hero, Ladder, Lift, Point, Rect};

const CLASSIC: &str = include_str!("../screens/classic.toml");
const BUILT_IN: [&str; 5] = [
    include_str!("../screens/five-floors.toml"),
    include_str!("../screens/barrel-run.toml"),
    include_str!("../screens/the-hoist.toml"),
    include_str!("../screens/the-smithy.toml"),
    include_str!("../screens/the-cascade.toml"),
];

/// One screen: all that never changes while it is played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    /// Lower-case letters, digits and hyphens, by which a title is looked up in each language.
    pub name: String,
    /// The hero's top-left at the start.
    pub hero: Point,
    /// The captive's top-left.
    pub captive: Point,
    /// The kidnapper's top-left. He is scenery, and touching him does nothing.
    pub kidnapper: Point,
    /// The top-left of each hammer.
    #[serde(default)]
    pub hammers: Vec<Point>,
    /// What can be stood on.
    pub girders: Vec<Girder>,
    /// What can be climbed.
    #[serde(default)]
    pub ladders: Vec<Ladder>,
    /// What carries.
    #[serde(default)]
    pub lifts: Vec<Lift>,
    /// The enemies that are there from the start.
    #[serde(default)]
    pub patrols: Vec<Patrol>,
    /// What the kidnapper throws, if anything.
    pub barrels: Option<Barrels>,
}

/// An enemy that goes to and fro on the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patrol {
    /// Its centre at the start.
    pub at: Point,
    /// The x at which it turns right.
    pub left: i32,
    /// The x at which it turns left.
    pub right: i32,
    /// The way that it sets off.
    #[serde(default)]
    pub heading: Heading,
}

/// How the kidnapper throws barrels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrels {
    /// The ways that he throws them, in turn.
    pub headings: Vec<Heading>,
    /// The ticks between throws, at a pace of 100.
    pub every: u32,
    /// How often in a hundred a barrel takes a ladder that it comes to.
    pub ladder_chance: u32,
}

impl Screen {
    /// The width and height of the kidnapper.
    pub const KIDNAPPER_SIZE: i32 = 40;
    /// The width and height of a hammer that waits to be taken.
    pub const HAMMER_SIZE: i32 = 16;

    /// The screen of Classic. Arcade's first has the same name and floors, and other ladders.
    pub fn classic() -> Self {
        Self::parse(CLASSIC)
    }

    /// The screens of Arcade, in order.
    pub fn built_in() -> &'static [Self] {
        static SCREENS: LazyLock<[Screen; 5]> = LazyLock::new(|| BUILT_IN.map(Screen::parse));
        &*SCREENS
    }

    fn parse(built_in: &str) -> Self {
        toml::from_str(built_in).expect("a built-in screen is valid")
    }

    /// What the hero must overlap to win.
    pub fn captive_rect(&self) -> Rect {
        Rect::new(self.captive, Hero::WIDTH, Hero::HEIGHT)
    }

    /// Where the kidnapper stands.
    pub fn kidnapper_rect(&self) -> Rect {
        Rect::new(self.kidnapper, Self::KIDNAPPER_SIZE, Self::KIDNAPPER_SIZE)
    }
}
