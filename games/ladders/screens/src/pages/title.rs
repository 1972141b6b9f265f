//! The title screen.

use arena_kit::palette::{MIST, SAND};
use arena_kit::{Cx, Scene};
use arena_ladders_rules::Mode;
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, menu};
use egui::{Align, Color32, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};

use super::{ScoresPage, help::Help, rooftops, vignette};
use crate::scores::Listing;
use crate::{game, mode_name};

const WIDTH: f32 = 360.0;
const MODES: [Mode; 2] = [Mode::Arcade, Mode::Classic];

/// The first screen of Ladders.
#[derive(Default)]
pub struct Title {
    /// One for each of [`MODES`].
    listings: [Listing; 2],
    straight_to: Option<Mode>,
    ticks: u32,
    has_focused: bool,
}

impl Title {
    /// One that starts a game at once, and waits beneath it.
    pub fn playing(mode: Mode) -> Self {
        Self { straight_to: Some(mode), ..Self::default() }
    }

    fn start(&mut self, mode: Mode, cx: &mut Cx) {
        let listing = &mut self.listings[usize::from(mode == MODES[1])];
        cx.push(game::fresh(mode, listing.wait()));
    }

    fn offer(&mut self, ui: &mut Ui, cx: &mut Cx, index: usize) {
        let mode = MODES[index];
        let button = Button::new(mode_name(cx, mode)).width(WIDTH);
        let button =
            if index == 0 { button.large().primary().icon("ladders/icon") } else { button };
        let response = button.show(ui, cx);
        if !std::mem::replace(&mut self.has_focused, true) {
            response.request_focus();
        }
        if response.clicked() {
            self.start(mode, cx);
        }
        let note = match self.listings[index].poll(ui.ctx()).map(|table| table.best()) {
            None | Some(0) => cx.text.get(&format!("ladders-about-{}", crate::mode_word(mode))),
            Some(best) => cx.text.with("ladders-to-beat", &[("score", best.into())]),
        };
        ui.label(RichText::new(note).size(14.0).color(MIST));
        ui.add_space(4.0);
    }
}

impl Scene for Title {
    fn enter(&mut self, cx: &mut Cx) {
        self.listings = MODES.map(|mode| Listing::start(cx.home(), mode));
        self.ticks = 0;
        if let Some(mode) = self.straight_to.take() {
            self.start(mode, cx);
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        self.ticks += u32::from(self.is_animating());
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let window = ui.max_rect();
        rooftops(ui, cx, 0.0);
        let fraction = if self.is_animating() { cx.tick_fraction() } else { 0.0 };
        vignette::draw(
            ui,
            cx,
            window.split_left_right_at_fraction(0.44).1,
            self.ticks as f32 + fraction,
        );

        let size = vec2(480.0, window.height().min(640.0));
        let column = Rect::from_center_size(window.lerp_inside(vec2(0.24, 0.5)), size);
        let layout = Layout::top_down(Align::Center);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(column).layout(layout));
        let (logo, _) =
            ui.allocate_exact_size(vec2(size.x, (size.y - 450.0).max(0.0)), Sense::hover());
        cx.atlas.paint(ui.painter(), "ladders/logo", logo, Color32::WHITE);
        ui.label(RichText::new(cx.text.get("ladders-tagline")).size(17.0).color(SAND));
        ui.add_space(16.0);
        (0..MODES.len()).for_each(|index| self.offer(ui, cx, index));
        let button = |cx: &Cx, label| Button::new(cx.text.get(label)).width(WIDTH);
        if button(cx, "ladders-high-scores").icon("ladders/trophy").show(ui, cx).clicked() {
            cx.push(ScoresPage::of(Mode::Arcade));
        }
        if button(cx, "ladders-how-to-play").show(ui, cx).clicked() {
            cx.push(Help);
        }
        if button(cx, "back").small().show(ui, cx).clicked() || cx.controls.pressed(menu::BACK) {
            cx.pop();
        }
    }

    fn is_animating(&self) -> bool {
        self.ticks < vignette::TICKS
    }

    fn tune(&self) -> Option<&str> {
        Some("ladders")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }
}
