//! Characters joining and leaving a roster.

use std::path::{Path, PathBuf};

use arena_documents::{Error, Overwrite, Source};
use arena_system::fs;
use arena_tactics_rules::{Character, Id, Rank};

use super::keep;
use crate::{Filed, Hero, Roster, Shelf, enlist, error_about, pay};

/// What became of a character who was brought to a roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// They are new here.
    Joined,
    /// They were here, and have gained receipts or levels.
    Merged,
    /// They were here with another build, which stays. What came is [set aside](Roster::aside).
    SetAside,
    /// All of it was here already.
    Known,
}

impl Roster {
    /// The folder of the characters that are kept but not fielded.
    pub fn aside(home: &Path) -> PathBuf {
        Shelf::Characters.folder(home).join("retired")
    }

    /// Takes in the text of a character file. Someone who is here already is not doubled: they
    /// gain its receipts and any higher levels, and keep the builds that they have.
    pub fn enrol(home: &Path, source: &Source) -> Result<Arrival, Error> {
        let guest = Hero::parse(source)?;
        let is_them = |file: &Filed<Hero>| match guest.character.id {
            None => Character { id: None, ..file.value.character.clone() } == guest.character,
            id => file.value.character.id == id,
        };
        let arrival = match Shelf::Characters.read(home, Hero::parse).0.into_iter().find(is_them) {
            Some(_) if guest.character.id.is_none() => Arrival::Known,
            Some(file) => merge(home, &file, &guest, source)?,
            None => {
                let folder = Shelf::Characters.folder(home);
                enlist(&arena_documents::write_new(
                    &folder,
                    &guest.character.name,
                    source.text(),
                )?)?;
                Arrival::Joined
            }
        };
        Self::pay(home, &[]).map(|()| arrival)
    }

    /// Makes `path` the one file of a character. Any other gives it their receipts, and retires.
    pub fn supersede(home: &Path, id: Id, path: &Path) -> Result<(), Error> {
        for other in Shelf::Characters.read(home, Hero::parse).0 {
            if other.value.character.id == Some(id) && other.path.file_name() != path.file_name() {
                pay(path, &other.value.receipts)?;
                Self::retire(home, &other.path)?;
            }
        }
        Ok(())
    }

    /// Moves a character's file [aside](Self::aside), from where it can be enrolled again.
    pub fn retire(home: &Path, path: &Path) -> Result<(), Error> {
        let _lock = arena_documents::lock(path)?;
        let source = Source::read(path)?;
        keep(&Self::aside(home), &Hero::parse(&source)?.character.name, &source)?;
        fs::remove_file(path).map_err(|why| error_about(&path.to_string_lossy(), why))
    }
}

fn merge(home: &Path, own: &Filed<Hero>, guest: &Hero, source: &Source) -> Result<Arrival, Error> {
    take_higher_levels(&own.path, guest)?;
    pay(&own.path, &guest.receipts)?;
    let merged = Hero::load(&own.path)?;
    let mut builds = guest.earlier.iter().chain([&guest.character]);
    let has_all = builds.all(|build| guest.at_level(build.level) == merged.at_level(build.level))
        && guest.receipts.iter().all(|receipt| merged.receipts.contains(receipt));
    Ok(if !has_all && keep(&Roster::aside(home), &guest.character.name, source)? {
        Arrival::SetAside
    } else if merged == own.value {
        Arrival::Known
    } else {
        Arrival::Merged
    })
}

fn take_higher_levels(path: &Path, guest: &Hero) -> Result<(), Error> {
    let _lock = arena_documents::lock(path)?;
    let mut hero = Hero::load(path)?;
    let Character { name, colours, level: own, .. } = hero.character.clone();
    if own >= guest.character.level {
        return Ok(());
    }
    for level in Rank::all().filter(|level| own < *level && *level <= guest.character.level) {
        hero.level_up();
        hero.rebuild(Character { name: name.clone(), colours, ..guest.at_level(level) });
    }
    arena_documents::write(path, hero.text()?, Overwrite::Allow)
}
