//! Starts for a map that marks too few.

use arena_hex::{Board, Hex};
use arena_tactics_rules::Map;

use crate::legend::costs;

/// One more start for a map with fewer than two: the longest walk from the one that it has, or an
/// end of its largest stretch of ground.
pub(super) fn another(map: &Map) -> Option<Hex> {
    let mut ground = costs(map).map(Option::is_some);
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
