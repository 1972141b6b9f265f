//! Autosaves that a program left behind.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use arena_system::{fs, time::SystemTime};

use super::{
    Draft, Origin,
    slot::{self, Slot, Stored},
};
use crate::{Editable, Error, Source, set_aside};

/// Unsaved work that no running program has open. Dropping this leaves it for another time.
pub struct Recovered<T> {
    value: T,
    origin: Option<Origin>,
    written: SystemTime,
    home: PathBuf,
    slot: Slot,
}

impl<T: Editable> Recovered<T> {
    /// All such work, the latest first, and why other autosaves cannot be read. Those are
    /// [set aside](set_aside), so that each is reported once.
    pub fn find(home: &Path) -> (Vec<Self>, Vec<Error>) {
        let paths = fs::contents(&slot::folder::<T>(home));
        let autosaves = paths.filter(|path| path.extension().is_some_and(|it| it == "toml"));
        let (mut found, mut faults) = (Vec::new(), Vec::new());
        for slot in autosaves.filter_map(Slot::claim) {
            match read(&slot.path) {
                Ok((value, origin)) => {
                    let written = fs::modified(&slot.path).unwrap_or_else(|_| SystemTime::now());
                    found.push(Self { value, origin, written, home: home.to_owned(), slot });
                }
                // Its owner has just saved.
                Err(fault) if fault.is_not_found() => {}
                Err(fault) => faults.extend([fault].into_iter().chain(set_aside(&slot.path).err())),
            }
        }
        found.sort_by_key(|work| Reverse(work.written));
        (found, faults)
    }

    /// The work, as it was at its last finished step.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// When that was.
    pub fn written(&self) -> SystemTime {
        self.written
    }

    /// Carries on with it. It is unsaved, and belongs to the file that it did before.
    pub fn resume(self) -> Draft<T> {
        let mut draft = Draft::assemble(&self.home, self.value, self.origin, Some(self.slot));
        draft.saved = None;
        draft
    }

    /// Deletes it.
    pub fn discard(self) {
        self.slot.delete();
    }
}

fn read<T: Editable>(path: &Path) -> Result<(T, Option<Origin>), Error> {
    let Stored { text, origin } = crate::load(path)?;
    Ok((T::parse_draft(&Source::new(path.display().to_string(), text))?, origin))
}
