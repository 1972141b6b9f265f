//! The `arena-profile` format: all that a player has made, in one file.

mod enrolment;

use std::path::Path;

use arena_documents::{Document, Error, Overwrite, Source};
use arena_system::fs;
use serde::{Deserialize, Serialize};

pub use enrolment::Arrival;

use crate::{
    Campaign, Hero, Journey, Lineup, Receipt, Roster, Seal, Shelf, Signer, Trust,
    parse_unchecked_item, parse_unchecked_map,
};

/// A copy of a home folder. Each file is held as its text, without its name. It holds the
/// player's key, and so is private.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    key: Option<String>,
    trusted: Vec<Signer>,
    characters: Vec<String>,
    items: Vec<String>,
    maps: Vec<String>,
    campaigns: Vec<String>,
    journeys: Vec<String>,
    teams: Vec<Lineup>,
    receipts: Vec<Receipt>,
}

impl Document for Profile {
    const KIND: &'static str = Self::KIND;
    const VERSION: u32 = 1;
}

/// What a [`Profile`] holds.
#[derive(Debug)]
pub struct Inventory {
    /// How many readable files it has for each shelf.
    pub shelves: Vec<(Shelf, usize)>,
    /// How many teams it has.
    pub teams: usize,
    /// Whom its key signs as, if it has one.
    pub signer: Option<Signer>,
    /// Why some parts cannot be read.
    pub faults: Vec<Error>,
}

/// What importing a [`Profile`] did.
#[derive(Debug, Default)]
pub struct Merger {
    /// What became of each character.
    pub characters: Vec<Arrival>,
    /// How many other files each shelf gained, if any.
    pub shelved: Vec<(Shelf, usize)>,
    /// How many teams are new.
    pub teams: usize,
    /// How many keys are trusted that were not.
    pub trusted: usize,
    /// What became of the profile's key, unless it was here already.
    pub key: Option<KeyFate>,
    /// Why some parts did not come in.
    pub faults: Vec<Error>,
}

/// What became of an imported key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyFate {
    /// There was none, so it signs from now on.
    Adopted,
    /// The one that was here goes on signing, and this is kept beside it.
    KeptBeside,
}

impl Profile {
    /// The kind of its file.
    pub const KIND: &str = "profile";

    /// All that is in a home folder, and why some files are left out.
    pub fn gather(home: &Path) -> (Self, Vec<Error>) {
        let Roster { members, lineups, mut faults } = Roster::load(home);
        let text = |path: &Path| Source::read(path).map(|source| source.text().to_owned());
        let characters = members.iter().filter_map(|it| noting(&mut faults, text(&it.path)));
        let mut profile =
            Self { characters: characters.collect(), teams: lineups, ..Self::default() };
        for (shelf, texts) in profile.shelves() {
            let (files, unread) =
                shelf.read(home, |source| title(shelf, source).map(|_| source.text().to_owned()));
            texts.extend(files.into_iter().map(|file| file.value));
            faults.extend(unread);
        }
        let key = home.join(Seal::FILE);
        profile.key = fs::exists(&key).then(|| noting(&mut faults, text(&key))).flatten();
        profile.trusted = noting(&mut faults, Trust::load(home)).unwrap_or_default().keys;
        profile.receipts = noting(&mut faults, Roster::unclaimed(home)).unwrap_or_default();
        (profile, faults)
    }

    /// Writes it to a file that only its owner can read.
    pub fn save(&self, path: &Path, overwrite: Overwrite) -> Result<(), Error> {
        let text = arena_documents::to_text(self)?;
        match overwrite {
            Overwrite::Allow if fs::exists(path) => {
                arena_documents::write_private(path, text, overwrite)
            }
            _ => arena_documents::create_private(path, text),
        }
    }

    /// What it holds, with no secret.
    pub fn inventory(mut self) -> Inventory {
        let (mut counts, mut faults) = (Vec::new(), Vec::new());
        let mut count = |shelf, texts: &[String]| {
            let readable =
                parts(shelf, texts).filter_map(|it| noting(&mut faults, title(shelf, &it)));
            counts.push((shelf, readable.count()));
        };
        count(Shelf::Characters, &self.characters);
        self.shelves().into_iter().for_each(|(shelf, texts)| count(shelf, texts));
        let signer = self.key.and_then(|text| noting(&mut faults, signer_of(&text)));
        Inventory { shelves: counts, teams: self.teams.len(), signer, faults }
    }

