//! The `format = "arena-KIND/VERSION"` line.

use std::{fmt, num::NonZeroU32};

use crate::{Document, error::Cause};

#[derive(Debug)]
pub(crate) struct Format {
    pub kind: String,
    version: u32,
}

impl Format {
    pub const KEY: &str = "format";

    pub fn of<D: Document>() -> Self {
        Self { kind: D::KIND.to_owned(), version: D::VERSION }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let (kind, version) = text.strip_prefix("arena-")?.split_once('/')?;
        let version = version.parse::<NonZeroU32>().ok()?.get();
        // Callers print the kind, so it has to be a short, plain word.
        let plain = kind.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (plain && (1..=64).contains(&kind.len())).then(|| Self { kind: kind.to_owned(), version })
    }

    /// Whether a file of this format can be read as a `D`.
    pub fn check<D: Document>(self) -> Result<(), Cause> {
        let known = Self::of::<D>();
        if self.kind != known.kind {
            Err(Cause::OtherKind { found: self.kind, wanted: known.kind })
        } else if self.version > known.version {
            Err(Cause::Newer { found: self, known })
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "arena-{}/{}", self.kind, self.version)
    }
}
