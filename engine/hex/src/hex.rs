//! Doubled coordinates.

use std::ops::{Add, Sub};
use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Direction;

/// One hex, or the offset between two. Written `x,y`.
///
/// ```
/// use arena_hex::{Direction, Hex};
///
/// let hex: Hex = "3,1".parse()?;
/// assert_eq!(hex.step(Direction::Down).to_string(), "3,3");
/// assert_eq!(hex.distance(Hex::ORIGIN), 3);
/// # Ok::<(), arena_hex::ParseHexError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hex {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Hex {
    /// The top left hex of a board.
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The hex at `x,y`, if the two have the same parity.
    pub const fn new(x: i32, y: i32) -> Option<Self> {
        if (x ^ y) & 1 == 0 { Some(Self { x, y }) } else { None }
    }

    /// The hex stored at this place in a board's matrix.
    pub const fn from_cell(column: i32, row: i32) -> Self {
        Self { x: column, y: 2 * row + (column & 1) }
    }

    /// Columns from the left.
    pub const fn x(self) -> i32 {
        self.x
    }

    /// Half-hexes from the top.
    pub const fn y(self) -> i32 {
        self.y
    }

    /// The row of a board's matrix that stores this hex.
    pub const fn row(self) -> i32 {
        self.y >> 1
    }

    /// The neighbour in `direction`.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    /// The six neighbours, clockwise from the one above.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The number of steps to `other` on an empty board.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        across + down.saturating_sub(across) / 2
    }

    /// The hexes at exactly `radius`, clockwise from the one above.
    pub fn ring(self, radius: u8) -> impl Iterator<Item = Self> {
        let radius = i32::from(radius);
        let sides = Direction::ALL.into_iter().flat_map(move |side| {
            let corner = self + side.offset().times(radius);
            (0..radius).map(move |along| corner + side.turned(2).offset().times(along))
        });
        (radius == 0).then_some(self).into_iter().chain(sides)
    }

    /// Every hex within `radius`, nearest first.
    pub fn area(self, radius: u8) -> impl Iterator<Item = Self> {
        (0..=radius).flat_map(move |ring| self.ring(ring))
    }

    /// This offset, `factor` times as long.
    pub fn times(self, factor: i32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }

    /// The true dot product of two offsets, times four; a column is √3 half-hexes wide.
    pub(crate) fn dot(self, other: Self) -> i64 {
        3 * i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }
}

impl Add for Hex {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Hex {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a text does not name a hex.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseHexError {
    /// It is not two small whole numbers around a comma.
    #[error("a hex is written X,Y with two whole numbers up to 32767, as in 3,5")]
    Shape,
    /// One coordinate is odd and the other even.
    #[error("{0},{1} is not a hex: X and Y must be both even or both odd")]
    Parity(i32, i32),
}

impl FromStr for Hex {
    type Err = ParseHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Sixteen bits keep all later arithmetic clear of overflow.
        let number = |part: &str| part.trim().parse::<i16>().map_err(|_| ParseHexError::Shape);
        let (x, y) = text.split_once(',').ok_or(ParseHexError::Shape)?;
        let (x, y) = (number(x)?.into(), number(y)?.into());
        Self::new(x, y).ok_or(ParseHexError::Parity(x, y))
    }
}

impl TryFrom<String> for Hex {
    type Error = ParseHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> Self {
        hex.to_string()
    }
}
