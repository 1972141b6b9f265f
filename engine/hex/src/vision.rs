//! Everything that one hex sees.
//!
//! Each line is summed for all six sextants at once, which the compiler turns into vector code, and
//! no branch depends on the terrain.

use crate::sextants::{End, LANES, Lanes, SEXTANTS, places_before};
use crate::{Hex, MAX_RADIUS};

/// The hexes whose distance plus obstruction from an origin is within a radius.
#[derive(Clone, Debug)]
pub struct FieldOfView {
    origin: Hex,
    /// For each place of a sextant.
    blocking: Vec<Lanes>,
    /// Distance plus obstruction, for each line.
    depths: Vec<Lanes>,
    /// Only the first `count` belong to the last look.
    seen: Vec<End>,
    count: usize,
}

impl Default for FieldOfView {
    fn default() -> Self {
        let (blocking, depths, seen, count) = Default::default();
        Self { origin: Hex::ORIGIN, blocking, depths, seen, count }
    }
}

impl FieldOfView {
    /// Looks around from `origin`, as far as `radius` or [`MAX_RADIUS`].
    pub fn look(&mut self, origin: Hex, radius: u8, blocking: impl Fn(Hex) -> u8) {
        let radius = radius.min(MAX_RADIUS);
        // The last ring hides nothing.
        self.blocking.resize(places_before(radius.into()), [0; LANES]);
        for (values, offsets) in self.blocking.iter_mut().zip(&SEXTANTS.places) {
            for (value, offset) in values.iter_mut().zip(offsets) {
                *value = blocking(origin + *offset).into();
            }
        }
        self.origin = origin;
        self.sift(radius);
    }

    /// The visible hexes, nearest first, each with its distance plus obstruction. A wall is seen,
    /// so these can include hexes just off the board.
    #[inline]
    pub fn visible(&self) -> impl Iterator<Item = (Hex, u8)> {
        let (origin, depths) = (self.origin, self.depths.as_flattened());
        let depth = |end: &End| depths.get(usize::from(end.lane)).map_or(0, |depth| *depth as u8);
        self.seen[..self.count].iter().map(move |end| (origin + end.offset(), depth(end)))
    }

    fn sift(&mut self, radius: u8) {
        let in_a_sextant = usize::from(radius) * usize::from(radius + 1) / 2;
        self.depths.resize(1 + in_a_sextant, [0; LANES]);
        for (depths, line) in self.depths.iter_mut().zip(&SEXTANTS.lines) {
            line.measure(&self.blocking, depths);
        }

        self.seen.resize(1 + 6 * in_a_sextant, End::default());
        let (depths, seen, mut count) = (self.depths.as_flattened(), self.seen.as_mut_slice(), 0);
        for &end in &SEXTANTS.ends[..seen.len()] {
            // A hidden hex is written too, and then written over.
            seen[count] = end;
            count += usize::from(depths[usize::from(end.lane)] <= radius.into());
        }
        self.count = count;
    }
}
