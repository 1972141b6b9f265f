//! A file whose kind is not known beforehand.

use std::path::Path;

use arena_documents::{Error, Source};
use arena_tactics_rules::{Item, Map};

use crate::catalogue::find_source;
use crate::import::refuse_foreign;
use crate::{
    Campaign, Hero, Inventory, Muster, Profile, RecordedMatch, Recording, parse_item, parse_map,
};

/// Whatever a file of the game holds.
#[derive(Debug)]
pub enum Stored {
    /// An `arena-map` file, or a built-in map.
    Map(Box<Map>),
    /// An `arena-team` file, all of whose builds are legal.
    Team(Muster),
    /// An `arena-character` file of a legal build.
    Character(Box<Hero>),
    /// An `arena-item` file.
    Item(Item),
    /// An `arena-campaign` file.
    Campaign(Campaign),
    /// An `arena-profile` file.
    Profile(Inventory),
    /// An `arena-replay` file.
    Replay(Box<Recording>),
    /// An `arena-match` file.
    Match(Box<RecordedMatch>),
}

impl Stored {
    /// Reads a file of any kind, or else the built-in map of that name.
    pub fn find(name_or_path: &Path) -> Result<Self, Error> {
        Self::parse(&find_source(name_or_path)?)
    }

    /// Reads the text of a file of any kind.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        refuse_foreign(source)?;
        Ok(match source.kind()?.as_str() {
            "map" => Self::Map(parse_map(source)?.into()),
            "team" => Self::Team(Muster::parse_legal(source)?),
            "character" => Self::Character(Hero::parse_legal(source)?.into()),
            "item" => Self::Item(parse_item(source)?),
            "campaign" => Self::Campaign(Campaign::parse(source)?),
            "profile" => Self::Profile(source.parse::<Profile>()?.inventory()),
            "replay" => Self::Replay(Recording::parse(source)?.into()),
            "match" => Self::Match(RecordedMatch::parse(source)?.into()),
            other => {
                let cause = format!(
                    "an arena-{other} file is not a map, campaign, team, character, item, profile, replay or saved match"
                );
                return Err(source.error(cause));
            }
        })
    }
}
