//! An item, as the engine's desk holds it.

use arena_documents::{Editable, Error, Source, Undoable};
use arena_tactics_files::{item_text, parse_item, parse_unchecked_item};
use arena_tactics_rules::{Content, Item};

/// The item on the anvil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece(pub Item);

impl Undoable for Piece {}

impl Editable for Piece {
    const KIND: &'static str = "item";
    const FOLDER: &'static str = "items";

    fn name(&self) -> String {
        self.0.name.clone().unwrap_or_default()
    }

    fn to_text(&self) -> Result<String, Error> {
        self.0.check(Content::built_in()).map_err(Error::invalid)?;
        self.to_draft_text()
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        parse_item(source).map(Self)
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        item_text(&self.0)
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        parse_unchecked_item(source).map(Self)
    }
}
