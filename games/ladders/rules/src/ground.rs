//! What there is to stand on at one moment.

use std::ops::RangeInclusive;

use crate::{Girder, Point, Screen};

/// The greatest rise or dip that feet and barrels follow.
const STEP: i32 = 4;

/// Some surfaces. Every question is about the point at the middle of something's underside.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub screen: &'a Screen,
    /// The clock that places the lifts, if they count.
    clock: Option<u32>,
}

impl<'a> Ground<'a> {
    /// The girders alone.
    pub fn fixed(screen: &'a Screen) -> Self {
        Self { screen, clock: None }
    }

    /// The girders, and the lifts as they are at `clock`.
    pub fn at(screen: &'a Screen, clock: u32) -> Self {
        Self { screen, clock: Some(clock) }
    }

    /// Whether a surface is exactly there.
    pub fn holds(self, foot: Point) -> bool {
        self.level_near(foot) == Some(foot.y)
    }

    /// The y of the nearest surface within a step.
    pub fn level_near(self, foot: Point) -> Option<i32> {
        let levels = self.surfaces(foot.x, foot.y - STEP..=foot.y + STEP).map(|(y, _)| y);
        levels.min_by_key(|y| y.abs_diff(foot.y))
    }

    /// The first surface that a fall of `depth` meets, and its y there.
    pub fn below(self, foot: Point, depth: i32) -> Option<(i32, Girder)> {
        self.surfaces(foot.x, foot.y..=foot.y + depth).min_by_key(|(y, _)| *y)
    }

    /// How far a lift has just carried what was at `foot` a tick ago. A girder holds it back.
    pub fn carriage(self, foot: Point) -> Option<Point> {
        let clock = self.clock?;
        let mut moves = self.screen.lifts.iter().map(|it| (it.girder(clock - 1), it.girder(clock)));
        let (was, is) = moves.find(|(was, _)| was.support(foot.x) == Some(foot.y))?;
        let is_free = !Self::fixed(self.screen).holds(foot);
        is_free.then_some(Point::new(is.left - was.left, is.top - was.top))
    }

    fn surfaces(self, x: i32, heights: RangeInclusive<i32>) -> impl Iterator<Item = (i32, Girder)> {
        let lifts = self.screen.lifts.iter().filter_map(move |it| Some(it.girder(self.clock?)));
        let girders = self.screen.girders.iter().copied().chain(lifts);
        girders
            .filter_map(move |girder| Some((girder.support(x)?, girder)))
            .filter(move |(y, _)| heights.contains(y))
    }
}
