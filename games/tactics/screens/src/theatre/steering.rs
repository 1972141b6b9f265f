//! Panning, zooming and pointing at the board.

use arena_hex::Hex;
use arena_screen::Cx;
use egui::{Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::Theatre;
use crate::{board, keys};

/// Points a tick.
const PAN_SPEED: f32 = 14.0;
const ZOOM_PER_TICK: f32 = 1.03;
/// The scrolling, in points, that zooms by a factor of e.
const WHEEL: f32 = 320.0;

const HEAD: Rect = Rect::from_min_max(pos2(-30.0, -82.0), pos2(30.0, -50.0));

/// What the mouse is doing on the board.
#[derive(Clone, Copy)]
pub struct Pointer {
    /// The hex of the map under it, unless a panel is in the way.
    pub hex: Option<Hex>,
    pub moved: bool,
    pub clicked: bool,
    pub right_clicked: bool,
}

impl Theatre {
    /// Makes the board fill `ui`, and lets the mouse drag and zoom it.
    pub fn steer(&mut self, ui: &Ui, cx: &Cx) -> Pointer {
        self.camera.frame(ui.max_rect(), cx.tick_fraction());
        let board =
            ui.interact(ui.max_rect(), ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        board.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx, "battlefield")));
        self.camera.pan(board.drag_delta());
        if let Some(at) = board.hover_pos() {
            let zoom = ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta.y / WHEEL).exp());
            self.camera.zoom_about(at, zoom);
        }
        let at = board.interact_pointer_pos().or(board.hover_pos()).filter(|_| !board.dragged());
        let hex = at.map(|at| self.hex_under(self.camera.to_world(at)));
        Pointer {
            hex: hex.filter(|hex| self.view.level().map().size().contains(*hex)),
            moved: ui.input(|input| input.pointer.delta() != Vec2::ZERO),
            clicked: board.clicked(),
            right_clicked: board.secondary_clicked(),
        }
    }

    /// A figure's head reaches into the hex behind it, and counts as the figure.
    fn hex_under(&self, point: Pos2) -> Hex {
        let mut taken = self.view.units().iter().map(|unit| unit.hex);
        let is_on_head = |hex: &Hex| HEAD.translate(board::centre(*hex).to_vec2()).contains(point);
        taken.find(is_on_head).unwrap_or_else(|| board::hex_at(point))
    }

    pub(super) fn steer_by_keys(&mut self, cx: &Cx) {
        let axis =
            |less, more| f32::from(cx.controls.held(more)) - f32::from(cx.controls.held(less));
        let way = vec2(axis(keys::PAN_LEFT, keys::PAN_RIGHT), axis(keys::PAN_UP, keys::PAN_DOWN));
        self.camera.pan(-way * PAN_SPEED);
        let middle = self.camera.to_screen(self.camera.centre());
        self.camera.zoom_about(middle, ZOOM_PER_TICK.powf(axis(keys::ZOOM_OUT, keys::ZOOM_IN)));
    }
}
