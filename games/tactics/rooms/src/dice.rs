//! Dice that can be checked.
//!
//! The server publishes the hash of a secret, and only then do the players send numbers of their
//! own. The seed is the hash of them all, so no player can know it, and the server cannot choose it.

use std::{fmt, str::FromStr};

use arena_sim::Seed;

use crate::{Key, Secret};

/// The BLAKE3 hash of the server's secret, as that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment(blake3::Hash);

/// All that a match's seed was made of. Written as the secret and then each number, with spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    /// The server's 256 bits.
    pub secret: Secret<32>,
    /// What the players added, in the order of their sides.
    pub contributions: Vec<Key>,
}

impl Commitment {
    /// The commitment to a secret.
    pub fn to(secret: Secret<32>) -> Self {
        Self(blake3::hash(secret.to_string().as_bytes()))
    }
}

impl Reveal {
    /// The BLAKE3 hash of the reveal, as that is written.
    pub fn seed(&self) -> Seed {
        Seed::from(*blake3::hash(self.to_string().as_bytes()).as_bytes())
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Commitment {
    type Err = blake3::HexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

crate::stored_as_text!(Commitment);

impl fmt::Display for Reveal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.secret)?;
        self.contributions.iter().try_for_each(|number| write!(f, " {number}"))
    }
}

impl FromStr for Reveal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.split_whitespace();
        let secret = words.next().unwrap_or_default().parse()?;
        Ok(Self { secret, contributions: words.map(str::parse).collect::<Result<_, _>>()? })
    }
}
