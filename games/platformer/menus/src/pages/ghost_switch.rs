//! The button that turns ghosts on and off.

use arena_kit::Cx;
use arena_screen::widgets::Button;
use egui::Ui;

use crate::saves::Ghosts;
use crate::words;

/// Holds the preference once it has been read.
#[derive(Default)]
pub struct GhostSwitch(Option<bool>);

impl GhostSwitch {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, width: f32) {
        let ghosts = Ghosts::of(cx.home());
        let is_on = self.0.get_or_insert_with(|| ghosts.are_on());
        let label = cx.text.get(if *is_on { "windfall-ghost-on" } else { "windfall-ghost-off" });
        let button = Button::new(label).small().width(width).show(ui, cx);
        if button.on_hover_text(cx.text.get("windfall-about-ghost")).clicked() {
            match ghosts.switch(!*is_on) {
                Ok(()) => *is_on = !*is_on,
                Err(fault) => words::complain(cx, "windfall-unsaved", &fault),
            }
        }
    }
}
