//! The one file format: TOML that opens with its kind and version.
//!
//! ```
//! use arena_documents::{Document, Source};
//!
//! #[derive(Debug, serde::Serialize, serde::Deserialize)]
//! #[serde(deny_unknown_fields)]
//! struct Note {
//!     title: String,
//! }
//!
//! impl Document for Note {
//!     const KIND: &'static str = "note";
//!     const VERSION: u32 = 1;
//! }
//!
//! let source = Source::new("note.toml", "format = 'arena-note/1'\ntitel = 'Hello'");
//! assert_eq!(
//!     source.parse::<Note>().unwrap_err().to_string(),
//!     "note.toml, line 2: unknown field `titel`; did you mean `title`?",
//! );
//! ```
//!
//! A builder keeps what it edits in a [`Draft`], which gives it undo, autosave and safe saving.

mod changes;
mod comments;
mod disk;
mod draft;
mod error;
mod fields;
mod format;
mod history;
mod naming;
mod nesting;
mod source;
mod spelling;

use std::path::Path;

use arena_system::fs;
use serde::{Serialize, de::DeserializeOwned};

pub use arena_system::fs::Overwrite;
pub use changes::Changes;
pub use comments::rewrite;
pub use disk::{create_private, home, lock, set_aside, write, write_private};
pub use draft::{Draft, Editable, Recovered, SaveError};
pub use error::Error;
pub use history::{History, Patch, Revision, Undoable};
pub use naming::{move_into, slug, write_new};
pub use source::Source;
pub use spelling::nearest;

use error::Cause;
use format::Format;

/// The size of the largest file that is read or saved.
pub const MAX_BYTES: u64 = 32 << 20;

/// The most keys and values that are parsed to learn what a file is, and the usual
/// [limit](Document::MOST_VALUES) of a kind that has one.
pub const MAX_VALUES: usize = 2_000_000;

/// A type that is stored as a file opening with `format = "arena-KIND/VERSION"`.
///
/// The type has no `format` field of its own. It may use `deny_unknown_fields` and
/// [`toml::Spanned`].
pub trait Document: Serialize + DeserializeOwned {
    /// What the file holds, in lower case, such as `map`.
    const KIND: &'static str;
    /// The version that is written, counted from 1. Older files are read into the same type, so
    /// a field added later needs a default. Newer files are refused.
    const VERSION: u32;
    /// About the most keys and values that are read or saved. A table takes hundreds of times its
    /// bytes in memory, so for what strangers send, a limit on size is not enough.
    const MOST_VALUES: usize = usize::MAX;
}

/// Reads and parses a file.
pub fn load<D: Document>(path: &Path) -> Result<D, Error> {
    Source::read(path)?.parse()
}

/// The text of the file that holds `document`.
pub fn to_text<D: Document>(document: &D) -> Result<String, Error> {
    encode(document).map_err(Error::unplaced)
}

/// Saves a document atomically, over any file of that name, creating missing folders.
pub fn save<D: Document>(path: &Path, document: &D) -> Result<(), Error> {
    let fail = |cause| Error::new(path.display(), cause);
    let text = encode(document).map_err(fail)?;
    fs::create_dir_all(fs::folder_of(path)).map_err(|io| fail(Cause::Unwritable(io)))?;
    write(path, text, Overwrite::Allow)
}

fn encode<D: Document>(document: &D) -> Result<String, Cause> {
    let body = toml::to_string_pretty(document).map_err(Cause::Unstorable)?;
    let text = format!("{} = \"{}\"\n\n{body}", Format::KEY, Format::of::<D>());
    // What could not be loaded again must not replace what can.
    if text.len() as u64 > MAX_BYTES {
        Err(Cause::TooLarge)
    } else if nesting::too_many(&text, D::MOST_VALUES) {
        Err(Cause::TooMany(D::MOST_VALUES))
    } else {
        Ok(text)
    }
}
