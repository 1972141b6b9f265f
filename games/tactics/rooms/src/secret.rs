//! Numbers that must not be guessed.

use std::{fmt, str::FromStr};

use arena_sim::Seed;

/// Some random bytes, written in hexadecimal. Debugging output does not show them, and comparing
/// two takes the same time wherever they differ.
#[derive(Clone, Copy, Eq)]
pub struct Secret<const BYTES: usize>([u8; BYTES]);

/// 128 bits that open a room, a seat or a side's view.
pub type Key = Secret<16>;

impl<const BYTES: usize> From<Seed> for Secret<BYTES> {
    fn from(seed: Seed) -> Self {
        let mut dice = seed.dice();
        Self(std::array::from_fn(|_| dice.below(256) as u8))
    }
}

impl<const BYTES: usize> PartialEq for Secret<BYTES> {
    fn eq(&self, other: &Self) -> bool {
        constant_time_eq::constant_time_eq_n(&self.0, &other.0)
    }
}

impl<const BYTES: usize> fmt::Display for Secret<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl<const BYTES: usize> fmt::Debug for Secret<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("(secret)")
    }
}

impl<const BYTES: usize> FromStr for Secret<BYTES> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut bytes = [0; BYTES];
        let decoded = hex::decode_to_slice(text, &mut bytes);
        decoded
            .map(|()| Self(bytes))
            .map_err(|_| format!("expected {} hexadecimal digits", 2 * BYTES))
    }
}

crate::stored_as_text!(Secret<BYTES>, const BYTES);
