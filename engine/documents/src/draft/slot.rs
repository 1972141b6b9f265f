//! The files of one autosave.

use std::path::{Path, PathBuf};

use arena_system::fs::{self, Lock};
use serde::{Deserialize, Serialize};

use super::Origin;
use crate::{Document, Editable, Error, error::Cause, naming::create_folder};

/// What an autosave holds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    pub text: String,
    pub origin: Option<Origin>,
}

impl Document for Stored {
    const KIND: &'static str = "draft";
    const VERSION: u32 = 1;
}

/// The sole right to one autosave. It is a lock on a file beside it, which the system lifts
/// however the program ends; so an autosave that can be claimed has no running owner.
pub(super) struct Slot {
    pub path: PathBuf,
    _lock: Lock,
}

pub(super) fn folder<T: Editable>(home: &Path) -> PathBuf {
    home.join("drafts").join(T::KIND)
}

impl Slot {
    pub fn create(folder: &Path) -> Result<Self, Error> {
        create_folder(folder)?;
        let (_lock, path) = Lock::fresh(folder)
            .map_err(|io| Error::new(folder.display(), Cause::Unwritable(io)))?;
        Ok(Self { path: path.with_extension("toml"), _lock })
    }

    /// Takes over the autosave at `path`, unless it is in use.
    pub fn claim(path: PathBuf) -> Option<Self> {
        Some(Self { _lock: Lock::try_for(&path.with_extension("lock"))?, path })
    }

    pub fn delete(self) {
        // At worst the draft is offered once more.
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if !fs::exists(&self.path) {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
    }
}
