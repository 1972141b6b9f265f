//! Points and boxes, in whole pixels. x grows rightwards and y downwards.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use crate::{CELL, Cell};

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The origin, or no way at all.
    pub const ZERO: Self = Self::new(0, 0);

    /// So far right and so far down.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin, rounded down.
    pub fn length(self) -> i32 {
        (i64::from(self.x).pow(2) + i64::from(self.y).pow(2)).isqrt() as i32
    }

    /// So many parts of it, out of a whole that is not 0.
    pub fn share(self, parts: i32, whole: i32) -> Self {
        let share = |it: i32| (i64::from(it) * i64::from(parts) / i64::from(whole)) as i32;
        Self::new(share(self.x), share(self.y))
    }

    /// The cell that holds it.
    pub fn cell(self) -> Cell {
        // A shift rounds down, as `div_euclid` does, in one instruction.
        const _: () = assert!(CELL.count_ones() == 1);
        Cell::new(self.x >> CELL.ilog2(), self.y >> CELL.ilog2())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// One of the four ways along the grid.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Direction {
    /// Towards a smaller y.
    #[default]
    Up,
    /// Towards a larger x.
    Right,
    /// Towards a larger y.
    Down,
    /// Towards a smaller x.
    Left,
}

impl Direction {
    /// Clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Left for a negative number, and otherwise right.
    pub fn sideways(x: i32) -> Self {
        if x < 0 { Self::Left } else { Self::Right }
    }

    /// Up for a negative number, and otherwise down.
    pub fn upright(y: i32) -> Self {
        if y < 0 { Self::Up } else { Self::Down }
    }

    /// One pixel this way.
    pub fn step(self) -> Point {
        match self {
            Self::Up => Point::new(0, -1),
            Self::Right => Point::new(1, 0),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
        }
    }

    /// The other way.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A box. It holds its left and top edges, but not its right and bottom ones, so two boxes that
/// merely touch do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// In pixels.
    pub width: i32,
    /// In pixels.
    pub height: i32,
}

impl Rect {
    /// A box with its top-left corner at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// A box with the middle of its bottom at `feet`.
    pub const fn standing(feet: Point, width: i32, height: i32) -> Self {
        Self::new(feet.x - width / 2, feet.y - height, width, height)
    }

    /// A box round a point.
    pub const fn centred(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The first column to its right.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row beneath it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its top-left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Its middle.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The middle of its bottom.
    pub const fn feet(self) -> Point {
        Point::new(self.x + self.width / 2, self.bottom())
    }

    /// The same box somewhere else.
    pub const fn shifted(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// With so many more pixels on the left and right, and on the top and bottom.
    pub const fn grown(self, x: i32, y: i32) -> Self {
        Self::new(self.x - x, self.y - y, self.width + 2 * x, self.height + 2 * y)
    }

    /// The least box that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The strip of so many pixels that lies against one side of it, outside.
    pub fn beside(self, side: Direction, depth: i32) -> Self {
        match side {
            Direction::Up => Self { y: self.y - depth, height: depth, ..self },
            Direction::Right => Self { x: self.right(), width: depth, ..self },
            Direction::Down => Self { y: self.bottom(), height: depth, ..self },
            Direction::Left => Self { x: self.x - depth, width: depth, ..self },
        }
    }

    /// The pixels from one of its sides to the facing side of `other`; negative once it is past.
    pub fn gap(self, side: Direction, other: Self) -> i32 {
        match side {
            Direction::Up => self.y - other.bottom(),
            Direction::Right => other.x - self.right(),
            Direction::Down => other.y - self.bottom(),
            Direction::Left => self.x - other.right(),
        }
    }

    /// Whether they share a column of pixels.
    pub const fn shares_columns(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right()
    }

    /// Whether they share a pixel.
    pub const fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.y < other.bottom() && other.y < self.bottom()
    }

    /// Whether it holds a pixel.
    pub const fn contains(self, point: Point) -> bool {
        self.overlaps(Self::new(point.x, point.y, 1, 1))
    }

    /// Whether it has overlapped `other` at any moment while it came here by the straight `way`.
    /// For two boxes that both move, give the difference of their ways.
    pub fn has_swept(self, way: Point, other: Self) -> bool {
        if !self.union(self.shifted(way * -1)).overlaps(other) {
            return false;
        }
        // What is left to rule out is that the two lie on either side of the line of travel.
        let [x, y] = [way.x, way.y].map(i64::from);
        let apart_x = i64::from(other.x + other.right() - self.x - self.right());
        let apart_y = i64::from(other.y + other.bottom() - self.y - self.bottom());
        let breadth = y.abs() * i64::from(self.width + other.width)
            + x.abs() * i64::from(self.height + other.height);
        way == Point::ZERO || (apart_x * y - apart_y * x).abs() < breadth
    }

    /// Each cell that it overlaps, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.corner().cell(), Point::new(self.right() - 1, self.bottom() - 1));
        let last = last.cell();
        // Nested ranges would say the same, at several times the cost for a box of a few cells.
        let mut next = if first.x <= last.x { first } else { last.offset(0, 1) };
        std::iter::from_fn(move || {
            let cell = next;
            (cell.y <= last.y).then(|| {
                next = if cell.x < last.x {
                    cell.offset(1, 0)
                } else {
                    Cell::new(first.x, cell.y + 1)
                };
                cell
            })
        })
    }
}
