//! What can be seen from a hex.

use arena_hex::{FieldOfView, Hex, WALL};
use arena_screen::Cx;
use arena_screen::palette::SKY;
use arena_tactics_files::terrain_at;
use arena_tactics_rules::Map;
use arena_tactics_screens::board::{Fog, marks};
use egui::Painter;

use super::canvas::Canvas;

pub struct Vision {
    /// Where it stays while other tools are used.
    pub eye: Option<Hex>,
    pub radius: u8,
    /// The hex and radius that `fog` is for.
    shown: Option<(Hex, u8)>,
    fog: Fog,
}

impl Default for Vision {
    fn default() -> Self {
        Self { eye: None, radius: 7, shown: None, fog: Fog::default() }
    }
}

impl Vision {
    pub fn forget_terrain(&mut self) {
        self.shown = None;
    }

    /// How many hexes were last drawn as seen.
    pub fn count(&self) -> Option<usize> {
        self.shown.and(self.fog.visible()).map(|seen| seen.len())
    }

    /// Dims what is not seen from the eye, or else from `hover`.
    pub fn draw(
        &mut self,
        painter: &Painter,
        cx: &Cx,
        canvas: &Canvas,
        map: &Map,
        hover: Option<Hex>,
    ) {
        let Some(eye) = self.eye.or(hover).filter(|eye| map.size().contains(*eye)) else {
            return self.forget_terrain();
        };
        if self.shown.replace((eye, self.radius)) != Some((eye, self.radius)) {
            self.fog.set(Some(seen_from(map, eye, self.radius)));
            self.fog.settle();
        }
        if canvas.is_detailed(map) {
            self.fog.draw(painter, &canvas.camera, map.size());
        }
        let mut batch = canvas.batch(painter, cx);
        marks::region(&mut batch, self.fog.visible().into_iter().flatten().copied(), SKY, 0.0);
        batch.paint();
        let place = egui::Rect::from_center_size(canvas.point_of(eye), egui::Vec2::splat(30.0));
        cx.atlas.paint(painter, "icon/eye", place, egui::Color32::WHITE);
    }
}

/// What a unit with this much sight sees from `eye`, if it turns all round.
fn seen_from(map: &Map, eye: Hex, sight: u8) -> std::collections::BTreeSet<Hex> {
    let radius = sight.saturating_add(terrain_at(map, eye).map_or(0, |it| it.lookout));
    let mut view = FieldOfView::default();
    view.look(eye, radius, |hex| terrain_at(map, hex).map_or(WALL, |it| it.blocking));
    view.visible().map(|(hex, _)| hex).filter(|hex| map.size().contains(*hex)).collect()
}
