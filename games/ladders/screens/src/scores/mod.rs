//! High scores. An entry is a replay file, which is written once and never changed. A book beside
//! the replays holds what they cannot: who played each, and what it scored under its own rules.

mod book;
mod table;

use std::path::{Path, PathBuf};

use arena_documents::Error;
use arena_kit::{Replay, Run, Seed};
use arena_ladders_rules::{Ladders, Mode, Setup};

pub use book::{LONGEST_NAME, Note, rename, set_ghost, sign};
pub(crate) use table::Listing;
pub use table::{Entry, Table};

/// Writes a run's replay among those of its mode, replacing nothing, and gives its path.
pub fn save(home: &Path, run: &Run<Ladders>) -> Result<PathBuf, Error> {
    let mode = run.setup().mode;
    // Named for how it ends, so that a friend's file never lands on one's own.
    let name = format!("{}-{:.8}", crate::mode_word(mode), run.hash().to_string());
    arena_documents::write_new(&shelf(home, mode), &name, &Replay::of(run).text()?)
}

/// The game that a mode's table is for.
pub(crate) fn standard(mode: Mode, seed: Seed) -> Setup {
    match mode {
        Mode::Classic => Setup::classic(),
        Mode::Arcade => Setup::arcade(seed),
    }
}

fn folder(home: &Path) -> PathBuf {
    home.join("ladders")
}

fn shelf(home: &Path, mode: Mode) -> PathBuf {
    folder(home).join(crate::mode_word(mode))
}
