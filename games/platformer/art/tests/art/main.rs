//! The sprites, the way they join and the pictures of a stage, through the public interface.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod figures;
mod land;
mod pictures;

use arena_platformer_art::{Canvas, Stamp, sprites};
use arena_platformer_rules::{Cover, Scenery, Section, Theme};
use arena_tiles::{Cell, Ramp, Rise, Size, Tile};
use egui::{Color32, Pos2};
use resvg::usvg::{Options, Resolvers, Tree};

const THEMES: [Theme; 4] = [Theme::Meadow, Theme::Caves, Theme::Peaks, Theme::Foundry];

/// Remembers what is drawn.
#[derive(Debug, Default, PartialEq)]
struct Record {
    stamps: Vec<Stamp>,
    patches: Vec<Vec<Pos2>>,
}

impl Canvas for Record {
    fn stamp(&mut self, stamp: Stamp) {
        self.stamps.push(stamp);
    }

    fn patch(&mut self, corners: &[Pos2], _: Color32) {
        self.patches.push(corners.to_vec());
    }
}

impl Record {
    fn of(draw: impl FnOnce(&mut Self)) -> Self {
        let mut record = Self::default();
        draw(&mut record);
        record
    }

    fn names(&self) -> Vec<&'static str> {
        self.stamps.iter().map(|stamp| stamp.sprite).collect()
    }
}

/// A section of so many cells, which repeats `rows` across and down.
fn tiled(rows: &[&str], width: i32, height: i32) -> Section {
    let mut section = Section::new(Size::new(width, height).unwrap());
    for cell in section.size().rect().cells() {
        let row = rows[cell.y as usize % rows.len()].as_bytes();
        let ramp = |rise| Ramp { at: cell, width: 2, height: 1, rise };
        match row[cell.x as usize % row.len()] {
            b'#' => section.ground.set(cell, Tile::Wall),
            b'=' => section.ground.set(cell, Tile::OneWay),
            b'/' => section.ramps.push(ramp(Rise::Right)),
            b'>' => section.ramps.push(ramp(Rise::Left)),
            b'?' => section.secret.set(cell, Cover::FalseWall),
            b'f' => section.secret.set(cell, Cover::Fog),
            b'e' => section.back.set(cell, Scenery::Earth),
            b'm' => section.back.set(cell, Scenery::Masonry),
            b'|' => section.back.set(cell, Scenery::Post),
            b'w' => section.back.set(cell, Scenery::Fall),
            b't' => section.back.set(cell, Scenery::Torch),
            b'p' => section.front.set(cell, Scenery::Plant),
            _ => {}
        }
    }
    section
}

fn drawn(rows: &[&str]) -> Section {
    tiled(rows, rows[0].len() as i32, rows.len() as i32)
}

/// Some of everything.
const SAMPLER: [&str; 11] = [
    "..p..............ww....",
    "..p.====.=..###..ww.mmm",
    "..ff|||..|..##...ww.mtm",
    "..ff|||..|.......ww.mmm",
    ".p..|||..|./.##>.ww....",
    "####??######ee#####..##",
    "#ee#??#eeeeeeeeeee#..##",
    "#eeeeeeeeeeeeeeeee#..##",
    "#eeeeeeeeeeeeeeeee#####",
    "#eeeeeeeeeeeeeeeee#####",
    "###################..##",
];

fn middle_of(cell: Cell) -> Pos2 {
    arena_platformer_art::place(cell.rect().centre())
}

#[test]
fn every_sprite_parses_and_shows_something() {
    for (name, svg) in sprites() {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default());
        assert!(tree.is_ok_and(|tree| tree.root().has_children()), "{name}");
        assert!(svg.contains("viewBox=\""), "{name} has no anchor");
        // A renderer leaves out a missing gradient or shape without complaint.
        let targets = svg.split("url(#").skip(1).chain(svg.split("href=\"#").skip(1));
        for id in targets.filter_map(|rest| rest.split([')', '"']).next()) {
            assert!(svg.contains(&format!("id=\"{id}\"")), "{name} lacks #{id}");
        }
    }
}
