//! The terrains that a map may hold, and the character that stands for each.

use std::num::NonZeroU8;

use arena_hex::{Board, Hex};
use arena_tactics_rules::{Content, Id, Map, Terrain};

/// Each character of a map's rows, with its terrain. Stored maps rely on these never changing.
pub const LEGEND: [(char, &str); 16] = [
    ('.', "open"),
    ('=', "road"),
    (':', "rough"),
    ('*', "bush"),
    ('F', "forest"),
    ('H', "hill"),
    ('M', "mountain"),
    ('~', "shallows"),
    ('S', "swamp"),
    ('R', "ruin"),
    ('V', "village"),
    ('C', "castle"),
    ('K', "keep"),
    ('D', "deep"),
    ('X', "chasm"),
    ('#', "wall"),
];

/// What a hex does under the built-in content, unless it is off the map.
pub fn terrain_at(map: &Map, hex: Hex) -> Option<&'static Terrain> {
    Content::built_in().terrains.get(map.terrain(hex)?)
}

/// What it costs to step into each hex that can be walked on.
pub(crate) fn costs(map: &Map) -> Board<Option<NonZeroU8>> {
    Board::from_fn(map.size(), |hex| terrain_at(map, hex)?.cost)
}

/// The terrain that a character stands for, in either letter case.
pub(crate) fn terrain_of(symbol: char) -> Option<&'static str> {
    LEGEND.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol)).map(|(_, name)| *name)
}

/// The character that stands for a terrain.
pub(crate) fn symbol_of(terrain: &str) -> Option<char> {
    LEGEND.iter().find(|(_, name)| *name == terrain).map(|(symbol, _)| *symbol)
}

/// The id of a name that is written in this crate.
pub(crate) fn id(name: &'static str) -> Id {
    Id::new(name).expect("it is a plain name")
}
