//! The `arena-team` format: builds, and the receipts that pay for their levels.

use std::path::{Path, PathBuf};

use arena_documents::{Document, Error, Source};
use arena_tactics_rules::{Character, Content, Team};
use serde::{Deserialize, Serialize};

use crate::{Audit, Hero, Receipt, Signer, blame, error_about};

/// A team as it is brought to a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muster {
    /// Who fights.
    pub team: Team,
    /// The key of its player's own game, by which a lobby tells what is self-signed.
    pub owner: Option<Signer>,
    /// Its members' receipts.
    pub receipts: Vec<Receipt>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TeamFile {
    name: String,
    owner: Option<Signer>,
    members: Vec<Character>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    receipts: Vec<Receipt>,
}

impl Document for TeamFile {
    const KIND: &'static str = "team";
    const VERSION: u32 = 1;
}

impl From<Team> for Muster {
    fn from(team: Team) -> Self {
        Self { team, owner: None, receipts: Vec::new() }
    }
}

impl Muster {
    /// Reads the text of a team file. Whether the team is allowed is for a match to say.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let TeamFile { name, owner, members, receipts } = source.parse()?;
        Ok(Self { team: Team { name, members }, owner, receipts })
    }

    /// Reads a team that a match with a high enough cap would allow.
    pub fn parse_legal(source: &Source) -> Result<Self, Error> {
        let muster = Self::parse(source)?;
        let checked = muster.team.check(Content::built_in(), u32::MAX);
        checked.map_err(|why| blame::team(source, &muster.team, &why))?;
        Ok(muster)
    }

    /// One team of everyone in some team and character files, each of whom must be a legal build.
    /// A character comes at the highest level that they have both taken and earned.
    pub fn load_all(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut parts = paths.iter().map(|path| Self::load_part(path));
        let mut all = parts.next().ok_or_else(|| error_about("the team", "it needs a file"))??;
        for part in parts {
            let part = part?;
            all.team.members.extend(part.team.members);
            all.receipts.extend(part.receipts);
        }
        all.team
            .check(Content::built_in(), u32::MAX)
            .map_err(|why| error_about("the team", why))?;
        Ok(all)
    }

    fn load_part(path: &Path) -> Result<Self, Error> {
        let source = Source::read(path)?;
        if source.kind()? != Hero::KIND {
            return Self::parse_legal(&source);
        }
        let hero = Hero::parse_legal(&source)?;
        let member = hero.at_level(hero.audit().level());
        let team = Team { name: member.name.clone(), members: vec![member] };
        Ok(Self { team, owner: None, receipts: hero.evidence() })
    }

    /// The text of its file.
    pub fn text(&self) -> Result<String, Error> {
        let Self { team: Team { name, members }, owner, receipts } = self.clone();
        arena_documents::to_text(&TeamFile { name, owner, members, receipts })
    }

    /// What its receipts come to for one member.
    pub fn audit(&self, member: &Character, trusted: Option<&[Signer]>) -> Audit {
        Audit::of(member.id, self.receipts.iter().filter(|it| it.is_for(member.id)), trusted)
    }
}
