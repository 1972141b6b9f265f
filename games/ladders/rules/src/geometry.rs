//! Points, rectangles and circles, in whole pixels.

use serde::{Deserialize, Serialize};

/// The width of the field.
pub const WIDTH: i32 = 640;
/// The height of the field.
pub const HEIGHT: i32 = 480;

/// A pixel, which a file writes as `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The pixel at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<[i32; 2]> for Point {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [i32; 2] {
    fn from(Point { x, y }: Point) -> Self {
        [x, y]
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// From left to right.
    pub width: i32,
    /// From top to bottom.
    pub height: i32,
}

impl Rect {
    /// The rectangle of this size with its top-left at `corner`.
    pub const fn new(corner: Point, width: i32, height: i32) -> Self {
        Self { x: corner.x, y: corner.y, width, height }
    }

    /// Whether the two share a pixel.
    pub fn overlaps(self, other: Self) -> bool {
        self.gap(other) < 0
    }

    /// Whether the two overlap, or meet at an edge or a corner.
    pub fn touches(self, other: Self) -> bool {
        self.gap(other) <= 0
    }

    fn gap(self, other: Self) -> i32 {
        let across = (self.x - other.x - other.width).max(other.x - self.x - self.width);
        let down = (self.y - other.y - other.height).max(other.y - self.y - self.height);
        across.max(down)
    }
}

/// A circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    /// Its middle.
    pub centre: Point,
    /// From the middle to the rim.
    pub radius: i32,
}

impl Circle {
    /// The square round it, which is what hits.
    pub fn bounds(self) -> Rect {
        let Self { centre, radius } = self;
        Rect::new(Point::new(centre.x - radius, centre.y - radius), 2 * radius, 2 * radius)
    }
}

/// The way that something faces or moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    /// Towards lower x.
    Left = -1,
    /// Towards higher x.
    #[default]
    Right = 1,
}

impl Heading {
    /// -1 for left and 1 for right.
    pub fn sign(self) -> i32 {
        self as i32
    }

    /// The way that a change of x goes, unless it is 0.
    pub(crate) fn of(change: i32) -> Option<Self> {
        (change != 0).then_some(if change < 0 { Self::Left } else { Self::Right })
    }

    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
