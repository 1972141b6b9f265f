//! A whole map in a small picture.

use arena_screen::palette::INK;
use arena_tactics_art::map_colour;
use arena_tactics_rules::Map;
use egui::emath::RectTransform;
use egui::{Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2};

use super::{bounds, hex_at};

/// The picture's longer side, in pixels.
const DETAIL: f32 = 512.0;

/// The picture of one map, made when it is first drawn. Make a new one when the terrain changes.
#[derive(Default)]
pub struct Minimap(Option<TextureHandle>);

impl Minimap {
    /// Paints the map as large as fits in `room`, and says where the world has gone.
    pub fn paint(
        &mut self,
        painter: &Painter,
        map: &Map,
        room: Rect,
        tint: Color32,
    ) -> RectTransform {
        let world = bounds(map.size());
        let size = world.size() * (room.size() / world.size()).min_elem();
        let place = Rect::from_center_size(room.center(), size);
        let load = || painter.ctx().load_texture("minimap", picture(map), TextureOptions::LINEAR);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(self.0.get_or_insert_with(load).id(), place, whole, tint);
        RectTransform::from_to(world, place)
    }
}

/// The one colour that stands for a terrain.
pub fn colour(terrain: &str) -> Color32 {
    let [red, green, blue] = map_colour(terrain);
    Color32::from_rgb(red, green, blue)
}

fn picture(map: &Map) -> ColorImage {
    let world = bounds(map.size());
    let step = world.size().max_elem() / DETAIL;
    let [width, height] = [world.width(), world.height()].map(|side| (side / step).ceil() as usize);
    let pixel = |index: usize| {
        let cell = egui::vec2((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
        map.terrain(hex_at(world.min + cell * step)).map_or(INK, |terrain| colour(terrain))
    };
    ColorImage::new([width, height], (0..width * height).map(pixel).collect())
}
