//! Ranking the replays.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use arena_documents::Source;
use arena_kit::{Replay, RerunError};
use arena_ladders_rules::{Ladders, Mode};
use arena_system::fs;
use arena_system::thread::{self, JoinHandle};

use super::book::{Book, Note};

/// The best runs of one mode.
#[derive(Default)]
pub struct Table {
    /// From the best down. Of two equal scores, the quicker is the better.
    pub entries: Vec<Entry>,
    /// Why files were left out.
    pub faults: Vec<String>,
    /// The last name that was given.
    pub name: String,
    /// Whether a game has the ghost of the best run.
    pub has_ghost: bool,
}

/// A run in the table.
pub struct Entry {
    /// Where its replay is.
    pub file: PathBuf,
    /// The replay.
    pub replay: Replay<Ladders>,
    /// Its figures are what running it gave, unless its rules are gone.
    pub note: Note,
    /// Whether it was played under today's rules, on today's screens.
    pub is_current: bool,
}

impl Table {
    /// How many entries it holds.
    pub const PLACES: usize = 10;

    /// Runs the replays again, in order of the scores in the book, until none of the rest could have
    /// a place. So the work does not grow with the number of games played.
    pub fn read(home: &Path, mode: Mode) -> Self {
        let mut faults = Vec::new();
        let book = Book::load(home).map_err(|it| faults.push(it.to_string())).unwrap_or_default();
        // A replay that the book does not know could have any place.
        let claim = |file: &Path| book.note(file).map(|note| rank(note, file));
        let mut files = files(&super::shelf(home, mode), &mut faults);
        files.sort_by_cached_key(|file| claim(file));
        let mut entries: Vec<Entry> = Vec::new();
        for file in files {
            let last = entries.get(Self::PLACES - 1).map(|last| rank(&last.note, &last.file));
            if last.is_some() && last < claim(&file) {
                break;
            }
            match Entry::read(&file, mode, book.note(&file)) {
                Ok(entry) => entries.push(entry),
                Err(fault) => faults.push(fault.to_string()),
            }
            entries.sort_by_cached_key(|entry| rank(&entry.note, &entry.file));
            entries.truncate(Self::PLACES);
        }
        Self { entries, faults, name: book.name, has_ghost: book.ghost }
    }

    /// The score to beat.
    pub fn best(&self) -> u32 {
        self.entries.first().map_or(0, |entry| entry.note.score)
    }
}

/// Runs that end alike are numbered as they are written, and a shorter number is a smaller one.
fn rank(note: &Note, file: &Path) -> impl Ord + use<> {
    (Reverse(note.score), note.ticks, file.as_os_str().len(), file.to_owned())
}

fn files(shelf: &Path, faults: &mut Vec<String>) -> Vec<PathBuf> {
    let listed = fs::list(shelf).inspect_err(|error| {
        if error.kind() != std::io::ErrorKind::NotFound {
            faults.push(format!("{}: {error}", shelf.display()));
        }
    });
    let paths = listed.into_iter().flatten();
    paths
        .filter(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")))
        .collect()
}

impl Entry {
    fn read(file: &Path, mode: Mode, noted: Option<&Note>) -> Result<Self, arena_documents::Error> {
        let source = Source::read(file)?;
        let replay = Replay::<Ladders>::parse(&source)?;
        if replay.setup.mode != mode {
            return Err(source.error("it is a replay of the other mode"));
        }
        let mut note = noted.cloned().unwrap_or_default();
        let is_current = match replay.rerun() {
            Ok(run) => {
                note.measure(&run);
                replay.setup == super::standard(mode, replay.setup.seed)
            }
            Err(RerunError::OtherRules) => false,
            Err(diverged) => return Err(source.error(diverged)),
        };
        // One's own keeps its place if a release changes the screens. A stranger's could be on any.
        if noted.is_none() && replay.setup != super::standard(mode, replay.setup.seed) {
            return Err(source.error("it was played on other screens than this table's"));
        }
        Ok(Self { file: file.to_owned(), replay, note, is_current })
    }
}

/// A table that another thread is reading, or has read.
#[derive(Default)]
pub(crate) struct Listing {
    reader: Option<JoinHandle<Table>>,
    table: Table,
}

impl Listing {
    pub fn start(home: &Path, mode: Mode) -> Self {
        let home = home.to_owned();
        Self { reader: Some(thread::spawn(move || Table::read(&home, mode))), ..Self::default() }
    }

    /// The table if it is ready. If not, there will soon be another frame.
    pub fn poll(&mut self, ctx: &egui::Context) -> Option<&mut Table> {
        if self.reader.as_ref().is_some_and(|reader| !reader.is_finished()) {
            ctx.request_repaint();
            return None;
        }
        Some(self.wait())
    }

    pub fn wait(&mut self) -> &mut Table {
        if let Some(reader) = self.reader.take() {
            self.table = reader.join().unwrap_or_default();
        }
        &mut self.table
    }
}
