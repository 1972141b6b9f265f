//! Hex maps from the Tiled editor.

mod lattice;
mod layers;

use std::path::Path;

use arena_documents::{Error, Source};
use arena_hex::Size;
use arena_tmx::{Tmx, Wants};

use crate::Import;
use layers::Land;

const WANTS: Wants = Wants {
    orientation: "hexagonal",
    size: |width, height| Size::new(width, height).map(drop).map_err(|why| why.to_string()),
    property: |name| name == "terrain",
};

/// Converts a `.tmx` file. Its tilesets and templates are looked for beside `path`.
pub(crate) fn convert(source: &Source, path: &Path) -> Result<Import, Error> {
    let tmx = Tmx::read(source, path, WANTS)?;
    let (map, warnings) = Land::of(&tmx).to_map().map_err(|why| source.error(why))?;
    Import::finish(source, map, warnings)
}
