//! A map maker with a mouse and a keyboard.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_hex::Hex;
use arena_screen::{AnimationSpeed, Config, LAYOUT_SIZE, Language, Scene, Stage};
use arena_tactics_files::Campaign;
use arena_tactics_mapper::{CampaignBuilder, MapBuilder, install};
use arena_tactics_rules::Map;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::{Harness, kittest::Queryable};

pub struct Driver(pub Harness<'static, Stage>);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("a desk reads the file itself".to_owned())
    }
}

impl Driver {
    pub fn new(home: &Path, scene: impl Scene) -> Self {
        let config = install(arena_tactics_screens::install(Config::new("Test", home)));
        let mut stage = Stage::headless(config, Language::English, scene).unwrap();
        let options = &mut stage.cx().options;
        (options.animation_speed, options.hints) = (AnimationSpeed::Fastest, false);
        let builder = Harness::builder().with_size(LAYOUT_SIZE).with_step_dt(0.05);
        let harness = builder.with_max_steps(5000).build_ui_state(|ui, it| it.show(ui), stage);
        let mut driver = Self(harness);
        driver.0.run();
        driver
    }

    #[track_caller]
    pub fn scene<S: Scene>(&self) -> &S {
        self.0.state().scene().expect("another scene is on top")
    }

    pub fn map(&self) -> &Map {
        self.scene::<MapBuilder>().map().unwrap()
    }

    pub fn campaign(&self) -> &Campaign {
        self.scene::<CampaignBuilder>().campaign().unwrap()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        self.activate(Role::Button, label);
    }

    #[track_caller]
    pub fn activate(&mut self, role: Role, label: &str) {
        self.0.get_by_role_and_label(role, label).scroll_to_me();
        self.0.run();
        self.0.get_by_role_and_label(role, label).click();
        self.0.run();
    }

    /// Picks from the list that is called `label`.
    pub fn pick(&mut self, label: &str, wanted: &str) {
        self.activate(Role::ComboBox, label);
        self.0.get_by_label(wanted).click();
        self.0.run();
    }

    /// Replaces what a field holds.
    pub fn fill(&mut self, label: &str, text: &str) {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        self.0.get_by(|it| is_field(it.role()) && it.label().is_some_and(|it| it == label)).click();
        self.0.run();
        self.chord(Key::A);
        self.key(Key::Backspace);
        self.0.event(Event::Text(text.to_owned()));
        self.0.run();
    }

    pub fn key(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run();
    }

    pub fn chord(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.0.run();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.0.run();
    }

    pub fn point_of(&self, hex: Hex) -> Pos2 {
        let builder = self.0.state().scene::<MapBuilder>();
        builder.map_or_else(|| self.scene::<CampaignBuilder>().point_of(hex), |it| it.point_of(hex))
    }

    pub fn click(&mut self, hex: Hex) {
        self.drag(PointerButton::Primary, &[hex]);
    }

    /// Jumps from each hex to the next with a button held.
    pub fn drag(&mut self, button: PointerButton, way: &[Hex]) {
        let points = Vec::from_iter(way.iter().map(|hex| self.point_of(*hex)));
        let modifiers = Modifiers::NONE;
        let button = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
        self.0.event(Event::PointerMoved(points[0]));
        self.0.event(button(points[0], true));
        points[1..].iter().for_each(|point| self.0.event(Event::PointerMoved(*point)));
        self.0.event(button(points[points.len() - 1], false));
        self.0.run();
    }

    pub fn shows(&self, text: &str) -> bool {
        let holds =
            |it: Option<String>| it.is_some_and(|it| it.replace('\u{a0}', " ").contains(text));
        self.0.query_all_by(|node| holds(node.label()) || holds(node.value())).next().is_some()
    }
}
