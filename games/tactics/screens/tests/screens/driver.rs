//! A player with a mouse and a keyboard.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use arena_hex::{Hex, Size};
use arena_screen::{AnimationSpeed, Config, LAYOUT_SIZE, Language, Scene, Stage};
use arena_tactics_files::{Player, RecordedMatch};
use arena_tactics_rules::{Id, Map, Setup, Side, View, ready_teams};
use arena_tactics_screens::{Battle, RoomScene, install};
use egui::{Event, Modifiers, PointerButton, Role, epaint::Primitive};
use egui_kittest::{Harness, kittest::NodeT, kittest::Queryable};

pub const BLUE: Side = Side::ALL[0];
pub const RED: Side = Side::ALL[1];

/// A whole number of ticks to a frame makes every run draw the same frames.
const THREE_TICKS: f32 = 0.05;

/// Only a bound on a test that has already failed.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Driver(pub Harness<'static, Stage>);

/// A match on a meadow of `columns`. With 8 or fewer, every hex is clear of the panels.
pub fn meadow(columns: i32, players: [Player; 2]) -> RecordedMatch {
    let size = Size::new(columns as usize, 5).unwrap();
    let mut map = Map::filled("Meadow", size, Id::new("open").unwrap());
    map.starts = vec![Hex::from_cell(0, 2), Hex::from_cell(columns - 1, 2)];
    let teams = ["company", "wolves"].map(|id| ready_teams()[id].clone());
    RecordedMatch::start(Setup::free_for_all(map, teams, 1.into()), players.into()).unwrap()
}

/// The files in one folder of `home`.
pub fn files(home: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.join(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

impl Driver {
    pub fn new(home: &Path, scene: impl Scene) -> Self {
        let config = install(Config::new("Test", home));
        let mut stage = Stage::headless(config, Language::English, scene).unwrap();
        let options = &mut stage.cx().options;
        (options.animation_speed, options.hints) = (AnimationSpeed::Fastest, false);
        let builder = Harness::builder()
            .with_size(LAYOUT_SIZE)
            .with_step_dt(THREE_TICKS)
            .with_max_steps(5000);
        let mut driver = Self(builder.build_ui_state(|ui, stage| stage.show(ui), stage));
        driver.0.run();
        driver
    }

    pub fn battle(home: &Path, game: RecordedMatch) -> Self {
        Self::new(home, Battle::new(game, None, home))
    }

    pub fn scene<S: Scene>(&self) -> &S {
        self.0.state().scene().expect("another scene is on top")
    }

    /// The battle on the screen, whether on this machine or in a room.
    pub fn shown_battle(&self) -> Option<&Battle> {
        let stage = self.0.state();
        stage.scene().or_else(|| stage.scene::<RoomScene>()?.battle())
    }

    pub fn view(&self) -> &View {
        self.shown_battle().unwrap().view()
    }

    /// Waits for something that comes over the network.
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

    #[track_caller]
    pub fn until_it_shows(&mut self, text: &str) {
        self.until(|driver| driver.shows(text));
    }

    /// Types in a field.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, label).focus();
        self.0.run();
        self.0.event(Event::Text(text.to_owned()));
        self.0.run();
    }

    /// Picks from the list that now shows `current`.
    pub fn pick(&mut self, current: &str, wanted: &str) {
        self.0
            .get_by(|node| {
                node.role() == Role::ComboBox && node.value().is_some_and(|it| it == current)
            })
            .click();
        self.0.run();
        self.0.get_by_label(wanted).click();
        self.0.run();
    }

    /// Presses a button, and gives what it puts on the clipboard.
    pub fn copy(&mut self, label: &str) -> String {
        self.0.get_by_role_and_label(Role::Button, label).click();
        self.0.step();
        let copied =
            self.0.output().platform_output.commands.iter().find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        self.0.run();
        copied.unwrap()
    }

    /// Presses a button, and waits until the screen is still.
    pub fn press(&mut self, label: &str) {
        self.0.get_by_role_and_label(Role::Button, label).click();
        self.0.run();
    }

    /// Whether a button is there, and can be pressed.
    pub fn offers(&self, label: &str) -> bool {
        let button = self.0.query_by_role_and_label(Role::Button, label);
        button.is_some_and(|button| !button.accesskit_node().is_disabled())
    }

    pub fn tick_box(&mut self, label: &str) {
        self.0.get_by_role_and_label(Role::CheckBox, label).click();
        self.0.run();
    }

    /// Picks one of a row of choices.
    pub fn choose(&mut self, label: &str) {
        self.0.get_by_role_and_label(Role::RadioButton, label).click();
        self.0.run();
    }

    pub fn key(&mut self, key: egui::Key) {
        self.0.key_press(key);
        self.0.run();
    }

    pub fn point_at(&mut self, hex: Hex) {
        self.0.event(Event::PointerMoved(self.shown_battle().unwrap().point_of(hex)));
        self.0.run();
    }

    pub fn click(&mut self, hex: Hex) {
        self.point_at(hex);
        self.press_on(hex);
        self.0.run();
    }

    /// Clicks, and does not wait.
    pub fn press_on(&mut self, hex: Hex) {
        let (pos, button) = (self.shown_battle().unwrap().point_of(hex), PointerButton::Primary);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
    }

    pub fn shows(&self, text: &str) -> bool {
        let holds = |words: Option<String>| {
            words.is_some_and(|it| it.replace('\u{a0}', " ").contains(text))
        };
        self.0.query_all_by(|node| holds(node.label()) || holds(node.value())).next().is_some()
    }

    /// The place and colour of every corner of everything in the last frame.
    pub fn outline(&self) -> BTreeSet<(u32, u32, [u8; 4])> {
        let output = self.0.output();
        let meshes = self.0.ctx.tessellate(output.shapes.clone(), output.pixels_per_point);
        let corners = meshes.into_iter().flat_map(|clipped| match clipped.primitive {
            Primitive::Mesh(mesh) => mesh.vertices,
            _ => Vec::new(),
        });
        corners.map(|it| (it.pos.x.to_bits(), it.pos.y.to_bits(), it.color.to_array())).collect()
    }
}
