//! The colour and emblem that a side fights under.

use arena_tactics_art as art;
use arena_tactics_rules::{Level, Side};
use egui::Color32;

const MONSTERS: Color32 = Color32::from_rgb(70, 220, 175);

/// What a side fights under. Monsters have their own, whichever place in the order they take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Banner {
    /// That of a team.
    Team(Side),
    /// That of a map's monsters.
    Monsters,
}

impl Banner {
    /// That of a side in a match.
    pub fn of(level: &Level, side: Side) -> Self {
        if level.monsters() == Some(side) { Self::Monsters } else { Self::Team(side) }
    }
}

impl From<Side> for Banner {
    fn from(side: Side) -> Self {
        Self::Team(side)
    }
}

/// The colour of a team's [`Side`], or of a [`Banner`].
pub fn side_colour(banner: impl Into<Banner>) -> Color32 {
    let Banner::Team(side) = banner.into() else { return MONSTERS };
    let [red, green, blue] = art::SIDE_COLOURS[side.index()];
    Color32::from_rgb(red, green, blue)
}

/// The sprite of an emblem, which is to be tinted with [`side_colour`].
pub fn emblem(banner: impl Into<Banner>) -> &'static str {
    match banner.into() {
        Banner::Team(side) => ["emblem/0", "emblem/1", "emblem/2", "emblem/3"][side.index()],
        Banner::Monsters => "emblem/monsters",
    }
}
