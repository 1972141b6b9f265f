//! The names of content.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize, Serializer};

/// The most letters in a name. A shorter one is padded with zeros.
const LETTERS: usize = 32;

/// The name of a terrain, item, class, ability or status, such as `short-bow`. It holds no space
/// or punctuation, so it is safe inside a descriptor.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Id([u8; LETTERS]);

/// A text cannot be an [`Id`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name is 1 to 32 letters from a to z, digits or hyphens")]
pub struct IdError;

impl Id {
    /// The id with this name, in whatever letter case.
    pub fn new(name: &str) -> Result<Self, IdError> {
        let plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        if name.is_empty() || !name.chars().all(plain) {
            return Err(IdError);
        }
        let mut letters = [0; LETTERS];
        letters.get_mut(..name.len()).ok_or(IdError)?.copy_from_slice(name.as_bytes());
        letters.make_ascii_lowercase();
        Ok(Self(letters))
    }

    /// A short, plain `stem`, a hyphen and a number.
    pub(crate) fn numbered(stem: &'static str, number: usize) -> Self {
        Self::new(&format!("{stem}-{number}")).expect("the stem is short and plain")
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        let length = self.0.partition_point(|letter| *letter != 0);
        str::from_utf8(&self.0[..length]).unwrap_or_default()
    }

    /// Its two halves, each as a number that sorts as its letters do.
    #[inline]
    fn halves(&self) -> (u128, u128) {
        let (halves, _) = self.0.as_chunks();
        (u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

/// As text. Every look at the content compares names, so it is done many letters at a time.
impl Ord for Id {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.halves().cmp(&other.halves())
    }
}

impl PartialOrd for Id {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self.as_str()
    }
}

impl FromStr for Id {
    type Err = IdError;

    fn from_str(name: &str) -> Result<Self, IdError> {
        Self::new(name)
    }
}

impl TryFrom<String> for Id {
    type Error = IdError;

    fn try_from(name: String) -> Result<Self, IdError> {
        Self::new(&name)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self)
    }
}
