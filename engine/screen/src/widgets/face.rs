//! What all buttons share: a raised face that sinks when pressed, and a click.

use egui::{Color32, CursorIcon, Rect, Response, Sense, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use crate::{
    Cx,
    palette::{GOLD, INK, MIST, NIGHT, ORANGE, SLATE, STONE, WHITE, WOOD},
    theme::RADIUS,
};

/// How far a face stands above its base.
const LIP: f32 = 4.0;

/// The colours of a button.
#[derive(Clone, Copy)]
pub(super) struct Face {
    top: Color32,
    side: Color32,
    pub text: Color32,
}

impl Face {
    pub fn new(enabled: bool, primary: bool) -> Self {
        match (enabled, primary) {
            (false, _) => Self {
                top: NIGHT.lerp_to_gamma(SLATE, 0.3),
                side: NIGHT,
                text: STONE.lerp_to_gamma(MIST, 0.2),
            },
            (true, true) => Self { top: GOLD, side: ORANGE.lerp_to_gamma(WOOD, 0.4), text: INK },
            (true, false) => Self { top: SLATE, side: SLATE.lerp_to_gamma(INK, 0.5), text: WHITE },
        }
    }

    /// Returns the rectangle of the face, for what is drawn on it.
    pub fn paint(self, ui: &Ui, response: &Response) -> Rect {
        let hovered = response.enabled() && response.hovered();
        let glow = ui.ctx().animate_bool_responsive(response.id, hovered);
        let sunk = if response.is_pointer_button_down_on() { LIP - 1.0 } else { 0.0 };
        let mut body = response.rect.shrink(1.5);
        body.min.y += sunk;
        let top = Rect::from_min_max(body.min, body.max - vec2(0.0, LIP - sunk));
        let colour = self.top.lerp_to_gamma(WHITE, 0.16 * glow);
        let shine = colour.lerp_to_gamma(WHITE, if response.enabled() { 0.22 } else { 0.04 });

        let painter = ui.painter();
        painter.rect(body, RADIUS - 1, self.side, (1.5, INK), StrokeKind::Outside);
        painter.rect_filled(top, RADIUS - 1, shine);
        painter.rect_filled(top.with_min_y(top.min.y + 1.5), RADIUS - 1, colour);
        top
    }
}

/// Takes room for a button, which makes a click when it is pressed.
pub(super) fn allocate(ui: &mut Ui, cx: &mut Cx, size: Vec2, enabled: bool) -> Response {
    let (id, rect) = ui.allocate_space(size);
    // Disabling `ui` itself would fade the button, and everything after it.
    let builder = UiBuilder::new().max_rect(rect);
    let own = ui.new_child(if enabled { builder } else { builder.disabled() });
    audible(own.interact(rect, id, Sense::click()), cx)
}

pub(super) fn audible(response: Response, cx: &mut Cx) -> Response {
    if response.clicked() {
        cx.sound.play("click");
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Whether the pointer is on a disabled button. egui's own tooltip would vanish at a click, which
/// is just when the player wants the reason.
pub(super) fn is_asked_why(response: &Response) -> bool {
    !response.enabled()
        && response.ctx.rect_contains_pointer(response.layer_id, response.interact_rect)
}

/// The tint of an icon on a button.
pub(super) fn icon_tint(response: &Response) -> Color32 {
    if response.enabled() { Color32::WHITE } else { MIST.gamma_multiply(0.45) }
}
