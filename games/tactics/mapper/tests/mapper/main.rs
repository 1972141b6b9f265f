//! The map and campaign builders: their edits as properties, and their screens by clicks.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod campaigns;
mod edits;
mod maker;
mod maps;
mod properties;
mod text;

use arena_hex::Hex;
use arena_tactics_rules::{Content, Id, Item, Map};

fn id(name: &str) -> Id {
    Id::new(name).unwrap()
}

fn cell(column: i32, row: i32) -> Hex {
    Hex::from_cell(column, row)
}

fn hexes_of(map: &Map, terrain: &str) -> Vec<Hex> {
    map.size().hexes().filter(|hex| map.terrain(*hex) == Some(&id(terrain))).collect()
}

/// A dagger that a player might have forged.
fn forged(name: &str) -> Item {
    let dagger = Content::built_in().items["dagger"].clone();
    Item { name: Some(name.to_owned()), look: Some(id("dagger")), ..dagger }
}
