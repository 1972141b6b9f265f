//! What is kept of a match on this machine: its save, its experience and its replay.

use std::path::{Path, PathBuf};

use arena_documents::Error;
use arena_tactics_files::{Player, Receipt, RecordedMatch, Recording, Roster, Shelf};

use super::Keeping;
use crate::store::{Job, Scribe, fresh_path};

/// Takes note of a chapter's finished match.
pub type Settle = Box<dyn FnMut(&Recording) -> Result<(), Error>>;

/// What a match on this machine is played for.
pub enum Occasion {
    /// For itself. It is saved among the matches, pays experience and leaves a replay.
    Skirmish,
    /// To try something out. It writes nothing, and pops back to the scene beneath.
    Playtest,
    /// As part of a campaign. It pays experience, leaves a replay, and pops back to the scene beneath.
    Chapter {
        /// Where it is saved after every action, the last included. The file goes once `settle` succeeds.
        save: PathBuf,
        /// Called once when the match ends, after its experience is paid. Staging a save that a
        /// crash or a failure left behind calls it again for the same match.
        settle: Settle,
    },
}

pub struct Keeper {
    pub occasion: Occasion,
    pub home: PathBuf,
    /// What the match has paid.
    pub receipts: Vec<Receipt>,
    /// The match's file, once there is something worth saving.
    save: Option<PathBuf>,
    /// Why the finished match could not be paid or settled.
    unsettled: Option<String>,
    pub scribe: Scribe,
}

impl Keeper {
    pub fn new(occasion: Occasion, save: Option<PathBuf>, home: &Path) -> Self {
        let save = match &occasion {
            Occasion::Chapter { save, .. } => Some(save.clone()),
            Occasion::Skirmish | Occasion::Playtest => save,
        };
        let (home, scribe) = (home.to_owned(), Scribe::default());
        Self { occasion, home, receipts: Vec::new(), save, unsettled: None, scribe }
    }

    /// Gives the match a file, now that a person has done something in it.
    pub fn begin_saving(&mut self) {
        if matches!(self.occasion, Occasion::Skirmish) {
            self.save.get_or_insert_with(|| fresh_path(Shelf::Matches, &self.home));
        }
    }

    /// Saves the match and, if it is over, pays for it and swaps its save for a replay.
    pub fn keep(&mut self, game: &RecordedMatch) {
        if let Some(path) = self.save.clone() {
            self.scribe.write(game.text().map(|text| Job { path, text, replaces: None }));
        }
        if game.game().outcome().is_none() || matches!(self.occasion, Occasion::Playtest) {
            return;
        }
        // With the result on disk first, a crash from here on can neither lose it nor change it.
        self.scribe.wait();
        self.unsettled = self.settle(game.recording()).err().map(|fault| fault.to_string());
        if self.unsettled.is_none() {
            let (path, replaces) = (fresh_path(Shelf::Replays, &self.home), self.save.clone());
            self.scribe.write(game.recording().text().map(|text| Job { path, text, replaces }));
            // The scene beneath may look for the save as soon as it is back.
            self.scribe.wait();
        }
    }

    pub fn keeping(&self) -> Keeping {
        match (self.scribe.fault(), &self.unsettled, &self.save) {
            (Some(fault), ..) => Keeping::Failed(fault.to_owned()),
            (None, Some(fault), _) => Keeping::Unpaid(fault.clone()),
            (None, None, Some(_)) => Keeping::Kept,
            (None, None, None) => Keeping::Nothing,
        }
    }

    fn settle(&mut self, record: &Recording) -> Result<(), Error> {
        self.receipts = pay(record, &self.home)?;
        match &mut self.occasion {
            Occasion::Chapter { settle, .. } => settle(record),
            Occasion::Skirmish | Occasion::Playtest => Ok(()),
        }
    }
}

/// Pays the characters that people played. Doing so again changes nothing.
fn pay(record: &Recording, home: &Path) -> Result<Vec<Receipt>, Error> {
    let people = record.sides().filter(|(_, player)| *player == Player::Human);
    let sides: Vec<_> = people.map(|(side, _)| side).collect();
    let mut characters = record.setup().characters();
    if !characters.any(|(unit, it)| it.id.is_some() && sides.contains(&unit.side())) {
        return Ok(Vec::new());
    }
    let (seal, now) = (Roster::seal(home)?, jiff::Timestamp::now().as_second());
    let receipts: Vec<_> =
        sides.iter().flat_map(|side| seal.receipts(record, *side, now)).collect();
    Roster::pay(home, &receipts)?;
    Ok(receipts)
}
