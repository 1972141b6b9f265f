//! A strip of a world's ground before its backdrop, for figures to stand on.

use arena_kit::{Canvas, Sprite};
use arena_platformer_art::{Viewer, draw_backdrop, draw_section};
use arena_platformer_rules::{Section, Theme};
use arena_platformer_screens::Brush;
use arena_screen::LAYOUT_SIZE;
use arena_tiles::{CELL, Grid, Size, Tile};
use egui::{Pos2, Rect, pos2};

/// How far down a picture of [`LAYOUT_SIZE`] the ground is.
pub const GROUND: f32 = 540.0;

const ZOOM: f32 = 2.0;
const SIZE: Size = Size::new(20, 12).expect("it is small");
const GROUND_ROW: i32 = 9;

/// Fills a picture of [`LAYOUT_SIZE`].
pub fn draw(canvas: &mut Canvas, theme: Theme) {
    let ground =
        Grid::from_fn(SIZE, |cell| if cell.y < GROUND_ROW { Tile::default() } else { Tile::Wall });
    let section = Section { ground, theme, backdrop: theme, ..Section::new(SIZE) };
    let floor = (GROUND_ROW * CELL) as f32;
    let view = Rect::from_min_size(pos2(0.0, floor - GROUND / ZOOM), LAYOUT_SIZE / ZOOM);

    let (painter, room) =
        (canvas.painter().clone(), canvas.to_screen(Rect::from_min_size(Pos2::ZERO, LAYOUT_SIZE)));
    let mut close_up = Canvas::new(&painter, canvas.cx, view.size(), room);
    close_up.shift(-view.min.to_vec2());
    draw_backdrop(&section, view, 0, &mut Brush(&mut close_up));
    draw_section(&section, [], view, Viewer::Player, &mut Brush(&mut close_up));
    let props = match theme {
        Theme::Meadow => ["tree", "bush"],
        Theme::Caves => ["crystal", "mushroom"],
        Theme::Peaks => ["pine", "snowman"],
        Theme::Foundry => ["lamp", "pipe"],
    };
    for (prop, x) in props.into_iter().zip([24.0, view.width() - 28.0]) {
        close_up.sprite(&format!("windfall/scenery-{prop}-idle-0"), Sprite::at(pos2(x, floor)));
    }
}
