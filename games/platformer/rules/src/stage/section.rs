//! One continuous place.

use arena_tiles::{Cell, Direction, Grid, Ramp, Size, Tile};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Element;

/// The look of a world.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    /// Turf and orchards.
    #[default]
    Meadow,
    /// Rock and crystal.
    Caves,
    /// Snow and pines.
    Peaks,
    /// Iron and lava.
    Foundry,
}

/// The music of a section.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[allow(missing_docs, reason = "each is named for where it plays")]
pub enum Tune {
    #[default]
    Meadow,
    Caves,
    Peaks,
    Foundry,
    Boss,
}

impl From<Theme> for Tune {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => Self::Meadow,
            Theme::Caves => Self::Caves,
            Theme::Peaks => Self::Peaks,
            Theme::Foundry => Self::Foundry,
        }
    }
}

/// A tile that is only seen, behind the actors or in front of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scenery {
    /// Nothing.
    #[default]
    None,
    /// The inside of the ground, which joins with walls.
    Earth,
    /// A dim wall.
    Masonry,
    /// A trunk or pillar, as under a ledge.
    Post,
    /// Sways.
    Plant,
    /// Falling water, or lava.
    Fall,
    /// Flickers, and lights the dark.
    Torch,
}

/// A tile that hides what is in its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cover {
    /// Nothing.
    #[default]
    None,
    /// Looks like a wall. Each joined group is a secret, and fades while the hero is in it.
    FalseWall,
    /// Never clears.
    Fog,
}

/// A place where the hero appears, standing on the bottom of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entrance {
    /// What doors call it. No other entrance of the stage has the same.
    pub number: u16,
    /// Where it is.
    pub at: Cell,
}

/// Layers of tiles, all of one size, and what stands among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// Walls and one-way floors.
    pub ground: Grid<Tile>,
    /// Drawn behind the ground.
    pub back: Grid<Scenery>,
    /// Drawn in front of the actors.
    pub front: Grid<Scenery>,
    /// Drawn in front of everything.
    pub secret: Grid<Cover>,
    /// Sloping floors.
    pub ramps: Vec<Ramp>,
    /// Where the hero may appear.
    pub entrances: Vec<Entrance>,
    /// The entrance that the exit of the section before leads to; the lowest if there is none.
    pub arrival: Option<u16>,
    /// The edge that leads to the next section.
    pub exit: Option<Direction>,
    /// All that moves or acts.
    pub elements: Vec<Element>,
    /// How the tiles look.
    pub theme: Theme,
    /// What is in the distance.
    pub backdrop: Theme,
    /// What is heard.
    pub tune: Tune,
    /// Whether only what is near a light is seen.
    pub dark: bool,
    /// Whether it rains, which is only seen.
    pub rain: bool,
}

impl Section {
    /// An empty meadow.
    pub fn new(size: Size) -> Self {
        Self {
            ground: Grid::new(size),
            back: Grid::new(size),
            front: Grid::new(size),
            secret: Grid::new(size),
            ramps: Vec::new(),
            entrances: Vec::new(),
            arrival: None,
            exit: None,
            elements: Vec::new(),
            theme: Theme::default(),
            backdrop: Theme::default(),
            tune: Tune::default(),
            dark: false,
            rain: false,
        }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// The entrance that the section before leads to. With none of its own, that is the start.
    pub fn way_in(&self) -> u16 {
        self.arrival.or(self.entrances.iter().map(|it| it.number).min()).unwrap_or(0)
    }
}
