//! The player's files, which are under `windfall` in the home folder.
//!
//! Each is replaced atomically, is read afresh under a lock before it is changed, and is never
//! written over if it cannot be read.

mod ghosts;
mod journal;
mod slot;

use std::path::{Path, PathBuf};

use arena_documents::{Error, lock};

pub use ghosts::{Ghosts, Standing};
pub use journal::Journal;
pub use slot::Slot;

pub(crate) fn folder(home: &Path) -> PathBuf {
    home.join("windfall")
}

/// A file that is not there is no fault.
fn if_found<T>(loaded: Result<T, Error>) -> Result<Option<T>, Error> {
    match loaded {
        Err(error) if error.is_not_found() => Ok(None),
        loaded => loaded.map(Some),
    }
}
