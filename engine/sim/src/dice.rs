//! Randomness that follows from a seed.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::StateHash;

/// The 256 bits from which all of a run's randomness follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(StateHash);

impl Seed {
    /// A seed of its own for `purpose`. What is rolled with it shifts no other roll, and knowing it
    /// does not give away this seed.
    ///
    /// ```
    /// let seed = arena_sim::Seed::from(7);
    /// assert_eq!(seed.derive(&("round", 1)), seed.derive(&("round", 1)));
    /// assert_ne!(seed.derive(&("round", 1)), seed.derive(&("round", 2)));
    /// ```
    pub fn derive(&self, purpose: &impl Serialize) -> Self {
        Self(StateHash::of(&(self.0.0, purpose)))
    }

    /// Dice that start from this seed.
    pub fn dice(&self) -> Dice {
        Dice(ChaCha8Rng::from_seed(self.0.0))
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(StateHash(bytes))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(StateHash::of(&number))
    }
}

/// A stream of fair rolls.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Scaling 64 bits leaves a bias under one in four thousand million.
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// One six-sided die.
    pub fn d6(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    /// One of `choices`, unless there are none.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len() as u32) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_comes_up_about_as_often() {
        let mut dice = Seed::from(1).dice();
        let mut counts = [0; 6];
        for _ in 0..60_000 {
            counts[usize::from(dice.d6()) - 1] += 1;
        }
        assert!(counts.iter().all(|count| (9_600..10_400).contains(count)), "{counts:?}");
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Seed::from(1).dice().pick::<u8>(&[]), None);
    }
}
