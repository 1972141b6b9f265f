//! The terrain that is in view.

use std::collections::HashMap;

use arena_hex::Hex;
use arena_screen::{Batch, Sprite};
use arena_tactics_art::{Layer, pieces};
use arena_tactics_rules::Map;
use egui::Rect;

use super::{Window, centre};

/// The sprites of one map's terrain. They are worked out only for the part in view, and kept while
/// they stay in it, so a large map costs no more than a small one. Make a new one when the terrain
/// changes.
#[derive(Default)]
pub struct Scenery {
    window: Option<Window>,
    /// From back to front.
    hexes: Vec<(Hex, Layers)>,
}

type Layers = [Vec<(&'static str, Sprite)>; Layer::ALL.len()];

impl Scenery {
    /// Adds the terrain that shows in `visible`, a part of the world.
    pub fn draw(&mut self, batch: &mut Batch, map: &Map, visible: Rect) {
        let window = Window::new(visible, map.size());
        if self.window.replace(window) != Some(window) {
            let mut known: HashMap<_, _> = self.hexes.drain(..).collect();
            let layers = |hex| (hex, known.remove(&hex).unwrap_or_else(|| layers(hex, map)));
            self.hexes.extend(window.hexes().map(layers));
        }
        for layer in 0..Layer::ALL.len() {
            let sprites = self.hexes.iter().flat_map(|(_, layers)| &layers[layer]);
            sprites.for_each(|(name, sprite)| batch.sprite(name, *sprite));
        }
    }
}

fn layers(hex: Hex, map: &Map) -> Layers {
    let terrain = |hex| map.terrain(hex).map(|id| id.as_str());
    Layer::ALL.map(|layer| {
        let mut sprites = Vec::new();
        pieces(layer, hex, terrain, |piece| {
            let turn = f32::from(piece.sixths) * std::f32::consts::FRAC_PI_3;
            sprites.push((piece.sprite, Sprite::at(centre(hex)).rotate(turn)));
        });
        sprites
    })
}
