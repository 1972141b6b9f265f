//! What a builder tells the engine about the thing that it edits.

use std::path::Path;

use crate::{Error, Source, Undoable};

/// Something that a builder edits. [`Draft`](crate::Draft) has an example.
pub trait Editable: Undoable + Send {
    /// What it is, such as `map`. Autosaves go to `HOME/drafts/KIND`.
    const KIND: &'static str;
    /// The folder in the user's home that new ones are saved to, such as `maps`.
    const FOLDER: &'static str;
    /// Whether only its name tells it from others, so that under a new one it may be meant as a
    /// new thing. That is not so of something with an id.
    const IS_KNOWN_BY_NAME: bool = true;

    /// What the user calls it. It may be empty, or hold any character.
    fn name(&self) -> String;

    /// The text of its file, or why it is not fit to be saved ([`Error::invalid`]).
    fn to_text(&self) -> Result<String, Error>;

    /// Reads and checks its file.
    fn parse(source: &Source) -> Result<Self, Error>;

    /// Text in any format that holds it however unfinished it is. This runs on another thread.
    fn to_draft_text(&self) -> Result<String, Error>;

    /// Reads what [`to_draft_text`](Self::to_draft_text) wrote, without asking that it be finished.
    fn parse_draft(source: &Source) -> Result<Self, Error>;

    /// Takes in the parts of its file that something other than the builder writes, so that no
    /// save loses them. It runs before every save over that file. A file that has changed in
    /// these parts alone is no [conflict](crate::SaveError::Conflict).
    fn absorb(&mut self, _on_disk: &Self) {}

    /// Runs when it has been saved to a fresh file in the user's home. A thing that must not be
    /// there twice puts its other files away.
    fn supersede(&self, _home: &Path, _fresh: &Path) -> Result<(), Error> {
        Ok(())
    }
}
