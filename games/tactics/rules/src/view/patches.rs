//! What the hexes with conjured terrain do, worked out once, as sight and walking ask so often.

use std::collections::BTreeMap;

use arena_hex::Hex;

use crate::{Id, Level, Terrain};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Patches {
    terrains: BTreeMap<Hex, Terrain>,
    /// The [`bit`] of each of those hexes, which spares most others a search among them.
    bits: u64,
}

impl Patches {
    /// Covers the ground of a hex with a terrain, in place of any that did.
    pub fn lay(&mut self, level: &Level, hex: Hex, terrain: Id) {
        let ground = level.terrain(hex);
        let covered = level.content().terrains.get(&terrain).map_or(ground, |over| Terrain {
            cost: ground.cost.zip(over.cost).map(|(ground, over)| ground.max(over)),
            blocking: ground.blocking.max(over.blocking),
            concealment: ground.concealment.max(over.concealment),
            cover: ground.cover.max(over.cover),
            ..ground
        });
        self.terrains.insert(hex, covered);
        self.bits |= bit(hex);
    }

    #[inline]
    pub fn get(&self, hex: Hex) -> Option<Terrain> {
        if self.bits == 0 || self.bits & bit(hex) == 0 { None } else { self.search(hex) }
    }

    /// Out of line, to keep the loops that ask for terrain small.
    #[inline(never)]
    fn search(&self, hex: Hex) -> Option<Terrain> {
        self.terrains.get(&hex).copied()
    }
}

/// One of 64 bits. No two hexes within a square of eight by eight have the same.
#[inline]
fn bit(hex: Hex) -> u64 {
    1 << (8 * (hex.row() & 7) + (hex.x() & 7))
}
