//! The file of a world.

use std::path::Path;

use arena_documents::{Document, Error, Source};
use arena_platformer_rules::{Fault, Stage};
use serde::{Deserialize, Serialize};

use crate::parcel::ParcelFile;
use crate::{Parcel, text};

/// Stages that are played in order, and sent as one file.
#[derive(Clone, Debug, PartialEq)]
pub struct Bundle {
    /// What it is called.
    pub name: String,
    /// Each with its own author and proof.
    pub stages: Vec<Parcel>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: String,
    stages: Vec<ParcelFile>,
}

impl Document for File {
    const KIND: &'static str = Bundle::KIND;
    const VERSION: u32 = 1;
    const MOST_VALUES: usize = arena_documents::MAX_VALUES;
}

impl File {
    /// The key at fault, and why.
    fn check(&self) -> Result<(), (&'static str, String)> {
        let (stages, cells) = (Bundle::MOST_STAGES, Stage::MOST_CELLS);
        if !Stage::is_fit_name(&self.name) {
            Err(("name", Fault::BadName.to_string()))
        } else if !(1..=stages).contains(&self.stages.len()) {
            Err(("stages", format!("a world has from 1 to {stages} stages")))
        } else if self.stages.iter().map(ParcelFile::cells).sum::<usize>() > cells {
            Err(("stages", too_large()))
        } else {
            Ok(())
        }
    }
}

impl Bundle {
    /// What [`Source::kind`] calls its file.
    pub const KIND: &str = "world";
    /// The most stages.
    pub const MOST_STAGES: usize = 32;

    /// Reads a file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a file, and plays its proofs through.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let file = text::read::<File>(source)?;
        file.check().map_err(|(key, why)| source.error_in(key, why))?;
        let mut bundle = Self { name: file.name, stages: Vec::new() };
        for (index, stage) in file.stages.iter().enumerate() {
            bundle.stages.push(Parcel::read(stage, source, &["stages", &index.to_string()])?);
            bundle.check_size().map_err(|why| source.error_in("stages", why))?;
        }
        Ok(bundle)
    }

    fn check_size(&self) -> Result<(), String> {
        let sections = self.stages.iter().flat_map(|parcel| &parcel.stage().sections);
        if Stage::exceeds_limits(sections) { Err(too_large()) } else { Ok(()) }
    }

    /// The text of its file, unless it is past a limit.
    pub fn to_text(&self) -> Result<String, Error> {
        let stages = self.stages.iter().map(Parcel::file).collect();
        let file = File { name: self.name.clone(), stages };
        file.check().map_err(|(_, why)| Error::invalid(why))?;
        self.check_size().map_err(Error::invalid)?;
        text::write(&file)
    }
}

fn too_large() -> String {
    let (cells, parts) = (Stage::MOST_CELLS, Stage::MOST_PARTS);
    format!(
        "a world has at most {cells} cells in all, and {parts} each of elements, ramps and \
         entrances in all"
    )
}
