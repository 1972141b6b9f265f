//! A player with a mouse and a keyboard, for tests. It needs no display, finds widgets by their
//! labels, waits after each deed until the screen is still, and panics at what it cannot do.
//!
//! ```
//! use arena_driver::Driver;
//! use arena_screen::{Config, OptionsScene};
//!
//! let home = std::env::temp_dir().join("never-written");
//! let player = Driver::new(Config::new("Test", home), OptionsScene::default());
//! assert!(player.shows("Language") && player.offers("Back"));
//! ```

pub mod messages;
mod real_time;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use arena_screen::{AnimationSpeed, Config, Cx, LAYOUT_SIZE, Language, Scene, Stage};
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

/// A whole number of ticks to a frame makes every run draw the same frames.
const THREE_TICKS: f32 = 0.05;
/// Long enough for a tooltip to appear.
const HOVER_FRAMES: usize = 12;
/// The frames after which a screen is taken never to come to rest.
const MOST_FRAMES: u64 = 50_000;
/// More than the widgets of any screen.
const MOST_TABS: usize = 200;
/// Only a bound on a test that has already failed.
const PATIENCE: Duration = Duration::from_secs(60);

/// A program on its stage. The harness is there for whatever the methods do not cover.
pub struct Driver(pub Harness<'static, Stage>);

/// A file that is dropped on a window.
#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Driver {
    /// Starts a program in English, with the fastest animations and no hints.
    pub fn new(config: Config, scene: impl Scene) -> Self {
        Self::speaking(Language::English, config, scene)
    }

    /// Like [`Self::new`], in any language.
    pub fn speaking(language: Language, config: Config, scene: impl Scene) -> Self {
        let mut stage = Stage::headless(config, language, scene).expect("the program starts");
        let options = &mut stage.cx().options;
        (options.animation_speed, options.hints) = (AnimationSpeed::Fastest, false);
        let builder = Harness::builder().with_size(LAYOUT_SIZE).with_step_dt(THREE_TICKS);
        let harness =
            builder.with_max_steps(MOST_FRAMES).build_ui_state(|ui, it| it.show(ui), stage);
        let mut driver = Self(harness);
        driver.0.run();
        driver
    }

    /// The scene on top, if it is of this type.
    pub fn try_scene<S: Scene>(&self) -> Option<&S> {
        self.0.state().scene()
    }

    /// The scene on top.
    #[track_caller]
    pub fn scene<S: Scene>(&self) -> &S {
        self.try_scene().expect("another scene is on top")
    }

    /// What the scenes reach.
    pub fn cx(&mut self) -> &mut Cx {
        self.0.state_mut().cx()
    }

    /// Whether any widget says this, in part or whole.
    pub fn shows(&self, text: &str) -> bool {
        let holds =
            |it: Option<String>| it.is_some_and(|it| it.replace('\u{a0}', " ").contains(text));
        self.0.query_all_by(|node| holds(node.label()) || holds(node.value())).next().is_some()
    }

    /// Whether a widget says this and no more.
    pub fn shows_exactly(&self, label: &str) -> bool {
        self.0.query_all_by_label(label).next().is_some()
    }

    /// Whether a button is there, and can be pressed.
    pub fn offers(&self, label: &str) -> bool {
        self.find(Role::Button, label).is_some_and(|button| !button.accesskit_node().is_disabled())
    }

    /// Whether a button is there, and cannot be pressed.
    pub fn withholds(&self, label: &str) -> bool {
        self.find(Role::Button, label).is_some() && !self.offers(label)
    }

    /// Whether the whole of every button is on the screen.
    pub fn buttons_fit(&self) -> bool {
        let screen = Rect::from_min_size(Pos2::ZERO, LAYOUT_SIZE);
        self.0.query_all_by_role(Role::Button).all(|button| screen.contains_rect(button.rect()))
    }

    /// Waits for something that another thread brings about.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "it never came");
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        self.0.run();
    }

    /// Waits for some words.
    #[track_caller]
    pub fn until_it_shows(&mut self, text: &str) {
        self.until(|driver| driver.shows(text));
    }

    /// Presses a button.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.activate(Role::Button, label);
    }

    /// Presses one button after another.
    #[track_caller]
    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    /// Picks one of a row of choices.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.activate(Role::RadioButton, label);
    }

    /// Ticks a box, or clears it.
    #[track_caller]
    pub fn toggle(&mut self, label: &str) {
        self.activate(Role::CheckBox, label);
    }

    /// Picks from the list that drops down from `label`.
    #[track_caller]
    pub fn pick(&mut self, label: &str, wanted: &str) {
        self.activate(Role::ComboBox, label);
        let entry = self.0.query_all_by_label(wanted).next_back();
        entry.unwrap_or_else(|| panic!("{label} has no {wanted}")).click();
        self.0.run();
    }

    /// Scrolls to a widget, which must be enabled, and clicks it.
    #[track_caller]
    pub fn activate(&mut self, role: Role, label: &str) {
        self.widget(role, label).scroll_to_me();
        self.0.run();
        let widget = self.widget(role, label);
        assert!(!widget.accesskit_node().is_disabled(), "{label} is disabled");
        widget.click();
        self.0.run();
    }

    /// Rests the pointer on a button.
    #[track_caller]
    pub fn hover(&mut self, label: &str) {
        self.widget(Role::Button, label).hover();
        self.0.run_steps(HOVER_FRAMES);
        self.0.run();
    }

    /// Presses a button, and gives what it puts on the clipboard.
    #[track_caller]
    pub fn copy(&mut self, label: &str) -> String {
        self.widget(Role::Button, label).click();
        self.0.step();
        let copied =
            self.0.output().platform_output.commands.iter().find_map(|command| match command {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        self.0.run();
        copied.expect("nothing was copied")
    }

    /// Types over what is in a field.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        let field = self.find(Role::MultilineTextInput, label);
        field.unwrap_or_else(|| self.widget(Role::TextInput, label)).focus();
        self.0.run();
        self.chord(Key::A);
        match text {
            "" => self.0.key_press(Key::Backspace),
            _ => self.0.event(Event::Text(text.to_owned())),
        }
        self.0.run();
    }

    /// Taps a key.
    pub fn key(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run();
    }

    /// Presses a button by Tab and Enter alone.
    #[track_caller]
    pub fn press_by_keys(&mut self, label: &str) {
        for _ in 0..MOST_TABS {
            if self.widget(Role::Button, label).is_focused() {
                return self.key(Key::Enter);
            }
            self.key(Key::Tab);
        }
        panic!("Tab never comes to {label:?}");
    }

    /// Taps a key with Ctrl, or Cmd, held.
    pub fn chord(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run();
    }

    /// Moves the pointer.
    pub fn point_at(&mut self, point: Pos2) {
        self.0.event(Event::PointerMoved(point));
        self.0.run();
    }

    /// Moves the pointer and clicks.
    pub fn click_at(&mut self, point: Pos2) {
        self.point_at(point);
        self.drag(PointerButton::Primary, &[point]);
    }

    /// Jumps from each point to the next with a button held.
    pub fn drag(&mut self, button: PointerButton, way: &[Pos2]) {
        let modifiers = Modifiers::NONE;
        let button =
            |pos: &Pos2, pressed| Event::PointerButton { pos: *pos, button, pressed, modifiers };
        let mut moves = way.iter().map(|point| Event::PointerMoved(*point));
        let start = moves.next().into_iter().chain(way.first().map(|it| button(it, true)));
        let events = start.chain(moves).chain(way.last().map(|it| button(it, false)));
        events.for_each(|event| self.0.event(event));
        self.0.run();
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.0.run();
    }

    /// The last of its kind, which is the one on top.
    fn find<'a>(&'a self, role: Role, label: &'a str) -> Option<Node<'a>> {
        self.0.query_all_by_role_and_label(role, label).next_back()
    }

    #[track_caller]
    fn widget<'a>(&'a self, role: Role, label: &'a str) -> Node<'a> {
        let Some(widget) = self.find(role, label) else {
            let others =
                self.0.query_all_by_role(role).filter_map(|it| it.accesskit_node().label());
            panic!("there is no {role:?} {label:?} among {:?}", Vec::from_iter(others));
        };
        widget
    }
}
