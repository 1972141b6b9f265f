//! A player's own characters and teams.

use std::path::{Path, PathBuf};

use arena_documents::{Document, Error};
use arena_tactics_rules::{Character, Content, Id, Rank, Team};
use serde::{Deserialize, Serialize};

use crate::{Audit, Filed, Hero, Muster, Receipt, Seal, Shelf, enlist, pay};

const TEAMS: &str = "teams.toml";
const UNCLAIMED: &str = "receipts.toml";

/// The characters and teams in a home folder, as they were when it was read.
#[derive(Debug, Default)]
pub struct Roster {
    /// The characters, in order of name. Each has an id.
    pub members: Vec<Member>,
    /// The saved teams.
    pub lineups: Vec<Lineup>,
    /// Why some files could not be read.
    pub faults: Vec<Error>,
}

/// One character of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Their file.
    pub path: PathBuf,
    /// What it holds.
    pub hero: Hero,
    /// What their receipts come to.
    pub audit: Audit,
}

/// A team that names its members, and so grows with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lineup {
    /// What the player calls it.
    pub name: String,
    /// Who is in it.
    pub picks: Vec<Pick>,
}

/// One place in a [`Lineup`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Pick {
    /// One of the roster, at no higher a level than this.
    Own { id: Id, level: Rank },
    /// The ready-made hero of this name.
    Ready(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct TeamsFile {
    teams: Vec<Lineup>,
}

impl Document for TeamsFile {
    const KIND: &'static str = "teams";
    const VERSION: u32 = 1;
}

/// Receipts for characters that are not here: a seat may have been played on another device.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Unclaimed {
    receipts: Vec<Receipt>,
}

impl Document for Unclaimed {
    const KIND: &'static str = "receipts";
    const VERSION: u32 = 1;
}

impl Member {
    /// The highest level that they have both taken and earned.
    pub fn level(&self) -> Rank {
        self.hero.character.level.min(self.audit.level())
    }

    /// Whether they have earned a level that they have not taken.
    pub fn can_level_up(&self) -> bool {
        self.audit.level() > self.hero.character.level
    }

    /// In their file, takes each level that they have earned, and spends its points well.
    pub fn promote(&self) -> Result<(), Error> {
        let _lock = arena_documents::lock(&self.path)?;
        let mut hero = Hero::load(&self.path)?;
        let earned = hero.audit().level();
        while hero.character.level < earned {
            hero.level_up();
            hero.rebuild(hero.character.clone().completed(Content::built_in()));
        }
        arena_documents::rewrite(&self.path, &hero.text()?).map(drop)
    }
}

impl Roster {
    /// Reads a home folder. A character that was written by hand is given an id.
    pub fn load(home: &Path) -> Self {
        let (heroes, mut faults) = Shelf::Characters.read(home, Hero::parse);
        let mut members = Vec::new();
        for Filed { path, value } in heroes {
            let enlisted = || enlist(&path).and_then(|()| Hero::load(&path));
            match if value.character.id.is_some() { Ok(value) } else { enlisted() } {
                Ok(hero) => members.push(Member { path, audit: hero.audit(), hero }),
                Err(fault) => faults.push(fault),
            }
        }
        members.sort_by_cached_key(|member| member.hero.character.name.to_lowercase());
        let teams = load_or_default(&home.join(TEAMS)).map_err(|fault| faults.push(fault));
        Self { members, lineups: teams.map_or(Vec::new(), |it: TeamsFile| it.teams), faults }
    }

    /// Changes the saved teams. A file that cannot be read is left as it is.
    pub fn change_lineups(home: &Path, change: impl FnOnce(&mut Vec<Lineup>)) -> Result<(), Error> {
        let mut file: TeamsFile = load_or_default(&home.join(TEAMS))?;
        change(&mut file.teams);
        arena_documents::save(&home.join(TEAMS), &file)
    }

    /// The key that the player's own game signs with. It is made when it is first needed.
    pub fn seal(home: &Path) -> Result<Seal, Error> {
        Seal::at(&home.join(Seal::FILE))
    }

    /// Puts receipts in their characters' files, along with any that were waiting for a character.
    /// Doing so again changes nothing.
    pub fn pay(home: &Path, receipts: &[Receipt]) -> Result<(), Error> {
        let path = home.join(UNCLAIMED);
        let _lock = arena_documents::lock(&path)?;
        // A file that cannot be read must not keep everyone from being paid.
        let aside = |_| arena_documents::set_aside(&path).map(|_| Unclaimed::default());
        let Unclaimed { receipts: waiting } = load_or_default(&path).or_else(aside)?;
        let new = receipts.iter().filter(|receipt| !waiting.contains(receipt));
        let due: Vec<_> = waiting.iter().chain(new).cloned().collect();
        let (mut left, mut result) = (due.clone(), Ok(()));
        for Filed { path, value: hero } in Shelf::Characters.read(home, Hero::parse).0 {
            let is_theirs = |receipt: &Receipt| receipt.is_for(hero.character.id);
            match due.iter().any(is_theirs).then(|| pay(&path, &due)) {
                Some(Ok(())) => left.retain(|receipt| !is_theirs(receipt)),
                Some(failed) => result = failed,
                None => {}
            }
        }
        if left != waiting {
            arena_documents::save(&path, &Unclaimed { receipts: left })?;
        }
        result
    }

    /// The receipts that are waiting for a character.
    pub(crate) fn unclaimed(home: &Path) -> Result<Vec<Receipt>, Error> {
        load_or_default(&home.join(UNCLAIMED)).map(|file: Unclaimed| file.receipts)
    }

    /// The member with this id.
    pub fn member(&self, id: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.hero.character.id == Some(id))
    }

    /// Whom a pick stands for, unless they are gone.
    pub fn character(&self, pick: &Pick) -> Option<Character> {
        match pick {
            Pick::Own { id, level } => {
                self.member(*id).map(|it| it.hero.at_level(it.level().min(*level)))
            }
            Pick::Ready(name) => Character::ready_made(name, Rank::FIRST).cloned(),
        }
    }

    /// Whom a line-up fields today.
    pub fn team(&self, lineup: &Lineup) -> Team {
        let members = lineup.picks.iter().filter_map(|pick| self.character(pick)).collect();
        Team { name: lineup.name.clone(), members }
    }

    /// A team with the receipts that its members' levels rest on. A strict room is also shown those of
    /// members who come at the first level, since that may be for want of its trust.
    pub fn muster(&self, team: Team, is_strict: bool) -> Muster {
        let shown = team.members.iter().filter(|member| is_strict || member.level > Rank::FIRST);
        let own = shown.filter_map(|member| self.member(member.id?));
        let receipts = own.flat_map(|member| member.hero.evidence()).collect();
        Muster { team, owner: None, receipts }
    }
}

pub(crate) fn load_or_default<D: Document + Default>(path: &Path) -> Result<D, Error> {
    arena_documents::load(path)
        .or_else(|fault| if fault.is_not_found() { Ok(D::default()) } else { Err(fault) })
}
