//! Panning, zooming and pointing at the board.

use arena_hex::Hex;
use arena_screen::Cx;
use egui::{Event, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2};

use super::Theatre;
use crate::board;

const HEAD: Rect = Rect::from_min_max(pos2(-30.0, -82.0), pos2(30.0, -50.0));

/// What the mouse or a finger is doing on the board.
#[derive(Clone, Copy)]
pub struct Pointer {
    /// The hex of the map under it, unless a panel is in the way.
    pub hex: Option<Hex>,
    pub moved: bool,
    pub clicked: bool,
    pub right_clicked: bool,
    /// Whether it is a finger, which cannot point without pressing.
    pub is_finger: bool,
}

fn is_touch(event: &Event) -> bool {
    matches!(event, Event::Touch { .. })
}

impl Theatre {
    /// Makes the board fill `ui`, and lets the mouse drag and zoom it.
    pub fn steer(&mut self, ui: &Ui, cx: &Cx) -> Pointer {
        self.camera.frame(ui.max_rect(), cx.tick_fraction());
        let board =
            ui.interact(ui.max_rect(), ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        board.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx, "battlefield")));
        self.camera.pan(board.drag_delta());
        self.camera.zoom_by_wheel(&board);
        let at = board.interact_pointer_pos().or(board.hover_pos()).filter(|_| !board.dragged());
        let hex = at.map(|at| self.hex_under(self.camera.to_world(at)));
        let is_finger = ui.input(|input| input.any_touches() || input.events.iter().any(is_touch));
        self.is_pinching = is_finger && (self.is_pinching || ui.ctx().multi_touch().is_some());
        Pointer {
            hex: hex.filter(|hex| self.view.level().map().size().contains(*hex)),
            moved: ui.input(|input| input.pointer.delta() != Vec2::ZERO),
            clicked: board.clicked() && !self.is_pinching,
            right_clicked: board.secondary_clicked(),
            is_finger,
        }
    }

    /// A figure's head reaches into the hex behind it, and counts as the figure.
    fn hex_under(&self, point: Pos2) -> Hex {
        let mut taken = self.view.units().iter().map(|unit| unit.hex);
        let is_on_head = |hex: &Hex| HEAD.translate(board::centre(*hex).to_vec2()).contains(point);
        taken.find(is_on_head).unwrap_or_else(|| board::hex_at(point))
    }
}
