//! Maps of Tiled and stages of Super Bombinhas, which open as new stages.

use std::path::Path;

use arena_documents::{Editable, Source};
use arena_platformer_files::{Note, Owner, import_whole};
use arena_screen::{Argument, Imported, Text};

use crate::Work;

/// The files of Super Bombinhas have none.
pub const EXTENSIONS: [&str; 2] = ["tmx", ""];

pub fn import(path: &Path, text: &Text) -> Result<Imported<Work>, String> {
    // A stage of our own may have lost its extension.
    if let Ok(value) = Source::read(path).and_then(|source| Work::parse(&source)) {
        return Ok(Imported { value, warnings: Vec::new() });
    }
    let import = import_whole(path).map_err(|error| error.to_string())?;
    let warnings = import.notes.iter().map(|note| note_in_words(note, text)).collect();
    Ok(Imported { value: import.parcel.stage().clone().into(), warnings })
}

/// What an importer notes, in the player's language.
pub fn note_in_words(note: &Note, text: &Text) -> String {
    let (id, detail): (_, Argument) = match note {
        Note::Joined(files) => {
            let names = files.iter().filter_map(|it| Some(it.file_name()?.to_string_lossy()));
            ("joined", Vec::from_iter(names).join(", ").into())
        }
        Note::Unjoined(cause) => ("unjoined", cause.as_str().into()),
        Note::Markers(kinds) => {
            ("markers", Vec::from_iter(kinds.iter().map(|it| it.0.as_str())).join(", ").into())
        }
        Note::EntrancePlaced(_) => ("entrance-placed", "".into()),
        Note::Renumbered(number) => ("renumbered", number.into()),
        Note::LinkLost { entrance, .. } => ("link-lost", entrance.into()),
        Note::UnknownClass { class, .. } => ("unknown-class", class.as_str().into()),
        Note::Classless(count) => ("classless", count.into()),
        Note::OffTheMap(object) => ("off-the-map", object.into()),
        Note::BadProperty { owner: Owner::Object(id), name, .. } => {
            ("bad-property", format!("{id} ({name})").into())
        }
        Note::BadProperty { owner: Owner::Tile(id), name, .. } => {
            ("bad-tile-property", format!("{id} ({name})").into())
        }
    };
    text.with(&format!("windfall-edit-import.{id}"), &[("detail", detail)])
}
