//! Ways to ask the player something.

use arena_screen::{Cx, widgets};
use egui::{Key, Response, Ui};

/// Asks whether to do something, given the id of its name. `None` is no answer yet. The keyboard
/// starts on No, so that one press too many loses nothing.
pub fn ask(ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    ask_from(false, ui, cx, deed, warning)
}

/// The same, where Enter gives the `usual` answer.
pub fn ask_from(usual: bool, ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    let shown = widgets::dialog(ui, cx, &format!("{}?", say!(cx, deed)), |ui, cx| {
        let answers = ui.vertical_centered(|ui| {
            ui.label(warning);
            ui.add_space(8.0);
            let button = |cx: &Cx, answer| {
                widgets::Button::new(say!(cx, if answer { "confirm" } else { "cancel" }))
                    .width(300.0)
            };
            let first = button(cx, usual).primary().show(ui, cx);
            widgets::focus_by_default(&first);
            let second = button(cx, !usual).show(ui, cx);
            first.clicked().then_some(usual).or(second.clicked().then_some(!usual))
        });
        answers.inner
    });
    shown.inner.or(shown.back.then_some(false))
}

/// Whether Enter has just been pressed in a [`field`].
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
