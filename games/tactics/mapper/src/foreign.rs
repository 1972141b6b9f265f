//! Maps that were made with other editors.

use std::path::Path;

use arena_screen::{Imported, Text};
use arena_tactics_files::{Warning, import_map};

use crate::MapWork;

/// Those of Wesnoth's files, and of Tiled's.
pub const EXTENSIONS: [&str; 2] = ["map", "tmx"];

pub fn is_foreign(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub fn import(path: &Path, text: &Text) -> Result<Imported<MapWork>, String> {
    let import = import_map(path).map_err(|fault| fault.to_string())?;
    let warnings = import.warnings.iter().map(|warning| describe(warning, text)).collect();
    Ok(Imported { value: MapWork(import.map), warnings })
}

fn describe(warning: &Warning, text: &Text) -> String {
    let (id, subject, place) = match warning {
        Warning::UnknownCode { code, first, hexes } => {
            ("mapper-unknown-code", code.clone(), Some((first, *hexes)))
        }
        Warning::UnknownTile { tileset, tile, class, first, hexes } => {
            let tile = format!("{tileset} #{tile} {class}").trim().to_owned();
            ("mapper-unknown-tile", tile, Some((first, *hexes)))
        }
        Warning::StartIgnored { side, .. } => ("mapper-start-ignored", side.to_string(), None),
        Warning::ObjectIgnored(object) => ("mapper-object-ignored", object.to_string(), None),
        Warning::StartAdded(hex) => ("mapper-start-added", hex.to_string(), None),
    };
    let (first, count) = place.map(|(first, count)| (first.to_string(), count)).unwrap_or_default();
    text.with(id, &[("subject", subject.into()), ("first", first.into()), ("count", count.into())])
}
