//! A map from too far for its sprites.

use arena_hex::Hex;
use arena_screen::palette::INK;
use arena_tactics_rules::Map;
use arena_tactics_screens::board::{self, minimap};
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2};

/// One map in flat colours. A hex is a brick of two pixels, so unlike a minimap it shows every hex
/// of the largest map, and is quick enough to make again during a stroke.
#[derive(Default)]
pub struct Overview(Option<TextureHandle>);

impl Overview {
    /// Paints it into `place`.
    pub fn paint(&mut self, painter: &Painter, map: &Map, place: Rect) {
        let load = || painter.ctx().load_texture("overview", picture(map), TextureOptions::NEAREST);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(self.0.get_or_insert_with(load).id(), place, whole, Color32::WHITE);
    }

    /// The part of the world that it covers.
    pub fn covers(map: &Map) -> Rect {
        let (columns, rows) = (map.size().width() as f32, map.size().height() as f32);
        let pitch = board::centre(Hex::from_cell(1, 0));
        let far = pos2((columns - 0.5) * pitch.x, (2.0 * rows - 1.0) * pitch.y);
        Rect::from_min_max(pos2(-pitch.x / 2.0, -pitch.y), far)
    }
}

fn picture(map: &Map) -> ColorImage {
    let (width, height) = (map.size().width(), 2 * map.size().height());
    let colours: Vec<_> = map.legend().iter().map(|terrain| minimap::colour(terrain)).collect();
    let mut pixels = vec![INK; width * (height + 1)];
    for (index, place) in map.places_in(map.legend()).into_iter().flatten().enumerate() {
        let (column, row) = (index % width, index / width);
        let top = (2 * row + column % 2) * width + column;
        (pixels[top], pixels[top + width]) = (colours[place as usize], colours[place as usize]);
    }
    pixels.truncate(width * height);
    ColorImage::new([width, height], pixels)
}
