//! Someone at the campaign screens.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_screen::{AnimationSpeed, Config, LAYOUT_SIZE, Language, Stage};
use arena_tactics_campaign::CampaignPage;
use arena_tactics_files::{Journey, Shelf};
use arena_tactics_rules::View;
use arena_tactics_screens::Battle;
use egui::{Key, Role};
use egui_kittest::{Harness, kittest::Queryable};
use tempfile::TempDir;

/// Two battles, each won by lasting two rounds. The first has a sword and a potion in sight.
pub const SHORT: &str = include_str!("../../../files/tests/files/fixtures/short-campaign.toml");

pub struct Player(pub Harness<'static, Stage>);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

/// A home whose campaigns shelf has the short one.
pub fn home() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    arena_documents::write_new(&Shelf::Campaigns.folder(home.path()), "short", SHORT).unwrap();
    home
}

pub fn files(shelf: Shelf, home: &Path) -> Vec<PathBuf> {
    shelf.files(home).into_iter().map(|(_, path)| path).collect()
}

/// The one journey in a home.
pub fn journey(home: &Path) -> Journey {
    let [path] = files(Shelf::Journeys, home).try_into().unwrap();
    Journey::load(&path).unwrap()
}

impl Player {
    /// Has just pressed Campaign.
    pub fn new(home: &Path) -> Self {
        let config = arena_tactics_screens::install(Config::new("Test", home));
        let config = arena_tactics_campaign::install(arena_tactics_heroes::install(config));
        let mut stage =
            Stage::headless(config, Language::English, CampaignPage::default()).unwrap();
        let options = &mut stage.cx().options;
        (options.animation_speed, options.hints) = (AnimationSpeed::Fastest, false);
        let builder = Harness::builder().with_size(LAYOUT_SIZE).with_step_dt(0.05);
        let mut harness =
            builder.with_max_steps(50_000).build_ui_state(|ui, it| it.show(ui), stage);
        harness.run();
        Self(harness)
    }

    /// Is before the first battle of the short campaign.
    pub fn setting_out(home: &Path) -> Self {
        let mut player = Self::new(home);
        player.press(&["Set out on A Short Walk", "Begin"]);
        player
    }

    #[track_caller]
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.0.get_by_role_and_label(Role::Button, label).click();
            self.0.run();
        }
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.0.run();
    }

    pub fn escape(&mut self) {
        self.0.key_press(Key::Escape);
        self.0.run();
    }

    /// Plays a battle that has just been opened to its victory, and goes back to the map.
    #[track_caller]
    pub fn win(&mut self) {
        self.press(&["Begin battle", "End turn", "End turn", "Continue"]);
    }

    pub fn view(&self) -> &View {
        self.0.state().scene::<Battle>().expect("no battle is on the screen").view()
    }

    pub fn shows(&self, text: &str) -> bool {
        let holds =
            |it: Option<String>| it.is_some_and(|it| it.replace('\u{a0}', " ").contains(text));
        self.0.query_all_by(|node| holds(node.label()) || holds(node.value())).next().is_some()
    }
}
