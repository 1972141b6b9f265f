//! The six directions, and where things lie for someone facing one.

use serde::{Deserialize, Serialize};

use crate::Hex;

/// A side of a hex. They are numbered from 0, clockwise from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Direction {
    /// Side 0.
    Up,
    /// Side 1.
    UpRight,
    /// Side 2.
    DownRight,
    /// Side 3.
    Down,
    /// Side 4.
    DownLeft,
    /// Side 5.
    UpLeft,
}

/// Where something lies for someone facing a [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    /// Up to 60° from straight ahead: three of the six neighbours.
    Front,
    /// Further round, up to 120°: two neighbours.
    Side,
    /// The rest: one neighbour.
    Behind,
}

impl Direction {
    /// Every direction, in numerical order.
    pub const ALL: [Self; 6] =
        [Self::Up, Self::UpRight, Self::DownRight, Self::Down, Self::DownLeft, Self::UpLeft];

    /// One step this way.
    #[inline]
    pub fn offset(self) -> Hex {
        const STEPS: [(i32, i32); 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
        let (x, y) = STEPS[self as usize];
        Hex { x, y }
    }

    /// The direction `sixths` of a turn clockwise from this one.
    pub fn turned(self, sixths: i32) -> Self {
        Self::ALL[(self as i32 + sixths).rem_euclid(6) as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(3)
    }

    /// The direction that points most nearly from `from` at `to`; of two, the higher-numbered.
    pub fn toward(from: Hex, to: Hex) -> Self {
        let nearness = |direction: &Self| direction.offset().dot(to - from);
        Self::ALL.into_iter().max_by_key(nearness).unwrap_or(Self::Up)
    }

    /// Where `other` lies for someone who stands on `from` and faces this way.
    #[inline]
    pub fn bearing(self, from: Hex, other: Hex) -> Bearing {
        let line = other - from;
        let ahead = self.offset().dot(line);
        // The squared cosine against a quarter, with the lengths multiplied out.
        let steepness = (ahead * ahead).cmp(&line.dot(line));
        if ahead >= 0 && steepness.is_ge() {
            Bearing::Front
        } else if ahead < 0 && steepness.is_gt() {
            Bearing::Behind
        } else {
            Bearing::Side
        }
    }
}

impl TryFrom<u8> for Direction {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).copied().ok_or("a direction is a number from 0 to 5")
    }
}

impl From<Direction> for u8 {
    fn from(direction: Direction) -> Self {
        direction as u8
    }
}
