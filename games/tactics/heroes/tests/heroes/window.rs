//! A window with no display.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_screen::{Config, LAYOUT_SIZE, Language, Scene, Stage};
use arena_tactics_files::Hero;
use arena_tactics_heroes::CharacterBuilder;
use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

pub struct Window(pub Harness<'static, Stage>);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the game reads the path".to_owned())
    }
}

impl Window {
    pub fn new(home: &Path, scene: impl Scene) -> Self {
        let installers = [
            arena_tactics_screens::install,
            arena_tactics_forge::install,
            arena_tactics_heroes::install,
        ];
        let config = installers.into_iter().fold(Config::new("Test", home), |it, add| add(it));
        let stage = Stage::headless(config, Language::English, scene).unwrap();
        let harness = Harness::builder().with_size(LAYOUT_SIZE).with_max_steps(2000);
        let mut harness = harness.build_ui_state(|ui, stage| stage.show(ui), stage);
        harness.run();
        Self(harness)
    }

    pub fn hero(&self) -> Hero {
        self.0.state().scene::<CharacterBuilder>().unwrap().hero().unwrap().clone()
    }

    /// The last button with this label, which is the one on top.
    #[track_caller]
    fn button<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.0.get_all_by_role_and_label(Role::Button, label).next_back().unwrap()
    }

    /// Presses some buttons, each of which must be enabled, and takes the pointer away.
    #[track_caller]
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            assert!(self.offers(label), "{label} is disabled");
            self.button(label).click();
            self.0.run();
            self.0.event(Event::PointerGone);
            self.0.run();
        }
    }

    pub fn point_at(&mut self, label: &str) {
        self.button(label).hover();
        self.0.run_steps(6);
    }

    #[track_caller]
    pub fn offers(&self, label: &str) -> bool {
        !self.button(label).accesskit_node().is_disabled()
    }

    /// Types over what is in a field.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, label).focus();
        self.0.run();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.run();
        self.0.event(Event::Text(text.to_owned()));
        self.0.run();
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.0.run();
    }

    pub fn shows(&self, text: &str) -> bool {
        let plain = |words: Option<String>| words.unwrap_or_default().replace('\u{a0}', " ");
        let mut nodes =
            self.0.query_all_by(|it| (plain(it.label()) + &plain(it.value())).contains(text));
        nodes.next().is_some()
    }
}
