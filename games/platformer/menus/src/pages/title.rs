//! The opening, and the title that it settles into.

use std::mem;
use std::path::PathBuf;

use arena_kit::palette::{INK, SAND};
use arena_kit::{Cx, Scene};
use arena_platformer_editor::Editor;
use arena_screen::widgets::{self, Button};
use arena_screen::{Backdrop, Ease, LAYOUT_SIZE, OptionsScene, menu, say};
use egui::{Color32, Event, Rect, RichText, Ui, Vec2, vec2};

use super::help::Help;
use super::slots::Slots;
use super::{WorldMap, hill};
use crate::paint::{self, Clock};
use crate::progress::{Adventure, Mode};
use crate::saves::{Journal, Slot};
use crate::{Arrival, MyStages, words};

const WIDTH: f32 = 380.0;
const GAP: f32 = 8.0;
const LOGO: Vec2 = vec2(540.0, 180.0);
/// The ticks by which the logo has blown in, starts for its place, and is there.
const BLOWN_IN: f32 = 40.0;
const SETTLING: f32 = 85.0;
const OPENING: u32 = 120;

enum Shortcut {
    Adventure,
    Arrival(Arrival),
    Shelf(Vec<PathBuf>),
}

/// The first screen of Windfall.
pub struct Title {
    latest: Option<(Slot, Adventure)>,
    straight_to: Option<Shortcut>,
    has_opened: bool,
    clock: Clock,
}

impl Default for Title {
    fn default() -> Self {
        Self {
            latest: None,
            straight_to: None,
            has_opened: false,
            clock: Clock::until(hill::BREEZE),
        }
    }
}

impl Title {
    /// One that presses Play at once, and waits beneath the adventure.
    pub fn playing() -> Self {
        Self::beneath(Shortcut::Adventure)
    }

    /// One that opens a stage, a world or a replay at once, and waits beneath it.
    pub fn opening(arrival: Arrival) -> Self {
        Self::beneath(Shortcut::Arrival(arrival))
    }

    /// One that takes files to [`MyStages`] at once, and waits beneath it.
    pub fn receiving(files: Vec<PathBuf>) -> Self {
        Self::beneath(Shortcut::Shelf(files))
    }

    fn beneath(shortcut: Shortcut) -> Self {
        let mut title = Self { straight_to: Some(shortcut), has_opened: true, ..Self::default() };
        title.clock.skip_to(OPENING);
        title
    }

    /// Goes on with the latest adventure. A newcomer gets a casual one, and no questions.
    fn play(cx: &mut Cx) {
        let latest = Slot::latest(cx.home()).map(|(slot, adventure)| Journal::of(slot, adventure));
        let new =
            || Slot::all(cx.home()).find(Slot::is_empty).map(|it| Journal::begin(it, Mode::Casual));
        match latest.or_else(new) {
            Some(journal) => cx.push(WorldMap::of(journal)),
            None => cx.push(Slots::default()),
        }
    }

    fn menu(&self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let (label, note) = match &self.latest {
            Some((slot, it)) => {
                let (stage, mode) = (it.at().to_string(), words::mode_name(cx, it.mode()));
                (
                    "windfall-continue",
                    say!(cx, "windfall-latest", number = slot.number(), stage = stage, mode = mode),
                )
            }
            None => ("windfall-play", cx.text.get("windfall-tagline")),
        };
        ui.label(RichText::new(note).size(17.0).color(SAND));
        let button = |cx: &Cx, label| Button::new(cx.text.get(label)).width(WIDTH);
        let play = button(cx, label).large().primary().icon("windfall/pip-face-0").show(ui, cx);
        widgets::focus_by_default(&play);
        if play.clicked() {
            Self::play(cx);
        }
        if button(cx, "windfall-slots").show(ui, cx).clicked() {
            cx.push(Slots::default());
        }
        if button(cx, "windfall-shelf").show(ui, cx).clicked() {
            cx.push(MyStages::default());
        }
        if button(cx, "windfall-stage-editor").show(ui, cx).clicked() {
            cx.push(Editor::default());
        }
        let half = |cx: &Cx, label| button(cx, label).small().width((WIDTH - GAP) / 2.0);
        ui.horizontal(|ui| {
            if half(cx, "windfall-how-to-play").show(ui, cx).clicked() {
                cx.push(Help);
            }
            if half(cx, "options").show(ui, cx).clicked() {
                cx.push(OptionsScene::default());
            }
        });
        if half(cx, "back").show(ui, cx).clicked() || cx.controls.pressed(menu::BACK) {
            cx.pop();
        }
    }
}

/// The logo blows in over a dark picture, which clears as it goes to `home`.
fn logo(ui: &Ui, cx: &Cx, time: f32, home: Rect) {
    let window = ui.max_rect();
    let settled = Ease::InOut.at((time - SETTLING) / (OPENING as f32 - SETTLING));
    if settled < 1.0 {
        let mut canvas = paint::covering(ui, cx);
        canvas.fill(INK.gamma_multiply(1.0 - settled));
        hill::leaves(&mut canvas, time / 50.0, 1.0 - settled);
    }
    let blown = vec2((Ease::Overshoot.at(time / BLOWN_IN) - 1.0) * window.width(), 0.0);
    let middle = Rect::from_center_size(window.center() + blown, LOGO * 1.4);
    cx.atlas.paint(
        ui.painter(),
        "windfall-menus/logo",
        middle.lerp_towards(&home, settled),
        Color32::WHITE,
    );
}

fn is_asked_to_skip(ui: &Ui, cx: &Cx) -> bool {
    let is_press = |it: &Event| {
        matches!(it, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
    };
    ui.input(|input| input.events.iter().any(is_press))
        || [menu::CONFIRM, menu::BACK].into_iter().any(|it| cx.controls.pressed(it))
}

impl Scene for Title {
    fn enter(&mut self, cx: &mut Cx) {
        self.latest = Slot::latest(cx.home());
        if !mem::replace(&mut self.has_opened, true) {
            cx.sound.play("windfall-gust");
        }
        match self.straight_to.take() {
            Some(Shortcut::Adventure) => Self::play(cx),
            Some(Shortcut::Arrival(arrival)) => arrival.open(cx),
            Some(Shortcut::Shelf(files)) => cx.push(MyStages::receiving(files)),
            None => {}
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        self.clock.tick();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (time, middle) = (self.clock.time(cx), ui.max_rect().center() - vec2(320.0, 0.0));
        hill::draw(&mut paint::covering(ui, cx), time);
        logo(ui, cx, time, Rect::from_center_size(middle - vec2(0.0, 215.0), LOGO));
        if time >= OPENING as f32 {
            let room = Rect::from_center_size(middle + vec2(0.0, 120.0), vec2(WIDTH + 31.0, 420.0));
            paint::plaque().show(&mut paint::column(ui, room), |ui| self.menu(ui, cx));
        } else if is_asked_to_skip(ui, cx) {
            self.clock.skip_to(OPENING);
        }
        if !cx.dropped_files.is_empty() {
            let files = mem::take(&mut cx.dropped_files);
            cx.push(MyStages::receiving(files));
        }
    }

    fn is_animating(&self) -> bool {
        self.clock.is_running()
    }

    fn tune(&self) -> Option<&str> {
        Some("windfall-title")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn least_room(&self) -> Vec2 {
        LAYOUT_SIZE
    }
}
