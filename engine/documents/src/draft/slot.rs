//! The files of one autosave.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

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
    lock: File,
}

pub(super) fn folder<T: Editable>(home: &Path) -> PathBuf {
    home.join("drafts").join(T::KIND)
}

impl Slot {
    pub fn create(folder: &Path) -> Result<Self, Error> {
        create_folder(folder)?;
        let create = || {
            let mut names = tempfile::Builder::new();
            let (lock, path) =
                names.prefix("").rand_bytes(12).suffix(".lock").tempfile_in(folder)?.keep()?;
            lock.lock()?;
            Ok(Self { path: path.with_extension("toml"), lock })
        };
        create().map_err(|io| Error::new(folder.display(), Cause::Unwritable(io)))
    }

    /// Takes over the autosave at `path`, unless it is in use.
    pub fn claim(path: PathBuf) -> Option<Self> {
        let lock = File::create(path.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        Some(Self { path, lock })
    }

    pub fn delete(self) {
        // At worst the draft is offered once more.
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if !self.path.exists() {
            let _ = fs::remove_file(self.path.with_extension("lock"));
        }
        // Closing is not enough while a child process that is just starting shares the file.
        let _ = self.lock.unlock();
    }
}
