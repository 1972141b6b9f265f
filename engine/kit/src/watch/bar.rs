//! The controls under a replay.

use arena_screen::widgets::{Choice, IconButton};
use arena_screen::{Cx, icons, palette, theme};
use egui::{Align, Layout, Rect, Sense, Slider, Ui, UiBuilder, vec2};

use super::{SPEEDS, Watch};
use crate::{Screen, clock_face, keys};

pub(super) const HEIGHT: f32 = 68.0;

impl<S: Screen> Watch<S> {
    pub(super) fn bar(&mut self, ui: &mut Ui, cx: &mut Cx, place: Rect) {
        ui.painter().rect_filled(place, 0.0, palette::NIGHT);
        ui.painter().hline(place.x_range(), place.top(), (1.5, palette::SLATE));
        let row = UiBuilder::new().max_rect(place.shrink2(vec2(16.0, 0.0)));
        let mut ui = ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
        self.buttons(&mut ui, cx);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Choice::new(&mut self.speed, SPEEDS).show(ui, cx);
            let time = format!("{} / {}", clock_face(self.ticks), clock_face(self.length()));
            ui.label(theme::strong(time, 16.0, palette::SAND));
            ui.spacing_mut().slider_width = ui.available_width() - 12.0;
            let mut ticks = self.ticks;
            let slider = Slider::new(&mut ticks, 0..=self.length()).smart_aim(false);
            let slider = ui.add(slider.show_value(false)).accessible_name(cx.text.get("run-seek"));
            // A slider senses only drags, and a press and release within one frame is not one.
            let sensed = slider.interact(Sense::click());
            if slider.changed() || sensed.is_pointer_button_down_on() {
                self.seek(ticks);
            }
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut pressed = |cx: &mut Cx, sprite: &str, message: &str, control| {
            let button = IconButton::new(sprite, cx.text.get(message)).size(48.0).hotkey(control);
            button.show(ui, cx).clicked()
        };
        if pressed(cx, icons::BACK, "back", keys::PAUSE) {
            cx.pop();
        }
        if pressed(cx, "kit/step-back", "run-step-back", keys::LEFT) {
            self.step(false, cx);
        }
        let (sprite, message) =
            if self.is_playing { ("kit/pause", "run-pause") } else { ("kit/play", "run-play") };
        if pressed(cx, sprite, message, keys::JUMP) {
            self.toggle();
        }
        if pressed(cx, "kit/step-on", "run-step-on", keys::RIGHT) {
            self.step(true, cx);
        }
    }
}
