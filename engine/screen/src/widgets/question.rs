//! A dialog with a message and some answers.

use egui::{ScrollArea, Ui};

use super::{Button, Shown, dialog};
use crate::Cx;

/// Shows `message` above a column of `answers`, each a value and its label, and gives the one that
/// is pressed. The first is the primary one.
pub fn question<A>(
    ui: &Ui,
    cx: &mut Cx,
    title: &str,
    message: &str,
    answers: impl IntoIterator<Item = (A, String)>,
) -> Shown<Option<A>> {
    dialog(ui, cx, title, |ui, cx| {
        let mut chosen = None;
        ui.vertical_centered(|ui| {
            let area = ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0);
            area.show(ui, |ui| ui.label(message));
            ui.add_space(8.0);
            for (index, (answer, label)) in answers.into_iter().enumerate() {
                let button = Button::new(label).width(300.0);
                let button = if index == 0 { button.primary() } else { button };
                if button.show(ui, cx).clicked() {
                    chosen = Some(answer);
                }
            }
        });
        chosen
    })
}
