//! Maps made with other programs, and what their importers share.

mod starts;
mod warning;

use std::path::Path;

use arena_documents::{Error, Source};
use arena_tactics_rules::{Map, is_unprintable};

use crate::map::MAX_NAME;
use crate::{tiled, wesnoth};
pub use warning::Warning;

/// A converted map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The map, named after its file.
    pub map: Map,
    /// What had to be guessed or left out.
    pub warnings: Vec<Warning>,
}

/// Reads and converts a Wesnoth or a Tiled map. They are told apart by what they hold.
pub fn import_map(path: &Path) -> Result<Import, Error> {
    let source = Source::read(path)?;
    if arena_tmx::is_xml(&source) {
        tiled::convert(&source, path)
    } else if source.text().trim_start().starts_with('{') {
        Err(source.error("JSON maps are not read; save it from Tiled as a .tmx file"))
    } else {
        wesnoth::convert(&source)
    }
}

/// Tells someone who opens another program's map as one of ours what to do instead.
pub(crate) fn refuse_foreign(source: &Source) -> Result<(), Error> {
    let maker = if arena_tmx::is_xml(source) && source.text().contains("<map") {
        "Tiled"
    } else if wesnoth::is_map(source) {
        "Wesnoth"
    } else {
        return Ok(());
    };
    Err(source
        .error(format!("this is a {maker} map; convert it with `arena import FILE -o MAP.toml`")))
}

impl Import {
    /// Names a map after its source, and adds the starts that it lacks.
    pub(crate) fn finish(
        source: &Source,
        mut map: Map,
        mut warnings: Vec<Warning>,
    ) -> Result<Self, Error> {
        map.name = name_of(source);
        while map.starts.len() < 2 {
            let start = starts::another(&map)
                .ok_or_else(|| source.error("the map has no ground for two sides to start on"))?;
            map.starts.push(start);
            warnings.push(Warning::StartAdded(start));
        }
        Ok(Self { map, warnings })
    }
}

fn name_of(source: &Source) -> String {
    let stem = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let name: String =
        stem.trim().chars().filter(|it| !is_unprintable(*it)).take(MAX_NAME).collect();
    if name.trim().is_empty() { "Imported map".to_owned() } else { name }
}
