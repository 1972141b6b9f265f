//! The `arena-journey` format, and where a journey's files are kept.

use std::io;
use std::path::{Path, PathBuf};

use arena_documents::{Document, Error, Overwrite, Source};
use arena_system::fs;
use arena_tactics_rules::{BuildError, UnitId, is_fit_name};
use serde::{Deserialize, Serialize};

use super::{Aftermath, Attempt, Journey, Spoil};
use crate::{Campaign, Lineup, Shelf, error_about};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct JourneyFile {
    won: usize,
    #[serde(default)]
    defeats: u8,
    /// The text of a campaign file.
    campaign: Option<String>,
    band: Lineup,
    attempt: Option<Attempt>,
    news: Option<Aftermath>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spoils: Vec<Spoil>,
}

impl Document for JourneyFile {
    const KIND: &'static str = Journey::KIND;
    const VERSION: u32 = 1;
}

impl Journey {
    /// The kind of its file.
    pub const KIND: &str = "journey";

    /// Reads a journey file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a journey file.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let JourneyFile { won, defeats, campaign, band, attempt, news, spoils } = source.parse()?;
        let campaign = campaign.map(|text| Campaign::parse(&Source::new("its copy", text)));
        let campaign = campaign.transpose().map_err(|why| source.error_in("campaign", why))?;
        let own_campaign = campaign.map(Into::into);
        let journey = Self { band, news, own_campaign, won, defeats, spoils, attempt };
        journey.check(source).map(|()| journey)
    }

    /// The text of its file. A journey that could not be loaded again is refused.
    pub fn text(&self) -> Result<String, Error> {
        self.check(&Source::new(&self.band.name, ""))?;
        let Self { band, news, own_campaign, won, defeats, spoils, attempt } = self.clone();
        let campaign = own_campaign.map(|campaign| campaign.text()).transpose()?;
        arena_documents::to_text(&JourneyFile {
            won,
            defeats,
            campaign,
            band,
            attempt,
            news,
            spoils,
        })
    }

    fn check(&self, source: &Source) -> Result<(), Error> {
        let longest = *Campaign::LENGTHS.end();
        if !is_fit_name(&self.band.name) {
            Err(source.error_in("band.name", BuildError::Name))
        } else if !(1..=UnitId::PER_SIDE).contains(&self.band.picks.len()) {
            Err(source.error_in("band.picks", BuildError::Size))
        } else if self.won > longest {
            Err(source.error_in("won", format!("it is from 0 to {longest}")))
        } else {
            Ok(())
        }
    }

    /// Writes it to a new file on its shelf.
    pub fn create(&self, home: &Path) -> Result<PathBuf, Error> {
        arena_documents::write_new(&Shelf::Journeys.folder(home), &self.band.name, &self.text()?)
    }

    /// Changes the journey in a file as it is now, which another window may have moved on.
    pub fn change<R>(path: &Path, change: impl FnOnce(&mut Self) -> R) -> Result<R, Error> {
        let _lock = arena_documents::lock(path)?;
        let before = Self::load(path)?;
        let mut journey = before.clone();
        let result = change(&mut journey);
        if journey != before {
            arena_documents::write(path, journey.text()?, Overwrite::Allow)?;
        }
        Ok(result)
    }

    /// Where the battle that is midway is saved, if anything has happened in it.
    pub fn save_path(&self, home: &Path) -> Option<PathBuf> {
        let name = format!("{}.toml", self.attempt?.id);
        Some(Shelf::Journeys.folder(home).join("battles").join(name))
    }

    /// Forgets the battle that is midway in a journey's file, and deletes its save.
    pub fn abandon(path: &Path, home: &Path) -> Result<(), Error> {
        let save = Self::change(path, |journey| {
            let save = journey.save_path(home);
            journey.withdraw();
            save
        });
        save?.map_or(Ok(()), |save| remove(&save))
    }

    /// Deletes a journey's file, and the save of its battle. Its heroes stay in the roster.
    pub fn delete(path: &Path, home: &Path) -> Result<(), Error> {
        let save = Self::load(path).ok().and_then(|journey| journey.save_path(home));
        remove(path)?;
        save.map_or(Ok(()), |save| remove(&save))
    }
}

fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(why) if why.kind() != io::ErrorKind::NotFound => {
            Err(error_about(&path.to_string_lossy(), why))
        }
        _ => Ok(()),
    }
}
