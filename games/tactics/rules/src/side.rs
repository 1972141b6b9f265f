//! Who plays, and when.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// One of up to four players. Written as a letter from `a` to `d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Side(u8);

impl Side {
    /// Every side, in the order of play.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in the order of play, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<char> for Side {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        let named = |side: &Self| char::from(*side).eq_ignore_ascii_case(&letter);
        Self::ALL.into_iter().find(named).ok_or("a side is a letter from a to d")
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(char::MAX).try_into()
    }
}

impl From<Side> for char {
    fn from(side: Side) -> Self {
        (b'a' + side.0).into()
    }
}

/// Sides that share their sight and win together. Written as a number from 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Alliance(u8);

impl Alliance {
    /// Every alliance.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Alliance {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let alliance = Self::ALL.into_iter().find(|alliance| u8::from(*alliance) == number);
        alliance.ok_or("an alliance is a number from 1 to 4")
    }
}

impl From<Alliance> for u8 {
    fn from(alliance: Alliance) -> Self {
        alliance.0 + 1
    }
}

/// A unit's side and its place in the team. Written as in `a1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct UnitId {
    side: Side,
    member: u8,
}

impl UnitId {
    /// The most units in a team.
    pub const PER_SIDE: usize = 6;
    /// The most units on the monsters' side.
    pub const MOST: usize = 40;

    /// The ids that a side's units take, in order.
    pub fn of(side: Side) -> impl Iterator<Item = Self> {
        (0..Self::MOST as u8).map(move |member| Self { side, member })
    }

    /// Whose unit it is.
    pub fn side(self) -> Side {
        self.side
    }

    /// Its place in the team, from 0.
    pub fn member(self) -> usize {
        self.member.into()
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(self.side), self.member + 1)
    }
}

impl fmt::Debug for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for UnitId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parsed = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let number: usize = digits.parse().ok().filter(|_| !digits.starts_with(['+', '0']))?;
            Self::of(letter.parse().ok()?).nth(number - 1)
        };
        parsed().ok_or("a unit is a letter from a to d and a number from 1 to 40, as in a1")
    }
}

impl TryFrom<String> for UnitId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<UnitId> for String {
    fn from(id: UnitId) -> Self {
        id.to_string()
    }
}

/// One side's go. Later turns compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    /// Round 0 is deployment.
    pub round: u16,
    /// Whose go it is.
    pub side: Side,
}

impl Turn {
    /// The turn that a match opens with.
    pub const FIRST: Self = Self { round: 0, side: Side(0) };

    /// Whether the sides are still placing their units.
    pub fn is_deployment(self) -> bool {
        self.round == 0
    }

    /// The same side's turn, `rounds` from now.
    pub fn after(self, rounds: u8) -> Self {
        Self { round: self.round.saturating_add(rounds.into()), ..self }
    }

    /// How many rounds, whole or begun, are left before `end`.
    pub fn rounds_until(self, end: Self) -> u16 {
        end.round.saturating_add((end.side > self.side).into()).saturating_sub(self.round)
    }

    /// Every later turn, as if all four sides played.
    pub(crate) fn following(self) -> impl Iterator<Item = Self> {
        let turns_of = |round| Side::ALL.map(|side| Self { round, side });
        (self.round..=u16::MAX).flat_map(turns_of).filter(move |turn| *turn > self)
    }
}
