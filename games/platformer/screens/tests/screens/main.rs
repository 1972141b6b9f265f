//! A stage in play: its camera, words, sounds and cost.
#![cfg(test)]

mod camera;
mod content;
mod picture;
mod words;

use arena_driver::Driver;
use arena_kit::{Config, Language, Play, Scene};
use arena_platformer_rules::{Element, Entrance, Kind, Level, Section, Setup, Stage};
use arena_platformer_screens::{View, install};
use arena_tiles::{Cell, Grid, Size, Tile};
use tempfile::TempDir;

/// The row on which the hero starts. All beneath it is wall.
const ROW: i32 = 19;
const START: Cell = Cell::new(20, ROW);

/// A flat meadow of 60 rows.
fn field(columns: i32) -> Section {
    let size = Size::new(columns, 60).unwrap();
    let ground = Grid::from_fn(size, |cell| if cell.y > ROW { Tile::Wall } else { Tile::Empty });
    let entrances = vec![Entrance { number: 0, at: START }];
    let elements = vec![element("goal", Cell::new(1, ROW))];
    Section { ground, entrances, elements, ..Section::new(size) }
}

/// A field with these in it.
fn field_with(elements: impl IntoIterator<Item = Element>) -> Section {
    let mut section = field(120);
    section.elements.extend(elements);
    section
}

fn element(kind: &str, at: Cell) -> Element {
    Element::new(Kind::named(kind).unwrap(), at)
}

fn setup(section: Section) -> Setup {
    Setup::casual(Level::new(Stage::new("Field", vec![section])).unwrap())
}

/// The program, and the folder that it keeps its options in.
fn open(language: Language, scene: impl Scene) -> (Driver, TempDir) {
    let home = tempfile::tempdir().unwrap();
    let config = install(arena_kit::install(Config::new("Windfall", home.path())));
    (Driver::speaking(language, config, scene), home)
}

fn play(setup: Setup) -> (Driver, TempDir) {
    open(Language::English, Play::new(View::default(), setup))
}
