//! A file whose kind is not known beforehand.

use std::path::Path;

use arena_documents::Error;
use arena_tactics_rules::{Character, Map, Team};

use crate::catalogue::find_source;
use crate::team::{legal_character, legal_team};
use crate::{RecordedMatch, Recording, parse_map, wesnoth};

/// Whatever a file of the game holds.
#[derive(Clone, Debug)]
pub enum Stored {
    /// An `arena-map` file, or a built-in map.
    Map(Map),
    /// An `arena-team` file, all of whose builds are legal.
    Team(Team),
    /// An `arena-character` file of a legal build.
    Character(Box<Character>),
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
            "team" => Self::Team(legal_team(&source)?),
            "character" => Self::Character(legal_character(&source)?.into()),
            "replay" => Self::Replay(Recording::parse(&source)?.into()),
            "match" => Self::Match(RecordedMatch::parse(&source)?.into()),
            other => {
                let cause = format!(
                    "an arena-{other} file is not a map, team, character, replay or saved match"
                );
                return Err(source.error(cause));
            }
        })
    }
}
