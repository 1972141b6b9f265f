//! The names of content.

use std::borrow::Borrow;
use std::{fmt, ops::Deref, str::FromStr};

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// The name of a terrain, item, class, ability or status, such as `short-bow`. It holds no space
/// or punctuation, so it is safe inside a descriptor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(ArrayString<32>);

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
        let mut name = ArrayString::from(name).map_err(|_| IdError)?;
        name.make_ascii_lowercase();
        Ok(Self(name))
    }

    /// A short, plain `stem`, a hyphen and a number.
    pub(crate) fn numbered(stem: &'static str, number: usize) -> Self {
        Self::new(&format!("{stem}-{number}")).expect("the stem is short and plain")
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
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
