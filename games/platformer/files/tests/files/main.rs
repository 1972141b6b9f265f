//! The files of the platformer, and its importers.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod bombinhas;
mod built_in;
mod proofs;
mod random_play;
mod refusals;
mod replays;
mod stages;
mod tiled;
mod warnings;

use std::fs;

use arena_documents::{Error, Source};
use arena_platformer_files::{Import, Parcel, import};
use arena_platformer_rules::{Element, Kind, Section};
use arena_tiles::{Cell, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const STAGE: &str = include_str!("fixtures/stage-1.toml");

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

fn parse(text: &str) -> Result<Parcel, Error> {
    Parcel::parse(&Source::new("rooms.toml", text))
}

fn edited(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "there is no {from}");
    text.replacen(from, to, 1)
}

fn element(kind: &str, x: i32, y: i32) -> Element {
    Element::new(Kind::named(kind).unwrap(), Cell::new(x, y))
}

/// The walls and one-way floors, with `/` between the rows.
fn ground(section: &Section) -> String {
    let letter = |tile: &Tile| match tile {
        Tile::Empty => '.',
        Tile::Wall => '#',
        Tile::OneWay => '=',
    };
    let rows = section.ground.rows().map(|row| String::from_iter(row.iter().map(letter)));
    Vec::from_iter(rows).join("/")
}

/// Writes some files in one folder, and imports the first `count` of them.
fn import_files(files: &[(&str, &str)], count: usize) -> Result<Import, Error> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    import(&Vec::from_iter(files[..count].iter().map(|(name, _)| folder.path().join(name))))
}

/// An ASCII text that is cut short, or has a few characters changed for some that `noise` matches.
fn damaged(text: String, noise: &'static str) -> impl Strategy<Value = String> {
    let lost = prop_oneof![9 => 0..4_usize, 1 => Just(text.len())];
    (0..text.len(), lost, noise).prop_map(move |(at, lost, added)| {
        format!("{}{added}{}", &text[..at], text.get(at + lost..).unwrap_or_default())
    })
}
