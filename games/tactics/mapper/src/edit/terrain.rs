//! Painting the ground.

use std::collections::BTreeSet;

use arena_hex::{Board, Hex, Passage, trace};
use arena_tactics_rules::{Id, Map};

use super::Symmetry;

/// Gives a terrain to some hexes and their twins.
pub fn paint(map: &mut Map, hexes: impl IntoIterator<Item = Hex>, terrain: Id, symmetry: Symmetry) {
    let size = map.size();
    for hex in hexes {
        symmetry.images(size, hex).for_each(|image| map.set(image, terrain));
    }
}

/// The hexes that a round brush covers on its way between two others. They have no gap.
pub fn stroke(from: Hex, to: Hex, radius: u8) -> BTreeSet<Hex> {
    // Between two hexes it takes the upper, or along the top of the map the one that is there.
    let spine = trace(from, to).map(|passage| match passage {
        Passage::Edge(upper, lower) if upper.y() < 0 => lower,
        Passage::Crossed(hex) | Passage::Edge(hex, _) => hex,
    });
    // A line clips the corners of hexes that it does not need, which would make a road lumpy.
    let mut thin: Vec<Hex> = Vec::new();
    for hex in spine {
        if matches!(thin[..], [.., before, _] if before.distance(hex) == 1) {
            thin.pop();
        }
        thin.push(hex);
    }
    thin.into_iter().flat_map(|hex| hex.area(radius)).collect()
}

/// Every hex that is joined to `origin` by its own terrain.
pub fn region(map: &Map, origin: Hex) -> Vec<Hex> {
    let Some(terrain) = map.terrain(origin) else { return Vec::new() };
    let mut is_untried = Board::filled(map.size(), true);
    let (mut found, mut waiting) = (Vec::new(), vec![origin]);
    while let Some(hex) = waiting.pop() {
        if is_untried.get(hex) == Some(&true) && map.terrain(hex) == Some(terrain) {
            is_untried.set(hex, false);
            found.push(hex);
            waiting.extend(hex.neighbours());
        }
    }
    found
}
