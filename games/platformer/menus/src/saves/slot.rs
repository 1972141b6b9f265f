//! The ten files of adventures.

use std::path::{Path, PathBuf};

use arena_documents::{Document, Error};
use arena_system::fs;

use super::{folder, if_found, lock};
use crate::progress::Adventure;

impl Document for Adventure {
    const KIND: &'static str = "windfall-slot";
    const VERSION: u32 = 1;
}

/// A place for an adventure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    number: u8,
    path: PathBuf,
}

impl Slot {
    /// How many there are.
    pub const COUNT: u8 = 10;

    /// Those of a home folder, in order.
    pub fn all(home: &Path) -> impl Iterator<Item = Self> + use<> {
        let folder = folder(home);
        (1..=Self::COUNT)
            .map(move |number| Self { number, path: folder.join(format!("slot-{number}.toml")) })
    }

    /// The one that was played last, among those that can be read.
    pub fn latest(home: &Path) -> Option<(Self, Adventure)> {
        let full = Self::all(home).filter_map(|slot| slot.read().ok()?.map(|it| (slot, it)));
        full.max_by_key(|(slot, _)| fs::modified(&slot.path).ok())
    }

    /// Counted from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it has no file, not even one that cannot be read.
    pub fn is_empty(&self) -> bool {
        !fs::is_taken(&self.path)
    }

    /// Its adventure, if it has one.
    pub fn read(&self) -> Result<Option<Adventure>, Error> {
        if_found(arena_documents::load(&self.path))
    }

    /// Removes an adventure, unless another window has put something else in its place.
    pub fn delete(&self, adventure: &Adventure) -> Result<(), Error> {
        let _lock = lock(&self.path)?;
        match self.read_as(adventure)? {
            Some(_) => fs::remove_file(&self.path).map_err(|io| self.fault(io)),
            None => Ok(()),
        }
    }

    /// Empties it by renaming its file, and gives the new path.
    pub fn set_aside(&self) -> Result<PathBuf, Error> {
        let _lock = lock(&self.path)?;
        arena_documents::set_aside(&self.path)
    }

    /// What the file now says of an adventure. It is a fault if it holds another.
    pub(super) fn read_as(&self, adventure: &Adventure) -> Result<Option<Adventure>, Error> {
        match self.read()? {
            Some(other) if !other.is_same(adventure) => {
                Err(self.fault("it holds another game now"))
            }
            stored => Ok(stored),
        }
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::invalid(format!("{}: {cause}", self.path.display()))
    }
}