    /// Adds to a home folder whatever it lacks. Nothing there is replaced or lost, and doing so
    /// again changes nothing.
    pub fn merge_into(mut self, home: &Path) -> Merger {
        let mut merger = Merger::default();
        let faults = &mut merger.faults;
        let heroes = parts(Shelf::Characters, &self.characters);
        merger.characters =
            heroes.filter_map(|it| noting(faults, Roster::enrol(home, &it))).collect();
        for (shelf, texts) in self.shelves() {
            let shelved = parts(shelf, texts).filter_map(|part| {
                let kept =
                    title(shelf, &part).and_then(|name| keep(&shelf.folder(home), &name, &part));
                noting(faults, kept)
            });
            let count = shelved.filter(|is_new| *is_new).count();
            merger.shelved.extend((count > 0).then_some((shelf, count)));
        }
        merger.teams = noting(faults, self.merge_teams(home)).unwrap_or_default();
        merger.trusted = noting(faults, self.merge_trust(home)).unwrap_or_default();
        merger.key = noting(faults, self.merge_key(home)).flatten();
        noting(faults, Roster::pay(home, &self.receipts));
        merger
    }

    fn shelves(&mut self) -> [(Shelf, &mut Vec<String>); 4] {
        [
            (Shelf::Items, &mut self.items),
            (Shelf::Maps, &mut self.maps),
            (Shelf::Campaigns, &mut self.campaigns),
            (Shelf::Journeys, &mut self.journeys),
        ]
    }

    fn merge_teams(&self, home: &Path) -> Result<usize, Error> {
        let here = Roster::load(home).lineups;
        let new: Vec<_> = self.teams.iter().filter(|team| !here.contains(team)).cloned().collect();
        if !new.is_empty() {
            Roster::change_lineups(home, |teams| teams.extend_from_slice(&new))?;
        }
        Ok(new.len())
    }

    fn merge_trust(&self, home: &Path) -> Result<usize, Error> {
        let here = Trust::load(home)?.keys;
        let mut new = self.trusted.iter().filter(|key| !here.contains(key));
        new.try_fold(0, |count, key| Trust::set(home, *key, true).map(|_| count + 1))
    }

    fn merge_key(&self, home: &Path) -> Result<Option<KeyFate>, Error> {
        let Some(text) = &self.key else { return Ok(None) };
        let signer = signer_of(text)?;
        let places = [
            (home.join(Seal::FILE), KeyFate::Adopted),
            (home.join(format!("key-{signer}.toml")), KeyFate::KeptBeside),
        ];
        for (path, fate) in places {
            if !fs::exists(&path) {
                return arena_documents::create_private(&path, text).map(|()| Some(fate));
            } else if Seal::at(&path).is_ok_and(|seal| seal.signer() == signer) {
                break;
            }
        }
        Ok(None)
    }
}

impl Merger {
    /// Whether all of the profile was here already.
    pub fn is_idle(&self) -> bool {
        self.characters.iter().all(|arrival| *arrival == Arrival::Known)
            && (self.shelved.len(), self.teams, self.trusted, self.key) == (0, 0, 0, None)
            && self.faults.is_empty()
    }
}

fn signer_of(key: &str) -> Result<Signer, Error> {
    Seal::parse(&Source::new("key", key)).map(|seal| seal.signer())
}

/// The texts of a shelf, each named for its place in the profile.
fn parts(shelf: Shelf, texts: &[String]) -> impl Iterator<Item = Source> {
    let name = move |number| format!("{}, number {number}", <&str>::from(shelf));
    texts.iter().zip(1..).map(move |(text, number)| Source::new(name(number), text.as_str()))
}

/// What the thing in a file of a shelf is called, if it can be read.
fn title(shelf: Shelf, source: &Source) -> Result<String, Error> {
    Ok(match shelf {
        Shelf::Items => parse_unchecked_item(source)?.name.unwrap_or_default(),
        Shelf::Maps => parse_unchecked_map(source)?.name,
        Shelf::Campaigns => Campaign::parse(source)?.name,
        Shelf::Journeys => Journey::parse(source)?.band.name,
        _ => Hero::parse(source)?.character.name,
    })
}

/// Writes a text to a new file in a folder, unless one there holds it, and says whether it did.
fn keep(folder: &Path, name: &str, source: &Source) -> Result<bool, Error> {
    let mut held = fs::contents(folder).filter_map(|file| Source::read(&file).ok());
    if held.any(|held| held.text().lines().eq(source.text().lines())) {
        return Ok(false);
    }
    arena_documents::write_new(folder, name, source.text()).map(|_| true)
}

fn noting<T>(faults: &mut Vec<Error>, result: Result<T, Error>) -> Option<T> {
    result.map_err(|fault| faults.push(fault)).ok()
}
