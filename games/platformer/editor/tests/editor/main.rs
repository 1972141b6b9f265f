//! The stage editor: its edits one by one and as properties, and its screen by clicks and keys.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod edits;
mod maker;
mod opening;
mod properties;
mod proving;
mod text;
mod tools;

use arena_platformer_rules::{Element, Entrance, Kind, Section, Stage};
use arena_tiles::{Cell, Grid, Size, Tile};

/// The row in which things stand on the floor of [`field`].
const STANDING: i32 = 10;

fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn element(kind: &str, x: i32, y: i32) -> Element {
    Element::new(Kind::named(kind).unwrap(), cell(x, y))
}

/// A floor and a start, on one screen of the editor.
fn field() -> Stage {
    let size = Size::new(24, 14).unwrap();
    let ground = Grid::from_fn(size, |it| if it.y > STANDING { Tile::Wall } else { Tile::Empty });
    let entrances = vec![Entrance { number: 0, at: cell(1, STANDING) }];
    Stage::new("Field", vec![Section { ground, entrances, ..Section::new(size) }])
}

fn field_with(elements: impl IntoIterator<Item = Element>) -> Stage {
    let mut stage = field();
    stage.sections[0].elements.extend(elements);
    stage
}

/// The section and cell that an element leads to.
fn destination(stage: &Stage, door: &Element) -> (usize, Cell) {
    let number = door.links().next().unwrap();
    let (section, entrance) =
        stage.entrances().find(|it| i32::from(it.1.number) == number).unwrap();
    (section, entrance.at)
}
