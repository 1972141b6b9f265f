//! The picture of a map that is being chosen.

use std::sync::Arc;

use arena_screen::{Batch, Camera, Cx, palette::INK};
use arena_tactics_rules::{Map, Side};
use egui::{Color32, Rect, Sense, Ui, Vec2};

use crate::board::{self, Minimap, Scenery};

/// A map with more hexes is shown in flat colours, as its sprites would be specks.
const MOST_DETAILED: usize = 1_000;

/// The picture of one map. Keep it from frame to frame, and make a new one for another map.
pub struct MapPreview {
    map: Arc<Map>,
    scenery: Scenery,
    minimap: Minimap,
}

impl MapPreview {
    /// Takes a `Map` or an `Arc` of one.
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        Self { map: map.into(), scenery: Scenery::default(), minimap: Minimap::default() }
    }

    /// The map that it shows.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// Shows the map, with its goals and the starts of the first `sides`. Gives the view, to draw
    /// more in.
    pub fn show(&mut self, ui: &mut Ui, cx: &Cx, sides: usize, size: Vec2) -> Camera {
        let map = &*self.map;
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let (painter, room, world) =
            (ui.painter_at(rect), rect.shrink(8.0), board::bounds(map.size()));
        painter.rect_filled(rect, 10, INK);
        let mut camera = Camera::new(world, 0.0001..=1.0);
        camera.frame(room, 0.0);
        camera.fit(world);
        if map.size().area() <= MOST_DETAILED {
            let mut batch = Batch::new(&painter, &cx.atlas).through(&camera);
            self.scenery.draw(&mut batch, map, world);
            batch.paint();
        } else {
            self.minimap.paint(&painter, map, room, Color32::WHITE);
        }
        let place =
            |hex| Rect::from_center_size(camera.to_screen(board::centre(hex)), Vec2::splat(26.0));
        for (hex, _) in board::goals(&map.script.triggers) {
            cx.atlas.paint(&painter, "icon/goal", place(hex), Color32::WHITE);
        }
        for (side, start) in Side::ALL.into_iter().zip(&map.starts).take(sides) {
            cx.atlas.paint(&painter, board::emblem(side), place(*start), board::side_colour(side));
        }
        camera
    }
}
