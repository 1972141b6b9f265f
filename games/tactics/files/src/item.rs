//! The `arena-item` format.

use arena_documents::{Document, Error, Source};
use arena_tactics_rules::{Content, Item};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct ItemFile(Item);

impl Document for ItemFile {
    const KIND: &'static str = "item";
    const VERSION: u32 = 1;
}

/// Reads the text of an item file. It states no price, since that is always worked out.
pub fn parse_item(source: &Source) -> Result<Item, Error> {
    let item = parse_unchecked_item(source)?;
    item.check(Content::built_in()).map_err(|why| source.error_in(why.field(), &why))?;
    Ok(item)
}

/// Reads work in progress, which may be beyond what can be forged.
pub fn parse_unchecked_item(source: &Source) -> Result<Item, Error> {
    Ok(source.parse::<ItemFile>()?.0)
}

/// The text of the file that holds an item.
pub fn item_text(item: &Item) -> Result<String, Error> {
    arena_documents::to_text(&ItemFile(item.clone()))
}
