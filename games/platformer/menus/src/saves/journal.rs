//! An adventure that is being played, and is saved at every change.

use arena_documents::Error;

use super::{Slot, lock};
use crate::progress::{Adventure, Deed, Mode};

/// Saves deeds and not whole adventures, so that two windows on one slot add to each other's.
#[derive(Debug)]
pub struct Journal {
    slot: Slot,
    adventure: Adventure,
    /// What a failed save has left for the next.
    unsaved: Vec<Deed>,
}

impl Journal {
    /// Goes on with what was read from a slot.
    pub fn of(slot: Slot, adventure: Adventure) -> Self {
        Self { slot, adventure, unsaved: Vec::new() }
    }

    /// Starts an adventure, which its first deed will save if the slot is still empty.
    pub fn begin(slot: Slot, mode: Mode) -> Self {
        Self::of(slot, Adventure::new(mode, jiff::Timestamp::now().as_nanosecond() as i64))
    }

    /// How things stand.
    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    /// Applies a deed and saves it. If that fails, it still counts, and is saved with the next.
    pub fn note(&mut self, deed: Deed) -> Result<(), Error> {
        self.adventure.apply(&deed);
        self.unsaved.push(deed);
        let _lock = lock(self.slot.path())?;
        let merged = match self.slot.read_as(&self.adventure)? {
            Some(mut stored) => {
                self.unsaved.iter().for_each(|deed| stored.apply(deed));
                stored
            }
            None => self.adventure.clone(),
        };
        arena_documents::save(self.slot.path(), &merged)?;
        (self.adventure, self.unsaved) = (merged, Vec::new());
        Ok(())
    }
}
