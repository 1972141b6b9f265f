//! What an import had to guess or leave out.

use std::fmt;

use arena_hex::Hex;

/// Something that did not convert exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Warning {
    /// A Wesnoth code that has no class became open ground, on so many hexes.
    UnknownCode { code: String, first: Hex, hexes: usize },
    /// A Wesnoth start was left out, as it is in the outer ring or repeats a side or a hex.
    StartIgnored { side: u32, hex: Hex },
    /// A Tiled tile names no terrain, on so many hexes. `class` is what it says instead, if anything.
    UnknownTile { tileset: String, tile: u32, class: String, first: Hex, hexes: usize },
    /// The Tiled object of this id was left out, as it is off the map or on another start.
    ObjectIgnored(u32),
    /// A start was added, as the map had fewer than two.
    StartAdded(Hex),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = |hex: &Hex| format!("{hex} ({},{} in Wesnoth)", hex.x() + 1, hex.row() + 1);
        let more = |hexes: &usize| match hexes {
            0 | 1 => String::new(),
            _ => format!(" and {} more", hexes - 1),
        };
        match self {
            Self::UnknownCode { code, first, hexes } => write!(
                f,
                "unknown terrain `{code}` at {}{} is imported as open ground",
                place(first),
                more(hexes)
            ),
            Self::StartIgnored { side, hex } => write!(
                f,
                "the start of side {side} at {} is left out: it is on the border, or repeats \
                 another start's side or hex",
                place(hex)
            ),
            Self::UnknownTile { tileset, tile, class, first, hexes } => {
                write!(f, "tile {tile} of {tileset:?} at {first}{} ", more(hexes))?;
                match class.as_str() {
                    "" => f.write_str("has no class or `terrain` property")?,
                    class => write!(f, "has the unknown terrain {class:?}")?,
                }
                f.write_str(", so it is open ground unless a layer below gives a terrain")
            }
            Self::ObjectIgnored(id) => {
                write!(f, "object {id} is left out: it is off the map, or on another start")
            }
            Self::StartAdded(hex) => {
                write!(f, "the map has fewer than two starts, so one is added at {hex}")
            }
        }
    }
}
