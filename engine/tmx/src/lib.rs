//! Maps from the Tiled editor, for any game's importer.
//!
//! The `tiled` crate trusts its input, so it is given only what has been checked here. The games'
//! importers hold the tests.

mod drawing;
mod packed;
mod vet;

use std::io::{self, Cursor};
use std::path::Path;

use arena_documents::{Error, Source};
use arena_system::fs;
use quick_xml::events::Event;
use tiled::{Loader, ResourceReader};

pub use drawing::{Drawing, Painted, Sheet, TileId};
use vet::Vetter;

/// What a game can import.
#[derive(Clone, Copy)]
pub struct Wants {
    /// What Tiled calls the shape of its cells, such as `hexagonal`.
    pub orientation: &'static str,
    /// Refuses a map, layer or chunk of so many columns and rows.
    pub size: fn(usize, usize) -> Result<(), String>,
    /// Whether a custom property is read, given its name in lower case.
    pub property: fn(&str) -> bool,
}

/// A map that is within the limits. Whether it is finite or not, its layers are in chunks.
pub struct Tmx {
    /// All of it that is read.
    pub map: tiled::Map,
    /// Whether its width and height mean nothing.
    pub is_infinite: bool,
    first_ids: Vec<u32>,
}

impl Tmx {
    /// Reads a `.tmx` file. Its tilesets and templates are looked for beside `path`.
    pub fn read(source: &Source, path: &Path, wants: Wants) -> Result<Self, Error> {
        let mut vetter = Vetter::new(wants);
        let text = vetter.vet(source, "map")?;
        let (first_ids, is_infinite) = (std::mem::take(&mut vetter.first_ids), vetter.is_infinite);
        let mut loader = Loader::with_reader(Files { map: Some(text), vetter, refusal: None });
        let map = loader.load_tmx_map(path).map_err(|why| {
            loader.reader_mut().refusal.take().unwrap_or_else(|| source.error(explain(&why)))
        })?;
        Ok(Self { map, is_infinite, first_ids })
    }
}

/// Whether a file opens as XML does.
pub fn is_xml(source: &Source) -> bool {
    source.text().trim_start().starts_with('<')
}

/// The orientation of a Tiled map, if that is what a file holds.
pub fn orientation(source: &Source) -> Option<String> {
    let mut reader = is_xml(source).then(|| quick_xml::Reader::from_str(source.text()))?;
    loop {
        match reader.read_event().ok()? {
            Event::Start(map) | Event::Empty(map) => {
                return vet::Tag::of(&map)?.get("orientation").map(str::to_owned);
            }
            Event::Eof => return None,
            _ => {}
        }
    }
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
        // Uploads lose their folders.
        let beside = path.file_name().filter(|_| fs::is_upload(path));
        let path =
            &beside.map_or_else(|| path.to_owned(), |name| Path::new(fs::UPLOADS).join(name));
        // A pipe or a device might never answer.
        if !fs::is_file(path) {
            let cause = "the map needs this tileset or template, and there is no such file";
            return Err(Source::new(path.display().to_string(), "").error(cause));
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
