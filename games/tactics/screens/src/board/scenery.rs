//! The terrain that is in view.

use arena_screen::{Batch, Sprite};
use arena_tactics_art::{Layer, pieces};
use arena_tactics_rules::Map;
use egui::Rect;

use super::{Window, centre};

/// The sprites of one map's terrain. They are worked out only for the part in view, and kept until
/// that changes, so a large map costs no more than a small one. Make a new one when the terrain
/// changes.
#[derive(Default)]
pub struct Scenery {
    window: Option<Window>,
    sprites: Vec<(&'static str, Sprite)>,
}

impl Scenery {
    /// Adds the terrain that shows in `visible`, a part of the world.
    pub fn draw(&mut self, batch: &mut Batch, map: &Map, visible: Rect) {
        let window = Window::new(visible, map.size());
        if self.window.replace(window) != Some(window) {
            self.sprites.clear();
            for layer in Layer::ALL {
                window.hexes().for_each(|hex| self.add(layer, hex, map));
            }
        }
        self.sprites.iter().for_each(|(name, sprite)| batch.sprite(name, *sprite));
    }

    fn add(&mut self, layer: Layer, hex: arena_hex::Hex, map: &Map) {
        let terrain = |hex| map.terrain(hex).map(|id| id.as_str());
        pieces(layer, hex, terrain, |piece| {
            let turn = f32::from(piece.sixths) * std::f32::consts::FRAC_PI_3;
            self.sprites.push((piece.sprite, Sprite::at(centre(hex)).rotate(turn)));
        });
    }
}
