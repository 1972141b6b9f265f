//! The box in which a map's characters speak.

use arena_screen::palette::{GOLD, TAN, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets, widgets::Button};
use arena_tactics_rules::Line;
use egui::{Align, Align2, Color32, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::{frame, pin, portrait};
use crate::board::figure::Look;
use crate::theatre::Speech;
use crate::{keys, words};

const WIDTH: f32 = 700.0;
const FACE: f32 = 124.0;
/// A text that is taller scrolls.
const TALLEST: f32 = 260.0;
const BUTTON: f32 = 38.0;

/// Shows the present line `rise` above the bottom of the screen. A click on it, or on the board
/// (`board_clicked`), goes on. Says whether there was a line, in which case it has taken the keys.
pub fn show(ui: &Ui, cx: &mut Cx, speech: &mut Speech, rise: f32, board_clicked: bool) -> bool {
    let Some(line) = speech.line() else { return false };
    let (goes_on, skips) = pin(ui, "dialogue", Align2::CENTER_BOTTOM, vec2(0.0, rise), |ui| {
        let whole = ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), |ui| {
            let panel = frame().stroke((2.0, TAN)).inner_margin(14).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.horizontal_top(|ui| contents(ui, cx, line, speech.is_at_last_line())).inner
            });
            panel.inner
        });
        (whole.inner.0 || whole.response.clicked(), whole.inner.1)
    });
    if skips || cx.controls.pressed(keys::CANCEL) {
        speech.skip();
    } else if goes_on || board_clicked || cx.controls.pressed(keys::CONFIRM) {
        speech.go_on();
    } else {
        return true;
    }
    ui.ctx().request_repaint();
    true
}

/// Who says a line: its speaker, or else whoever's face it has. A narrator has no name.
pub fn speaker(cx: &Cx, line: &Line) -> String {
    match (words::prose(cx, &line.speaker), line.face) {
        ("", Some(face)) => words::face(cx, face),
        (name, _) => name.replace('\n', " "),
    }
}

/// Says whether Next was pressed, and whether Skip was.
fn contents(ui: &mut Ui, cx: &mut Cx, line: &Line, is_last: bool) -> (bool, bool) {
    match line.face {
        Some(face) => portrait(ui, cx, Look::face(face), FACE, Color32::WHITE),
        None => widgets::icon(ui, cx, "icon/book", FACE),
    };
    ui.add_space(8.0);
    let column = ui.vertical(|ui| {
        let (speaker, top) = (speaker(cx, line), ui.cursor().top());
        if !speaker.is_empty() {
            ui.add(egui::Label::new(strong(speaker, 19.0, GOLD)).truncate());
        }
        let text = RichText::new(words::prose(cx, &line.text)).size(17.0).color(WHITE);
        let area = ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST);
        area.show(ui, |ui| ui.label(text));
        // The buttons stay level with the foot of the face, however little is said.
        ui.add_space((top + FACE - BUTTON - ui.cursor().top()).max(0.0));
        let (size, layout) =
            (vec2(ui.available_width(), BUTTON), Layout::right_to_left(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| buttons(ui, cx, is_last)).inner
    });
    column.inner
}

fn buttons(ui: &mut Ui, cx: &mut Cx, is_last: bool) -> (bool, bool) {
    let [next, skip] = [say!(cx, "speech-next"), say!(cx, "speech-skip")].map(Button::new);
    let mut press = |button: Button, key| {
        let hint = say!(cx, "key-is", key = cx.key_name(key));
        button.small().width(110.0).show(ui, cx).on_hover_text(hint).clicked()
    };
    (press(next.primary(), keys::CONFIRM), !is_last && press(skip, keys::CANCEL))
}
