//! The file of one stage.

use std::path::Path;

use arena_documents::{Error, Source};
use arena_platformer_rules::{Level, Stage, StageFile};
use arena_run::Trail;

use crate::proof::{Proof, ProofFile};
use crate::text;

pub(crate) type ParcelFile = StageFile<ProofFile>;

/// A stage that can be played, and perhaps the proof that it can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Parcel {
    level: Level,
    proof: Option<Proof>,
    has_lost_proof: bool,
}

impl From<Level> for Parcel {
    fn from(level: Level) -> Self {
        Self { level, proof: None, has_lost_proof: false }
    }
}

impl Parcel {
    /// What [`Source::kind`] calls its file.
    pub const KIND: &str = "stage";

    /// With no proof. A stage that has a flaw is refused.
    pub fn new(stage: Stage) -> Result<Self, Error> {
        Level::new(stage).map(Self::from).map_err(Error::invalid)
    }

    /// With a proof, unless that is of another stage.
    pub fn with_proof(self, proof: impl Into<Option<Proof>>) -> Self {
        let proof = proof.into().filter(|proof| proof.is_of(self.stage()));
        Self { proof, has_lost_proof: false, ..self }
    }

    /// The stage, ready to play.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The stage.
    pub fn stage(&self) -> &Stage {
        self.level.stage()
    }

    /// The proof, if it has one that wins.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|proof| proof.is_current())
    }

    /// Where the maker's hero went, even if the rules have since changed so that it does not win.
    pub fn ghost(&self) -> Option<&Trail> {
        self.proof.as_ref().map(Proof::trail)
    }

    /// Whether its file has a proof that does not count.
    pub fn has_lost_proof(&self) -> bool {
        self.has_lost_proof
    }

    /// Reads a file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a file, and plays its proof through.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        Self::read(&text::read(source)?, source, &[])
    }

    /// The text of its file.
    pub fn to_text(&self) -> Result<String, Error> {
        text::write(&self.file())
    }

    /// Reads the table that `keys` lead to.
    pub(crate) fn read(file: &ParcelFile, source: &Source, keys: &[&str]) -> Result<Self, Error> {
        let stage = file.read_playable().map_err(|why| text::blame(source, keys, why))?;
        let level = Level::new(stage).map_err(|flaw| source.error(flaw))?;
        let proof = file.proof.as_ref().and_then(|proof| proof.read()?.confirmed(&level));
        let has_lost_proof = file.proof.is_some() && !proof.as_ref().is_some_and(Proof::is_current);
        Ok(Self { level, proof, has_lost_proof })
    }

    pub(crate) fn file(&self) -> ParcelFile {
        let mut file = ParcelFile::of(self.stage());
        file.proof = self.proof.as_ref().map(ProofFile::of);
        file
    }
}
