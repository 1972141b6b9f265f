//! Ways to ask the player something.

use arena_screen::{Cx, widgets};
use egui::{Key, Response, Ui};

/// Asks whether to do something, given the id of its name. `None` is no answer yet. The keyboard
/// starts on Cancel, so that one press too many loses nothing.
pub fn ask(ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    ask_from(false, ui, cx, deed, warning)
}

/// The same, where Enter gives the `usual` answer.
pub fn ask_from(usual: bool, ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    let shown = widgets::dialog(ui, cx, &format!("{}?", say!(cx, deed)), |ui, cx| {
        let answers = ui.vertical_centered(|ui| {
            ui.label(warning);
            ui.add_space(8.0);
            let button = |cx: &Cx, label| widgets::Button::new(say!(cx, label)).width(300.0);
            let yes = button(cx, "confirm").primary().show(ui, cx);
            let no = button(cx, "cancel").show(ui, cx);
            widgets::focus_by_default(if usual { &yes } else { &no });
            (yes.clicked() || no.clicked()).then_some(yes.clicked())
        });
        answers.inner
    });
    shown.inner.or(shown.back.then_some(false))
}

/// Whether Enter has just been pressed in a [`field`].
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
