//! Levels, and building a character down to one.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::character::small_number;
use crate::{Attributes, Character, Content, Id};

/// The experience that each level takes. Even a lost match pays for the second.
const EXPERIENCE: [u32; 8] = [0, 10, 35, 70, 115, 170, 235, 310];

/// A character's level, from 1 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "u8")]
pub struct Rank(u8);

impl Rank {
    /// The level that everyone starts at.
    pub const FIRST: Self = Self(0);
    /// The last level.
    pub const TOP: Self = Self(EXPERIENCE.len() as u8 - 1);
    /// What each level adds to the pool.
    pub const POINTS_EACH: u32 = 5;

    /// Every level, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..=Self::TOP.0).map(Self)
    }

    /// The highest level that this much experience pays for.
    pub fn earned_by(experience: u32) -> Self {
        Self::all().rfind(|level| level.experience() <= experience).unwrap_or_default()
    }

    /// The experience that it takes.
    pub fn experience(self) -> u32 {
        EXPERIENCE[usize::from(self.0)]
    }

    /// The pool that a character of this level is bought from.
    pub const fn points(self) -> u32 {
        Character::POINTS + Self::POINTS_EACH * self.0 as u32
    }

    /// The level above, if there is one.
    pub fn next(self) -> Option<Self> {
        (self < Self::TOP).then_some(Self(self.0 + 1))
    }

    /// The level below, if there is one.
    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

impl TryFrom<u8> for Rank {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let level = Self::all().find(|level| u8::from(*level) == number);
        level.ok_or_else(|| format!("a level is from 1 to {}", Self::TOP))
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = small_number(from, "a level", Self::FIRST.into()..=Self::TOP.into())?;
        number.try_into().map_err(de::Error::custom)
    }
}

impl From<Rank> for u8 {
    fn from(level: Rank) -> Self {
        level.0 + 1
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}

impl Character {
    /// Them at `level`, with whatever that does not allow or pay for taken away.
    pub fn trimmed_to(mut self, level: Rank, content: &Content) -> Self {
        self.level = level;
        let due = content.talents(self.class, self.path).filter(|talent| talent.level <= level);
        self.talents = due.map(|it| it.ability).filter(|id| self.talents.contains(id)).collect();
        let unlawful = self.items.iter().filter(|(_, item)| item.check(content).is_err());
        unlawful.map(|(id, _)| *id).collect::<Vec<_>>().into_iter().for_each(|id| self.discard(id));
        while self.cost(content) > level.points() && self.economise() {}
        self.tidy();
        self
    }

    /// Gives up the dearest step of training or, with none left, something else.
    fn economise(&mut self) -> bool {
        let least = *Attributes::RANGE.start();
        let attributes = self.attributes.all_mut().map(|it| (it.saturating_sub(least), it));
        let skills = self.skills.values_mut().map(|it| (it.saturating_mul(2), it));
        let steps = attributes.into_iter().chain(skills).filter(|(price, _)| *price > 0);
        if let Some((_, value)) = steps.max_by_key(|(price, _)| *price) {
            *value -= 1;
            return true;
        }
        let last = self.equipment().last();
        last.map(|item| self.discard(item)).is_some()
    }

    /// Takes an item off them, and out of their pack.
    pub fn discard(&mut self, item: Id) {
        for place in [&mut self.worn.weapon, &mut self.worn.armour, &mut self.worn.shield] {
            place.take_if(|worn| *worn == item);
        }
        self.pack.retain(|carried| *carried != item);
    }
}
