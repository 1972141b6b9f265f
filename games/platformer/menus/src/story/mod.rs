//! The cut-scenes.

mod credits;
mod shot;
mod tale;

use arena_kit::palette::{GOLD, SAND, WHITE};
use arena_kit::{Canvas, Cx, Scene, keys};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, LAYOUT_SIZE, menu};
use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, Vec2, pos2};

use crate::paint::{self, BREATH, Clock};
use crate::progress::Place;
pub use credits::Credits;
use tale::Line;
pub(crate) use tale::Tale;

/// How long the figures go on moving after a line appears.
const TICKS: u32 = 2 * BREATH;
const SPEECH: Rect = Rect::from_min_max(pos2(150.0, 584.0), pos2(1130.0, 704.0));
const BUTTON_WIDTH: f32 = 130.0;

/// A tale, told a line at a time.
pub struct Story {
    lines: Vec<Line>,
    shown: usize,
    is_ending: bool,
    since_line: Clock,
    since_shot: Clock,
}

impl Story {
    pub(crate) fn of(tale: &'static Tale) -> Self {
        let (lines, is_ending, clock) =
            (tale.lines(), tale.after == Place::COUNT, Clock::until(TICKS));
        Self { lines, shown: 0, is_ending, since_line: clock, since_shot: clock }
    }

    fn go_on(&mut self, cx: &mut Cx) {
        let Some(next) = self.lines.get(self.shown + 1) else { return self.end(cx) };
        if !std::ptr::eq(next.shot, self.lines[self.shown].shot) {
            self.since_shot = Clock::until(TICKS);
        }
        (self.shown, self.since_line) = (self.shown + 1, Clock::until(TICKS));
        cx.sound.play("windfall-page");
    }

    fn end(&self, cx: &mut Cx) {
        if self.is_ending { cx.replace(Credits::default()) } else { cx.pop() }
    }
}

fn speech(ui: &mut Ui, cx: &Cx, line: &Line, room: Rect) {
    let ui =
        &mut ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
    ui.spacing_mut().item_spacing.y = 2.0;
    let words = cx.text.with(&line.message, &[("swap", cx.key_name(keys::SWAP).into())]);
    let words = RichText::new(words).size(21.0);
    if let Some(speaker) = line.speaker {
        ui.label(strong(cx.text.get(&format!("windfall-speaker.{speaker}")), 19.0, GOLD));
        ui.label(words.color(WHITE));
    } else {
        ui.add_space(16.0);
        ui.label(words.color(SAND));
    }
}

impl Scene for Story {
    fn tick(&mut self, _: &mut Cx) {
        self.since_line.tick();
        self.since_shot.tick();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let line = &self.lines[self.shown];
        let mut canvas = Canvas::new(ui.painter(), cx, LAYOUT_SIZE, ui.max_rect());
        shot::draw(&mut canvas, line, self.since_shot.time(cx), self.since_line.time(cx));
        let panel = canvas.to_screen(SPEECH);
        drop(canvas);

        ui.painter().add(paint::plaque().inner_margin(0).paint(panel));
        let inside = panel.shrink2(Vec2::new(22.0, 12.0));
        let (words, buttons) = inside.split_left_right_at_x(inside.right() - BUTTON_WIDTH);
        speech(ui, cx, line, words.with_max_x(words.right() - 20.0));
        let buttons = &mut paint::column(ui, buttons);
        let button = |cx: &Cx, label| Button::new(cx.text.get(label)).width(BUTTON_WIDTH);
        let next = button(cx, "windfall-next").primary().show(buttons, cx);
        widgets::focus_by_default(&next);
        if button(cx, "windfall-skip").small().show(buttons, cx).clicked()
            || cx.controls.pressed(menu::BACK)
        {
            self.end(cx);
        } else if next.clicked() || cx.controls.pressed(keys::JUMP) {
            self.go_on(cx);
        }
    }

    fn is_animating(&self) -> bool {
        self.since_line.is_running()
    }

    fn tune(&self) -> Option<&str> {
        Some(if self.is_ending { "windfall-ending" } else { "windfall-title" })
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
