//! Maps from The Battle for Wesnoth.
//!
//! A `.map` file has a row of comma-separated cells on each line. Without its outer ring, which is
//! scenery, that grid is exactly the storage matrix of a board.

mod code;
mod grid;

use std::collections::BTreeMap;

use arena_documents::{Error, Source};
use arena_hex::Hex;

use crate::map::paint;
use crate::{Import, Warning};
use grid::Grid;

/// Converts the text of a `.map` file.
pub fn convert(source: &Source) -> Result<Import, Error> {
    if let Ok(kind) = source.kind() {
        return Err(source.error(format!("this is already an arena-{kind} file")));
    }
    let grid = Grid::read(source)?;
    let (terrains, mut warnings) = terrains(&grid);
    let mut map = paint("", grid.size, &terrains);
    map.starts = marked(&grid, &mut warnings);
    Import::finish(source, map, warnings)
}

/// Whether a file opens as a Wesnoth map does.
pub(crate) fn is_map(source: &Source) -> bool {
    Grid::is_opening(source.text()) && source.kind().is_err()
}

/// The starts that the file marks, in order of side number.
fn marked(grid: &Grid, warnings: &mut Vec<Warning>) -> Vec<Hex> {
    let mut starts = BTreeMap::new();
    for cell in &grid.cells {
        let (hex, mut free) = (cell.hex, grid.size.contains(cell.hex));
        for side in cell.sides() {
            if free && !starts.contains_key(&side) {
                starts.insert(side, hex);
                free = false;
            } else {
                warnings.push(Warning::StartIgnored { side, hex });
            }
        }
    }
    starts.into_values().collect()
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
