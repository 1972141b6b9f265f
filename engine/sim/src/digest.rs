//! Short fingerprints of large states.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A fingerprint of a whole game state, written as 64 hexadecimal digits.
///
/// ```
/// use arena_sim::StateHash;
///
/// let hash = StateHash::of(&(3, "lives"));
/// assert_ne!(hash, StateHash::of(&(2, "lives")));
/// assert_eq!(hash.to_string().parse(), Ok(hash));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StateHash(pub(crate) [u8; 32]);

/// The text was not a hash or a seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected 64 hexadecimal digits")]
pub struct ParseDigestError;

impl StateHash {
    /// Hashes the value's contents, which gives the same answer on every platform.
    ///
    /// # Panics
    /// If `state` serialises a sequence of unknown length, as `#[serde(flatten)]` does.
    pub fn of(state: &impl Serialize) -> Self {
        let bytes = postcard::to_allocvec(state).expect("a game state has a known length");
        Self(blake3::hash(&bytes).into())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        blake3::Hash::from(self.0).fmt(f)
    }
}

impl fmt::Debug for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for StateHash {
    type Err = ParseDigestError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        blake3::Hash::from_hex(text).map(|hash| Self(hash.into())).map_err(|_| ParseDigestError)
    }
}

impl TryFrom<String> for StateHash {
    type Error = ParseDigestError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> Self {
        hash.to_string()
    }
}
