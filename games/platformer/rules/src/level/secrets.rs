//! Which false walls belong together.

use std::num::NonZeroU32;

use arena_tiles::{Cell, Direction, Grid};

use crate::Cover;

/// For each cell of false wall, one more than the number of its group.
#[derive(Debug)]
pub(super) struct Secrets(Grid<Option<NonZeroU32>>);

impl Secrets {
    /// Numbers the groups on from `count`, which it raises.
    pub fn new(covers: &Grid<Cover>, count: &mut u32) -> Self {
        let mut groups = Grid::<Option<NonZeroU32>>::new(covers.size());
        let is_new = |groups: &Grid<Option<_>>, cell| {
            covers.get(cell) == Cover::FalseWall && groups.get(cell).is_none()
        };
        for first in covers.size().rect().cells() {
            if !is_new(&groups, first) {
                continue;
            }
            *count += 1;
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if is_new(&groups, cell) {
                    groups.set(cell, NonZeroU32::new(*count));
                    waiting.extend(Direction::ALL.map(|it| cell.offset(it.step().x, it.step().y)));
                }
            }
        }
        Self(groups)
    }

    pub fn at(&self, cell: Cell) -> Option<u32> {
        self.0.get(cell).map(|group| group.get() - 1)
    }
}
