//! Where the sides of an imported map start.

use std::collections::BTreeMap;

use arena_hex::{Board, Hex};
use arena_tactics_rules::Map;

use super::Warning;
use super::grid::Grid;
use crate::terrain_at;

/// The starts that the file marks, in order of side number.
pub(super) fn marked(grid: &Grid, warnings: &mut Vec<Warning>) -> Vec<Hex> {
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

/// One more start for a map with fewer than two: the longest walk from the one that it has, or an
/// end of its largest stretch of ground.
pub(super) fn another(map: &Map) -> Option<Hex> {
    let walkable = |hex| terrain_at(map, hex).is_some_and(|terrain| terrain.cost.is_some());
    let mut ground = Board::from_fn(map.size(), walkable);
    let joined = map.starts.first().map(|start| claim(*start, &mut ground));
    let stretch = joined.filter(|stretch| stretch.len() > 1).or_else(|| {
        let stretches = map.size().hexes().map(|hex| claim(hex, &mut ground));
        stretches.max_by_key(Vec::len)
    });
    stretch?.last().copied()
}

/// Takes out of `ground` all that can be walked to from `from`, and returns it, nearest first.
fn claim(from: Hex, ground: &mut Board<bool>) -> Vec<Hex> {
    let mut take = |hex: &Hex| {
        let free = ground.get(*hex) == Some(&true);
        ground.set(*hex, false);
        free
    };
    let mut found = Vec::from_iter(Some(from).filter(&mut take));
    let mut done = 0;
    while let Some(hex) = found.get(done) {
        found.extend(hex.neighbours().into_iter().filter(&mut take));
        done += 1;
    }
    found
}
