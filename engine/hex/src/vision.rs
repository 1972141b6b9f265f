//! Everything that one hex sees, from precomputed shadows.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::{Hex, Passage, trace};

/// The furthest anyone sees.
pub const MAX_RADIUS: u8 = 30;

/// Lines are the same wherever they start, so they are traced once, from the origin.
/// Hexes are numbered nearest first, which makes every smaller radius a prefix of each list.
struct Shadows {
    offsets: Vec<Hex>,
    distances: Vec<u8>,
    /// For each hex, the hexes whose lines cross it.
    behind: Vec<Vec<u16>>,
    /// Each line's edge pairs, as the line's end and the two hexes.
    edges: Vec<[u16; 3]>,
}

static SHADOWS: LazyLock<Shadows> = LazyLock::new(|| {
    let offsets: Vec<Hex> = Hex::ORIGIN.area(MAX_RADIUS).collect();
    let numbers: BTreeMap<Hex, u16> = offsets.iter().copied().zip(0..).collect();
    let mut behind = vec![Vec::new(); offsets.len()];
    let mut edges = Vec::new();
    for (end, &offset) in (0..).zip(&offsets) {
        for passage in trace(Hex::ORIGIN, offset).between() {
            match passage {
                Passage::Crossed(hex) => behind[usize::from(numbers[&hex])].push(end),
                Passage::Edge(one, other) => edges.push([end, numbers[&one], numbers[&other]]),
            }
        }
    }
    let distances = offsets.iter().map(|offset| offset.distance(Hex::ORIGIN) as u8).collect();
    Shadows { offsets, distances, behind, edges }
});

/// The hexes whose distance plus obstruction from an origin is within a radius.
#[derive(Clone, Debug)]
pub struct FieldOfView {
    origin: Hex,
    radius: u8,
    blocking: Vec<u8>,
    /// Distance plus obstruction, for each hex in the order of [`Shadows`].
    depths: Vec<u8>,
}

impl Default for FieldOfView {
    fn default() -> Self {
        Self { origin: Hex::ORIGIN, radius: 0, blocking: Vec::new(), depths: Vec::new() }
    }
}

impl FieldOfView {
    /// Looks around from `origin`, as far as `radius` or [`MAX_RADIUS`].
    pub fn look(&mut self, origin: Hex, radius: u8, blocking: impl Fn(Hex) -> u8) {
        let shadows = &*SHADOWS;
        (self.origin, self.radius) = (origin, radius.min(MAX_RADIUS));
        let count = 1 + 3 * usize::from(self.radius) * usize::from(self.radius + 1);

        self.blocking.clear();
        self.blocking.extend(shadows.offsets[..count].iter().map(|&at| blocking(origin + at)));
        self.depths.clear();
        self.depths.extend_from_slice(&shadows.distances[..count]);

        for (&value, behind) in self.blocking.iter().zip(&shadows.behind) {
            if value > 0 {
                for &end in behind {
                    let Some(depth) = self.depths.get_mut(usize::from(end)) else { break };
                    *depth = depth.saturating_add(value);
                }
            }
        }
        for edge in &shadows.edges {
            let [end, one, other] = edge.map(usize::from);
            let Some(depth) = self.depths.get_mut(end) else { break };
            *depth = depth.saturating_add(self.blocking[one].min(self.blocking[other]));
        }
    }

    /// The visible hexes, nearest first, each with its distance plus obstruction. A wall is seen,
    /// so these can include hexes just off the board.
    pub fn visible(&self) -> impl Iterator<Item = (Hex, u8)> {
        (SHADOWS.offsets.iter().zip(&self.depths))
            .filter(|(_, depth)| **depth <= self.radius)
            .map(|(&offset, &depth)| (self.origin + offset, depth))
    }
}
