//! The keys that a player trusts to sign receipts honestly.

use std::path::Path;

use arena_documents::{Document, Error};
use serde::{Deserialize, Serialize};

use crate::Signer;
use crate::roster::load_or_default;

/// The `arena-trust` file of a home folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trust {
    /// The keys, the oldest first.
    pub keys: Vec<Signer>,
}

impl Document for Trust {
    const KIND: &'static str = "trust";
    const VERSION: u32 = 1;
}

impl Trust {
    /// The name of its file.
    pub const FILE: &str = "trusted.toml";

    /// Reads a home folder's. With no file, nobody is trusted.
    pub fn load(home: &Path) -> Result<Self, Error> {
        load_or_default(&home.join(Self::FILE))
    }

    /// Starts or stops trusting a key, and gives the result. A file that cannot be read is left as it is.
    pub fn set(home: &Path, key: Signer, is_trusted: bool) -> Result<Self, Error> {
        let mut trust = Self::load(home)?;
        trust.keys.retain(|kept| *kept != key);
        trust.keys.extend(is_trusted.then_some(key));
        arena_documents::save(&home.join(Self::FILE), &trust).map(|()| trust)
    }
}
