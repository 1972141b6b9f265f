//! What the engine itself puts over a game's picture.

use arena_screen::palette::{GOLD, INK, NAVY, SKY};
use arena_screen::{Control, Cx, theme, widgets};
use egui::{Align2, Area, Id, Label, Order, Rect, Ui, UiBuilder, vec2};

use crate::keys;

/// A panel at the top or bottom of the picture.
fn sign(ui: &Ui, picture: Rect, anchor: Align2, contents: impl FnOnce(&mut Ui)) {
    let place = anchor.pos_in_rect(&picture.shrink2(vec2(0.0, 6.0)));
    let area = Area::new(Id::unique(("sign", anchor))).order(Order::Background);
    area.pivot(anchor).fixed_pos(place).interactable(false).show(ui.ctx(), |ui| {
        widgets::panel()
            .inner_margin(vec2(14.0, 7.0))
            .fill(INK.gamma_multiply(0.92))
            .show(ui, contents);
    });
}

/// A few words at the bottom.
pub(crate) fn notice(ui: &Ui, picture: Rect, text: String) {
    sign(ui, picture, Align2::CENTER_BOTTOM, |ui| _ = ui.add(Label::new(text).extend()));
}

/// Asks for a first press, and shows the keys. All four directions share a label, to save room.
pub(crate) fn ready(ui: &Ui, cx: &Cx, picture: Rect, controls: impl Iterator<Item = Control>) {
    let directions = [keys::LEFT, keys::RIGHT, keys::UP, keys::DOWN];
    let mut controls = Vec::from_iter(controls);
    let has_directions = directions.iter().all(|it| controls.contains(it));
    controls.retain(|it| !(has_directions && directions.contains(it)));
    sign(ui, picture, Align2::CENTER_BOTTOM, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.label(theme::strong(cx.text.get("run-ready"), 18.0, GOLD));
            if has_directions {
                ui.add_space(8.0);
                for direction in directions {
                    widgets::key_cap(ui, cx, direction);
                }
                ui.label(cx.text.get("run-move"));
            }
            for control in controls {
                ui.add_space(8.0);
                widgets::key_cap(ui, cx, control);
                ui.label(cx.text.get(&control.message()));
            }
        });
    });
}

/// Shows a way to pause by mouse, while the pointer is in the window. Says whether it was clicked.
pub(crate) fn pause_button(ui: &mut Ui, cx: &mut Cx) -> bool {
    let place = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(54.0, 54.0), ui.max_rect());
    let button = widgets::IconButton::new("kit/pause", cx.text.get("run-pause")).size(42.0);
    ui.input(|input| input.pointer.has_pointer())
        && button.show(&mut ui.new_child(UiBuilder::new().max_rect(place)), cx).clicked()
}

/// Tints the picture like an old tape.
pub(crate) fn rewinding(ui: &Ui, cx: &Cx, picture: Rect) {
    let painter = ui.painter_at(picture);
    painter.rect_filled(picture, 0.0, NAVY.gamma_multiply(0.3));
    for band in [0.0, 0.37, 0.58] {
        let y = picture.bottom() - picture.height() * (ui.time() * 0.9 + band).fract() as f32;
        painter.hline(picture.x_range(), y, (5.0, SKY.gamma_multiply(0.14)));
    }
    notice(ui, picture, format!("◀◀  {}", cx.text.get("control-run-rewind")));
}
