//! Hex maps from the Tiled editor.
//!
//! The `tiled` crate trusts its input, so it is given only what [`Vetter`] has checked.

mod lattice;
mod layers;
mod packed;
mod vet;

use std::io::{self, Cursor};
use std::path::Path;

use arena_documents::{Error, Source};
use tiled::{Loader, ResourceReader};

use crate::Import;
use layers::Drawing;
use vet::Vetter;

/// Whether a file opens as XML does.
pub(crate) fn is_xml(source: &Source) -> bool {
    source.text().trim_start().starts_with('<')
}

/// Converts a `.tmx` file. Its tilesets and templates are looked for beside `path`.
pub(crate) fn convert(source: &Source, path: &Path) -> Result<Import, Error> {
    let mut vetter = Vetter::default();
    let text = vetter.vet(source, "map")?;
    let (first_ids, is_infinite) = (std::mem::take(&mut vetter.first_ids), vetter.is_infinite);
    let mut loader = Loader::with_reader(Files { map: Some(text), vetter, refusal: None });
    let tmx = loader.load_tmx_map(path).map_err(|why| {
        loader.reader_mut().refusal.take().unwrap_or_else(|| source.error(explain(&why)))
    })?;
    let drawing = Drawing::of(&tmx, &first_ids);
    let (map, warnings) = drawing.to_map(is_infinite).map_err(|why| source.error(why))?;
    Import::finish(source, map, warnings)
}

fn explain(error: &tiled::Error) -> String {
    use tiled::Error::*;
    match error {
        InvalidTileFound => "a layer has fewer tiles than its size says".to_owned(),
        CsvDecodingError(_) | Base64DecodingError(_) | DecompressingError(_) => {
            format!("a layer's tiles are damaged: {error}")
        }
        _ => format!("Tiled's format is not kept ({error}); save the map again in Tiled"),
    }
}

/// Hands the crate the map, and then the files that it asks for.
struct Files {
    map: Option<String>,
    vetter: Vetter,
    /// Why the last file was withheld.
    refusal: Option<Error>,
}

impl Files {
    fn read(&mut self, path: &Path) -> Result<String, Error> {
        // A pipe or a device might never answer.
        if !path.is_file() {
            let cause = "the map needs this tileset or template, and there is no such file";
            return Err(crate::error_about(&path.display().to_string(), cause));
        }
        let source = Source::read(path)?;
        if !is_xml(&source) {
            return Err(
                source.error("the map needs this as XML; save it from Tiled as .tsx or .tx")
            );
        }
        let root = if source.text().contains("<template") { "template" } else { "tileset" };
        self.vetter.vet(&source, root)
    }
}

impl ResourceReader for Files {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let text = self.map.take().map_or_else(|| self.read(path), Ok);
        text.map(Cursor::new).map_err(|refusal| {
            self.refusal = Some(refusal);
            io::ErrorKind::InvalidData.into()
        })
    }
}
