//! Ways to ask the player something.

use arena_screen::{Cx, widgets};
use egui::{Key, Response, Ui};

/// Asks whether to do something, given the id of its name. `None` is no answer yet.
pub fn ask(ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    let shown = widgets::dialog(ui, cx, &format!("{}?", say!(cx, deed)), |ui, cx| {
        let answers = ui.vertical_centered(|ui| {
            ui.label(warning);
            ui.add_space(8.0);
            let button = |cx: &Cx, label| widgets::Button::new(say!(cx, label)).width(300.0);
            let yes = button(cx, "confirm").primary().show(ui, cx);
            widgets::focus_by_default(&yes);
            let yes = yes.clicked();
            let no = button(cx, "cancel").show(ui, cx).clicked();
            (yes || no).then_some(yes)
        });
        answers.inner
    });
    shown.inner.or(shown.back.then_some(false))
}

/// Whether Enter has just been pressed in a [`field`].
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
