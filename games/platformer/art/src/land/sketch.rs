//! The land in flat colours.

use arena_platformer_rules::{Cover, Scenery, Section};
use arena_tiles::Tile;
use egui::Rect;

use super::kit::Kit;
use super::ramps::wedge;
use super::soil::Runs;
use crate::{Canvas, area};

/// Draws the land in `view` with no sprites. Where a cell is only a few pixels wide, that is
/// clearer than [`Land`](crate::Land), and much quicker.
pub fn draw_sketch(section: &Section, view: Rect, canvas: &mut dyn Canvas) {
    let colours = &Kit::of(section.theme).colours;
    let view = view.intersect(area(section.size().rect()));
    let (corner, size) = (view.min.floor(), view.max.ceil() - view.min.floor());
    let view =
        arena_tiles::Rect::new(corner.x as i32, corner.y as i32, size.x as i32, size.y as i32);
    let is_ground = |cell| {
        let cell = section.size().clamp(cell);
        section.ground.get(cell) == Tile::Wall
            || section.secret.get(cell) == Cover::FalseWall
            || [&section.back, &section.front].iter().any(|it| it.get(cell) == Scenery::Earth)
    };
    let mut runs = Runs::default();
    for (cell, tile) in section.ground.within(view) {
        let colour = match tile {
            Tile::Wall if is_ground(cell.offset(0, -1)) => colours.soil[0],
            Tile::Wall => colours.turf,
            Tile::OneWay => colours.ledge,
            Tile::Empty if is_ground(cell) => colours.soil[1],
            Tile::Empty if section.back.get(cell) == Scenery::Masonry => colours.hollow,
            Tile::Empty => continue,
        };
        runs.add(cell, colour, canvas);
    }
    runs.finish(canvas);
    for &ramp in section.ramps.iter().filter(|ramp| ramp.rect().overlaps(view)) {
        canvas.patch(&wedge(ramp), colours.turf);
    }
}
