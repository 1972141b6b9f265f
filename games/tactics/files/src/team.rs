//! Team and character files.

use std::path::{Path, PathBuf};

use arena_documents::{Document, Error, Source};
use arena_tactics_rules::{Character, Content, Team};
use serde::{Deserialize, Serialize};

use crate::error_about;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct TeamFile(Team);

impl Document for TeamFile {
    const KIND: &'static str = "team";
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct CharacterFile(Character);

impl Document for CharacterFile {
    const KIND: &'static str = "character";
    const VERSION: u32 = 1;
}

/// Reads the text of a team file. Whether the team is allowed is for a match to say.
pub fn parse_team(source: &Source) -> Result<Team, Error> {
    Ok(source.parse::<TeamFile>()?.0)
}

/// The text of the file that holds a team.
pub fn team_text(team: &Team) -> Result<String, Error> {
    arena_documents::to_text(&TeamFile(team.clone()))
}

/// One team of everyone in some team and character files, each of whom must be a legal build.
pub fn load_team(paths: &[PathBuf]) -> Result<Team, Error> {
    let mut parts = paths.iter().map(|path| load_part(path));
    let mut team = parts.next().ok_or_else(|| error_about("the team", "it needs a file"))??;
    for part in parts {
        team.members.extend(part?.members);
    }
    team.check(Content::built_in(), u32::MAX).map_err(|why| error_about("the team", why))?;
    Ok(team)
}

fn load_part(path: &Path) -> Result<Team, Error> {
    let source = Source::read(path)?;
    if source.kind()? != CharacterFile::KIND {
        return legal_team(&source);
    }
    let character = legal_character(&source)?;
    Ok(Team { name: character.name.clone(), members: vec![character] })
}

/// Reads a team that a match with a high enough cap would allow.
pub(crate) fn legal_team(source: &Source) -> Result<Team, Error> {
    let team = parse_team(source)?;
    team.check(Content::built_in(), u32::MAX).map_err(|why| source.error(why))?;
    Ok(team)
}

/// Reads a character whose build is allowed.
pub(crate) fn legal_character(source: &Source) -> Result<Character, Error> {
    let CharacterFile(character) = source.parse()?;
    character.check(Content::built_in()).map_err(|why| source.error(why))?;
    Ok(character)
}
