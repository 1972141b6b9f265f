//! Taking in the files that someone else has made.

use std::path::{Path, PathBuf};

use arena_documents::{Error, Source, write_new};
use arena_kit::{Rules, game_of};
use arena_platformer_files::{Bundle, Import, Note, Parcel, import_whole, is_foreign};
use arena_platformer_rules::Game;

use super::item::Item;
use super::store::Store;

/// What became of one file.
pub enum Receipt {
    Kept(Kept),
    Refused(Error, PathBuf),
}

pub struct Kept {
    /// Its file on the shelf.
    pub path: PathBuf,
    pub is_new: bool,
    pub item: Item,
    /// What there is to tell of a stage from another program.
    pub notes: Vec<Note>,
}

/// Whether a file says that it is something for the shelf. It may still be faulty.
pub fn is_wanted(path: &Path) -> bool {
    Source::read(path).is_ok_and(|source| {
        is_foreign(&source)
            || source.kind().is_ok_and(|kind| kind == Parcel::KIND || kind == Bundle::KIND)
            || game_of(&source).is_ok_and(|game| game == Game::NAME)
    })
}

/// Copies files to the shelf, but for those that are on it already.
pub fn receive(store: &Store, paths: &[PathBuf]) -> Vec<Receipt> {
    let (mut receipts, mut joined) = (Vec::new(), Vec::new());
    for path in paths {
        if joined.contains(path) {
            continue;
        }
        receipts.push(match keep(store, path) {
            Ok(kept) => {
                if let Some(Note::Joined(files)) = kept.notes.first() {
                    joined.extend_from_slice(files);
                }
                Receipt::Kept(kept)
            }
            Err(fault) => Receipt::Refused(fault, path.clone()),
        });
    }
    receipts
}

fn keep(store: &Store, path: &Path) -> Result<Kept, Error> {
    let source = Source::read(path)?;
    let (item, text, notes) = if is_foreign(&source) || is_tiled(path) {
        let Import { parcel, notes } = import_whole(path)?;
        let text = parcel.to_text()?;
        (Item::Stage(parcel), text, notes)
    } else {
        (Item::parse(&source)?, source.text().to_owned(), Vec::new())
    };
    let (path, is_new) = match store.twin_of(&text) {
        Some(twin) => (twin, false),
        None => (write_new(&store.folder_for(path), item.name(), &text)?, true),
    };
    Ok(Kept { path, is_new, item, notes })
}

fn is_tiled(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"))
}
