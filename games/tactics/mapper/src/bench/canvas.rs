//! The terrain, and the part of it that is in view.

use arena_hex::Hex;
use arena_screen::{Batch, Camera, Cx};
use arena_tactics_rules::Map;
use arena_tactics_screens::board::camera::steer_by_keys;
use arena_tactics_screens::board::{self, Scenery};
use arena_tactics_screens::{hud::GAP, say};
use egui::{Painter, PointerButton, Pos2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::{BAR, PANEL, RIM};
use crate::overview::Overview;

/// With more hexes in view, flat colours take the place of sprites.
const MOST_DETAILED: f32 = 5_000.0;
const NEAREST: f32 = 1.5;
/// Any map can be zoomed out to this, however small.
const FAR: f32 = 0.2;
/// The world's area for each hex.
const HEX_AREA: f32 = 96.0 * 112.0;

pub struct Canvas {
    pub camera: Camera,
    scenery: Scenery,
    overview: Overview,
    needs_fitting: bool,
    /// The part of the screen that no panel covers.
    clear: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            // A map's size changes, so `frame` keeps the view on it.
            camera: Camera::new(Rect::EVERYTHING, 0.001..=NEAREST),
            scenery: Scenery::default(),
            overview: Overview::default(),
            needs_fitting: true,
            clear: Rect::ZERO,
        }
    }
}

impl Canvas {
    pub fn forget_terrain(&mut self) {
        (self.scenery, self.overview) = Default::default();
    }

    /// Shows the whole map from the next frame.
    pub fn fit_soon(&mut self) {
        self.needs_fitting = true;
    }

    pub fn point_of(&self, hex: Hex) -> Pos2 {
        self.camera.to_screen(board::centre(hex))
    }

    pub fn hex_at(&self, point: Pos2) -> Hex {
        board::hex_at(self.camera.to_world(point))
    }

    /// Brings a hex into view, near enough to be worked on.
    pub fn show_hex(&mut self, hex: Hex) {
        if !self.clear.contains(self.point_of(hex)) || self.camera.zoom() < FAR {
            self.camera.zoom_about(self.clear.center(), (FAR / self.camera.zoom()).max(1.0));
            self.camera.glide_to(board::centre(hex));
        }
    }

    pub fn tick(&mut self, cx: &Cx) {
        self.camera.tick();
        steer_by_keys(&mut self.camera, cx);
    }

    /// Puts the view in `room`, and lets the wheel and the other buttons of the mouse steer it.
    pub fn frame(&mut self, ui: &Ui, cx: &Cx, room: Rect, map: &Map) {
        let (camera, world) = (&mut self.camera, board::bounds(map.size()));
        self.clear = room.shrink2(vec2(PANEL + RIM + GAP, BAR + GAP));
        camera.frame(room, cx.tick_fraction());
        let board = ui.interact(room, ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        board.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx, "battlefield")));
        if !board.dragged_by(PointerButton::Primary) {
            camera.pan(board.drag_delta());
        }
        camera.zoom_by_wheel(&board);

        let whole = (self.clear.size() / world.size()).min_elem();
        if std::mem::take(&mut self.needs_fitting) {
            camera.zoom_about(room.center(), whole / camera.zoom());
            camera.look_at(world.center());
        }
        let pivot = board.hover_pos().unwrap_or(room.center());
        camera.zoom_about(pivot, (whole.min(FAR) / camera.zoom()).max(1.0));
        camera.pan((camera.centre() - world.clamp(camera.centre())) * camera.zoom());
    }

    /// Whether the view is near enough for sprites.
    pub fn is_detailed(&self, map: &Map) -> bool {
        self.camera.visible().intersect(board::bounds(map.size())).area()
            <= MOST_DETAILED * HEX_AREA
    }

    pub fn batch(&self, painter: &Painter, cx: &Cx) -> Batch {
        Batch::new(painter, &cx.atlas).through(&self.camera)
    }

    pub fn draw(&mut self, painter: &Painter, cx: &Cx, map: &Map) {
        if self.is_detailed(map) {
            let mut batch = self.batch(painter, cx);
            self.scenery.draw(&mut batch, map, self.camera.visible());
            batch.paint();
        } else {
            let world = Overview::covers(map);
            let [min, max] = [world.min, world.max].map(|corner| self.camera.to_screen(corner));
            self.overview.paint(painter, map, Rect { min, max });
        }
    }
}
