//! Maps from The Battle for Wesnoth.
//!
//! A `.map` file has a row of comma-separated cells on each line. Without its outer ring, which is
//! scenery, that grid is exactly the storage matrix of a board.

mod code;
mod grid;
mod starts;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use arena_documents::{Error, Source};
use arena_hex::Hex;
use arena_tactics_rules::{Map, is_unprintable};

use crate::map::{MAX_NAME, paint};
use grid::Grid;

/// A converted map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The map, named after its file.
    pub map: Map,
    /// What had to be guessed or left out.
    pub warnings: Vec<Warning>,
}

/// Something that did not convert exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Warning {
    /// A code that has no class became open ground, on so many hexes.
    UnknownCode { code: String, first: Hex, hexes: usize },
    /// A start was left out, as it is in the outer ring or repeats a side or a hex.
    StartIgnored { side: u32, hex: Hex },
    /// A start was added, as the map had fewer than two.
    StartAdded(Hex),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = |hex: &Hex| format!("{hex} ({},{} in Wesnoth)", hex.x() + 1, hex.row() + 1);
        match self {
            Self::UnknownCode { code, first, hexes } => {
                write!(f, "unknown terrain `{code}` at {}", place(first))?;
                if *hexes > 1 {
                    write!(f, " and {} more", hexes - 1)?;
                }
                f.write_str(" is imported as open ground")
            }
            Self::StartIgnored { side, hex } => write!(
                f,
                "the start of side {side} at {} is left out: it is on the border, or repeats \
                 another start's side or hex",
                place(hex)
            ),
            Self::StartAdded(hex) => {
                write!(f, "the map has fewer than two starts, so one is added at {}", place(hex))
            }
        }
    }
}

/// Reads and converts a `.map` file.
pub fn import(path: &Path) -> Result<Import, Error> {
    convert(&Source::read(path)?)
}

/// Converts the text of a `.map` file.
pub fn convert(source: &Source) -> Result<Import, Error> {
    if let Ok(kind) = source.kind() {
        return Err(source.error(format!("this is already an arena-{kind} file")));
    }
    let grid = Grid::read(source)?;
    let (terrains, mut warnings) = terrains(&grid);
    let mut map = paint(&name_of(source), grid.size, &terrains);
    map.starts = starts::marked(&grid, &mut warnings);
    while map.starts.len() < 2 {
        let start = starts::another(&map)
            .ok_or_else(|| source.error("the map has no ground for two sides to start on"))?;
        map.starts.push(start);
        warnings.push(Warning::StartAdded(start));
    }
    Ok(Import { map, warnings })
}

/// Tells someone who opens a Wesnoth map as one of ours what to do instead.
pub(crate) fn refuse(source: &Source) -> Result<(), Error> {
    if Grid::is_opening(source.text()) && source.kind().is_err() {
        Err(source.error("this is a Wesnoth map; convert it with `arena import FILE -o MAP.toml`"))
    } else {
        Ok(())
    }
}

/// The terrain of every hex, row by row, and a warning for each unknown code.
fn terrains(grid: &Grid) -> (Vec<&'static str>, Vec<Warning>) {
    let mut unknown = BTreeMap::new();
    let playable = grid.cells.iter().filter(|cell| grid.size.contains(cell.hex));
    let terrains = playable.map(|cell| {
        cell.code.terrain().unwrap_or_else(|| {
            unknown.entry(cell.code).or_insert((cell.hex, 0)).1 += 1;
            "open"
        })
    });
    let terrains = terrains.collect();
    let warnings = (unknown.into_iter()).map(|(code, (first, hexes))| Warning::UnknownCode {
        code: code.to_string(),
        first,
        hexes,
    });
    (terrains, warnings.collect())
}

fn name_of(source: &Source) -> String {
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let name: String =
        stem.trim().chars().filter(|it| !is_unprintable(*it)).take(MAX_NAME).collect();
    if name.trim().is_empty() { "Imported map".to_owned() } else { name }
}
