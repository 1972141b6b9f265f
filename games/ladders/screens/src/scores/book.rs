//! The file of names and scores.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arena_documents::{Document, Error};
use arena_kit::Run;
use arena_ladders_rules::Ladders;
use serde::{Deserialize, Serialize};

/// The most characters in a name.
pub const LONGEST_NAME: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Book {
    /// The last one that was given.
    pub name: String,
    pub ghost: bool,
    /// By the name of the replay's file.
    runs: BTreeMap<String, Note>,
}

/// What is known of a run without playing it again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Note {
    /// Who played it. It is empty if they never said.
    pub name: String,
    /// What it scored.
    pub score: u32,
    /// The screen that it got to, counted from 1.
    pub screen: u32,
    /// How long it took.
    pub ticks: u32,
    /// When it was played, as year, month and day.
    pub day: String,
}

impl Note {
    pub(super) fn measure(&mut self, run: &Run<Ladders>) {
        (self.score, self.screen) = (run.state().score, run.state().round + 1);
        self.ticks = run.ticks();
    }
}

impl Default for Book {
    fn default() -> Self {
        Self { name: String::new(), ghost: true, runs: BTreeMap::new() }
    }
}

impl Document for Book {
    const KIND: &'static str = "ladders-scores";
    const VERSION: u32 = 1;
}

impl Book {
    pub fn load(home: &Path) -> Result<Self, Error> {
        match arena_documents::load(&path(home)) {
            Err(error) if error.is_not_found() => Ok(Self::default()),
            loaded => loaded,
        }
    }

    pub fn note(&self, file: &Path) -> Option<&Note> {
        self.runs.get(&key(file))
    }

    /// Reads it afresh, since another window may have written to it. One that cannot be read is
    /// left as it is.
    fn amend(home: &Path, change: impl FnOnce(&mut Self)) -> Result<(), Error> {
        let _lock = arena_documents::lock(&path(home))?;
        let mut book = Self::load(home)?;
        change(&mut book);
        arena_documents::save(&path(home), &book)
    }
}

/// Notes how the run in `file` ended, under the last name that was given.
pub fn sign(home: &Path, file: &Path, run: &Run<Ladders>) -> Result<(), Error> {
    let day = jiff::ZonedDateTime::now().strftime("%Y-%m-%d").to_string();
    Book::amend(home, |book| {
        let mut note = Note { name: book.name.clone(), day, ..Note::default() };
        note.measure(run);
        book.runs.insert(key(file), note);
    })
}

/// Says who played the run in `file`, and offers that name from now on.
pub fn rename(home: &Path, file: &Path, name: &str) -> Result<(), Error> {
    Book::amend(home, |book| {
        book.name = name.trim().chars().take(LONGEST_NAME).collect();
        if let Some(note) = book.runs.get_mut(&key(file)) {
            note.name.clone_from(&book.name);
        }
    })
}

/// Switches the ghost of the best run on or off.
pub fn set_ghost(home: &Path, is_on: bool) -> Result<(), Error> {
    Book::amend(home, |book| book.ghost = is_on)
}

fn path(home: &Path) -> PathBuf {
    super::folder(home).join("scores.toml")
}

fn key(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
