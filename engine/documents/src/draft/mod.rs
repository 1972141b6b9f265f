//! Work in progress: a value, its history, its file and its autosave.

mod autosave;
mod editable;
mod recovery;
mod saving;
mod slot;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use arena_system::fs;
use serde::{Deserialize, Serialize};

pub use editable::Editable;
pub use recovery::Recovered;
pub use saving::SaveError;

use crate::{Error, History, Revision, Source};
use {autosave::Autosave, slot::Slot};

/// The thing that a builder is editing, with its [`History`] and its file.
///
/// Each finished step is autosaved on another thread. The autosave goes when the draft is saved or
/// [discarded](Self::discard); otherwise, crash or no crash, it can be [`Recovered`].
///
/// ```
/// use arena_documents::{Draft, Editable, Error, Recovered, Source, Undoable};
///
/// #[derive(Clone, Default, PartialEq)]
/// struct Motto(String);
///
/// impl Undoable for Motto {}
///
/// impl Editable for Motto {
///     const KIND: &'static str = "motto";
///     const FOLDER: &'static str = "mottoes";
///
///     fn name(&self) -> String {
///         self.0.clone()
///     }
///     fn to_text(&self) -> Result<String, Error> {
///         if self.0.ends_with('!') { self.to_draft_text() } else { Err(Error::invalid("too meek")) }
///     }
///     fn parse(source: &Source) -> Result<Self, Error> {
///         Self::parse_draft(source)
///     }
///     fn to_draft_text(&self) -> Result<String, Error> {
///         Ok(self.0.clone())
///     }
///     fn parse_draft(source: &Source) -> Result<Self, Error> {
///         Ok(Self(source.text().to_owned()))
///     }
/// }
///
/// let home = tempfile::tempdir()?;
/// let mut draft = Draft::new(home.path(), Motto::default());
/// draft.edit().0.push_str("Onward");
/// draft.finish_step();
/// assert!(draft.save().is_err());
/// drop(draft);
///
/// let mut draft = Recovered::<Motto>::find(home.path()).0.remove(0).resume();
/// draft.edit().0.push('!');
/// assert_eq!(draft.save()?, home.path().join("mottoes/onward-1.toml"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Draft<T> {
    history: History<T>,
    home: PathBuf,
    origin: Option<Origin>,
    /// The state that can be left without losing anything.
    saved: Option<Revision>,
    autosave: Autosave<T>,
    old_copy: Option<PathBuf>,
}

/// A draft's file, and what was in it when it was last opened or saved.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Origin {
    path: PathBuf,
    text: Arc<str>,
}

impl Origin {
    fn new(path: &Path, source: &Source) -> Self {
        // The program that recovers a draft may have been started in another folder.
        let path = fs::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, text: source.text().into() }
    }
}

impl<T: Editable> Draft<T> {
    /// A new thing with no file. Until it is changed, there is nothing to lose.
    pub fn new(home: &Path, value: T) -> Self {
        Self::assemble(home, value, None, None)
    }

    /// A new thing with no file that is already worth keeping, such as an import.
    pub fn unsaved(home: &Path, value: T) -> Self {
        let mut draft = Self::new(home, value);
        draft.saved = None;
        draft.keep();
        draft
    }

    /// Opens a file, to which it is then saved. An upload does not last, so it is a new thing.
    pub fn open(home: &Path, path: &Path) -> Result<Self, Error> {
        let source = Source::read(path)?;
        if fs::is_upload(path) {
            return Ok(Self::unsaved(home, T::parse(&source)?));
        }
        Ok(Self::assemble(home, T::parse(&source)?, Some(Origin::new(path, &source)), None))
    }

    fn assemble(home: &Path, value: T, origin: Option<Origin>, slot: Option<Slot>) -> Self {
        let history = History::new(value);
        let autosave = Autosave::new(slot::folder::<T>(home), slot);
        let saved = Some(history.revision());
        Self { saved, history, home: home.to_owned(), origin, autosave, old_copy: None }
    }

    /// The thing as it stands.
    pub fn value(&self) -> &T {
        self.history.value()
    }

    /// The thing, to change. See [`History::edit`].
    pub fn edit(&mut self) -> &mut T {
        self.history.edit()
    }

    /// Changes the thing in no step of its own. See [`History::annotate`].
    pub fn annotate(&mut self, note: impl FnOnce(&mut T)) {
        self.history.annotate(note);
        self.keep();
    }

    /// What can be undone and redone.
    pub fn history(&self) -> &History<T> {
        &self.history
    }

    /// The state that the last finished step, undo or redo led to.
    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    /// Its file, if it has one yet.
    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| origin.path.as_path())
    }

    /// Where new things of its kind are saved. It may not exist yet.
    pub fn folder(&self) -> PathBuf {
        self.home.join(T::FOLDER)
    }

    /// Whether leaving it now would lose anything.
    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision()) || self.history.is_mid_step()
    }

    /// Makes one step of the changes since the last, and returns whether there were any.
    pub fn finish_step(&mut self) -> bool {
        self.travel(History::finish_step)
    }

    /// Takes back the last step, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.travel(History::undo)
    }

    /// Repeats the last step that was undone, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.finish_step();
        self.travel(History::redo)
    }

    /// Deletes the autosave, for when the user gives up the unsaved changes.
    pub fn discard(&mut self) {
        self.history.finish_step();
        self.saved = Some(self.revision());
        self.autosave.delete();
    }

    /// Finishes the step, and waits until any unsaved work is in the autosave.
    pub fn autosave_now(&mut self) -> Result<(), Error> {
        self.history.finish_step();
        self.keep();
        self.autosave.wait();
        self.take_autosave_fault().map_or(Ok(()), Err)
    }

    /// Why the last autosave failed, if it did and this has not been asked since.
    pub fn take_autosave_fault(&mut self) -> Option<Error> {
        self.autosave.take_fault()
    }

    fn travel(&mut self, step: fn(&mut History<T>) -> bool) -> bool {
        let has_moved = step(&mut self.history);
        if has_moved {
            self.keep();
        }
        has_moved
    }

    fn keep(&mut self) {
        if self.is_unsaved() {
            self.autosave.keep(self.value().clone(), self.origin.clone());
        } else {
            self.autosave.delete();
        }
    }
}
