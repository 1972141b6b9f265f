//! Ways to ask the player something.

use arena_screen::{Cx, widgets};
use egui::{ComboBox, Key, Margin, Response, TextEdit, Ui};

/// Asks whether to do something, given the id of its name. `None` is no answer yet.
pub fn ask(ui: &Ui, cx: &mut Cx, deed: &str, warning: String) -> Option<bool> {
    let shown = widgets::dialog(ui, cx, &format!("{}?", say!(cx, deed)), |ui, cx| {
        let answers = ui.vertical_centered(|ui| {
            ui.label(warning);
            ui.add_space(8.0);
            let button = |cx: &Cx, label| widgets::Button::new(say!(cx, label)).width(300.0);
            let yes = button(cx, "confirm").primary().show(ui, cx);
            if ui.memory(|memory| memory.focused().is_none()) {
                yes.request_focus();
            }
            let yes = yes.clicked();
            let no = button(cx, "cancel").show(ui, cx).clicked();
            (yes || no).then_some(yes)
        });
        answers.inner
    });
    shown.inner.or(shown.back.then_some(false))
}

/// A list that drops down. `label` is for those who cannot see what it is beside.
pub fn pick<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: String,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    ui.scope(|ui| {
        ui.set_width(width);
        ui.spacing_mut().interact_size.y = 34.0;
        let list = ComboBox::from_id_salt(&label).width(width).truncate();
        let list = list.selected_text(name(value.clone())).show_ui(ui, |ui| {
            for choice in choices {
                ui.selectable_value(value, choice.clone(), name(choice));
            }
        });
        list.response.accessible_name(label);
    });
}

/// A line to type up to `most` characters in. `hint` shows while it is empty.
pub fn field(
    ui: &mut Ui,
    text: &mut String,
    label: String,
    hint: &str,
    most: usize,
    width: f32,
) -> Response {
    let edit = TextEdit::singleline(text).hint_text(hint).char_limit(most).desired_width(width);
    ui.add(edit.margin(Margin::symmetric(10, 8))).accessible_name(label)
}

/// Whether Enter has just been pressed in a [`field`].
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
