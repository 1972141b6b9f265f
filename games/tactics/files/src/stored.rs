//! A file whose kind is not known beforehand.

use std::path::Path;

use arena_documents::Error;
use arena_tactics_rules::Map;

use crate::catalogue::find_source;
use crate::{RecordedMatch, Recording, parse_map, wesnoth};

/// Whatever a file of the game holds.
#[derive(Clone, Debug)]
pub enum Stored {
    /// An `arena-map` file, or a built-in map.
    Map(Map),
    /// An `arena-replay` file.
    Replay(Box<Recording>),
    /// An `arena-match` file.
    Match(Box<RecordedMatch>),
}

impl Stored {
    /// Reads a file of any kind, or else the built-in map of that name.
    pub fn find(name_or_path: &Path) -> Result<Self, Error> {
        let source = find_source(name_or_path)?;
        wesnoth::refuse(&source)?;
        Ok(match source.kind()?.as_str() {
            "map" => Self::Map(parse_map(&source)?),
            "replay" => Self::Replay(Recording::parse(&source)?.into()),
            "match" => Self::Match(RecordedMatch::parse(&source)?.into()),
            other => {
                let cause = format!("an arena-{other} file is not a map, replay or saved match");
                return Err(source.error(cause));
            }
        })
    }
}
