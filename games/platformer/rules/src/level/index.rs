//! Finding the elements near a place.

use std::collections::BTreeMap;

use arena_tiles::{CELL, Rect, Size};

/// The side of the smallest buckets, in pixels.
const SMALLEST: i32 = 16 * CELL;
/// Each tier's buckets are so many times as wide as those of the tier before.
const GROWTH: i32 = 4;

/// Boxes in square buckets. A large box goes in a tier of larger buckets, so none is listed more
/// than four times.
#[derive(Debug)]
pub struct BoxIndex<T> {
    bounds: Rect,
    /// By the side of their buckets.
    tiers: BTreeMap<i32, Buckets<T>>,
}

type Buckets<T> = BTreeMap<(i32, i32), Vec<(T, Rect)>>;

impl<T: Copy + Ord> BoxIndex<T> {
    /// Of boxes, each with its label, in a section of this size.
    pub fn new(size: Size, boxes: impl Iterator<Item = (T, Rect)>) -> Self {
        let mut index = Self { bounds: size.rect(), tiers: BTreeMap::new() };
        for (label, rect) in boxes {
            let mut side = SMALLEST;
            while side < rect.width.max(rect.height) {
                side *= GROWTH;
            }
            for bucket in buckets(index.bounds, rect, side) {
                index.tiers.entry(side).or_default().entry(bucket).or_default().push((label, rect));
            }
        }
        index
    }

    /// The labels of the boxes that overlap one, in order.
    pub fn overlapping(&self, rect: Rect) -> Vec<T> {
        let near = self.tiers.iter().flat_map(|(&side, tier)| {
            buckets(self.bounds, rect, side).filter_map(|bucket| tier.get(&bucket)).flatten()
        });
        let mut found = Vec::from_iter(near.filter(|it| it.1.overlaps(rect)).map(|it| it.0));
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// The buckets that a box overlaps. What lies beyond an edge counts as at that edge.
fn buckets(bounds: Rect, rect: Rect, side: i32) -> impl Iterator<Item = (i32, i32)> {
    let span =
        |from: i32, to: i32, limit: i32| from.clamp(0, limit) / side..=to.clamp(0, limit) / side;
    let columns = span(rect.x, rect.right(), bounds.width);
    span(rect.y, rect.bottom(), bounds.height)
        .flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

#[cfg(test)]
mod tests {
    use arena_tiles::Cell;

    use super::*;

    #[test]
    fn a_vast_box_is_listed_at_most_four_times_and_found_all_over() {
        let vast = Cell::new(3, 3).span(1990, 1990);
        let index = BoxIndex::new(Size::new(2000, 2000).unwrap(), [('v', vast)].into_iter());
        assert!(index.tiers.values().flat_map(Buckets::values).flatten().count() <= 4);
        let found = [1, 3, 1000, 1992].map(|it| index.overlapping(Cell::new(it, it).rect()).len());
        assert_eq!(found, [0, 1, 1, 1]);
    }
}
