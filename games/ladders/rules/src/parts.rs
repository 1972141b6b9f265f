//! What a screen is built of: girders, ladders and lifts.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// How far past an end the middle of the hero or of a barrel is still held up.
const OVERHANG: i32 = 6;

/// A platform, level or sloped. It holds up what is on it, and stops nothing from below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Girder {
    /// The x of its left end.
    pub left: i32,
    /// The x of its right end.
    pub right: i32,
    /// The y of its surface at the left end.
    pub top: i32,
    /// How much lower the right end is.
    #[serde(default)]
    pub drop: i32,
}

impl Girder {
    /// From its surface to its underside.
    pub const THICKNESS: i32 = 15;

    /// The y of its surface at `x`, or at the nearer end.
    pub fn top_at(self, x: i32) -> i32 {
        let length = self.right - self.left;
        self.top + self.drop * (x - self.left).clamp(0, length) / length
    }

    /// Its corners, clockwise from the top-left.
    pub fn corners(self) -> [Point; 4] {
        let Self { left, right, top, drop } = self;
        let under = top + Self::THICKNESS;
        [[left, top], [right, top + drop], [right, under + drop], [left, under]].map(Point::from)
    }

    /// The y at which it holds up something whose middle is at `x`, if it does.
    pub(crate) fn support(self, x: i32) -> Option<i32> {
        (self.left - OVERHANG..=self.right + OVERHANG).contains(&x).then(|| self.top_at(x))
    }
}

/// A ladder from the surface of one girder to that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    /// Its left edge.
    pub x: i32,
    /// The y of its upper end.
    pub top: i32,
    /// The y of its lower end.
    pub bottom: i32,
    /// Whether its middle third is missing, which stops the hero but not a barrel.
    #[serde(default)]
    pub broken: bool,
}

impl Ladder {
    /// From rail to rail.
    pub const WIDTH: i32 = 20;

    /// What there is of it: one piece, or two if it is broken.
    pub fn pieces(self) -> impl Iterator<Item = Rect> {
        self.spans().map(move |span| {
            Rect::new(Point::new(self.x, *span.start()), Self::WIDTH, span.end() - span.start())
        })
    }

    /// Its rungs, from the top.
    pub fn rungs(self) -> impl Iterator<Item = Rect> {
        let heights = (self.top..self.bottom).step_by(10);
        heights
            .filter(move |y| self.spans().any(|span| span.contains(y)))
            .map(move |y| Rect::new(Point::new(self.x, y), Self::WIDTH, 2))
    }

    /// The heights that feet can be at on each piece.
    pub(crate) fn spans(self) -> impl Iterator<Item = RangeInclusive<i32>> {
        let Self { top, bottom, broken, .. } = self;
        let stub = if broken { (bottom - top) / 3 } else { bottom - top };
        [top..=top + stub, bottom - stub..=bottom].into_iter().take(1 + usize::from(broken))
    }
}

/// A platform that goes to and fro at a pixel a tick, and rests at each end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lift {
    /// Its top-left when the screen begins.
    pub from: Point,
    /// Its top-left at the other end.
    pub to: Point,
    /// From left to right.
    pub width: i32,
}

impl Lift {
    /// From its surface to its underside.
    pub const THICKNESS: i32 = 10;
    /// The ticks that it rests for.
    pub const REST: u32 = 60;

    /// Where it is at a stage's [`clock`](crate::Stage::clock).
    pub fn rect(self, clock: u32) -> Rect {
        let Self { from, to, width } = self;
        let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
        let leg = Self::REST + length;
        let gone = (clock % leg).saturating_sub(Self::REST);
        let gone = if (clock / leg).is_multiple_of(2) { gone } else { length - gone };
        let along = |from: i32, to: i32| from + (to - from) * gone as i32 / length as i32;
        Rect::new(Point::new(along(from.x, to.x), along(from.y, to.y)), width, Self::THICKNESS)
    }

    /// The girder that it is for the moment.
    pub(crate) fn girder(self, clock: u32) -> Girder {
        let Rect { x, y, width, .. } = self.rect(clock);
        Girder { left: x, right: x + width, top: y, drop: 0 }
    }
}
