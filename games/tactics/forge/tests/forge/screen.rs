//! The forge, by clicks.

use std::path::Path;

use arena_documents::write_new;
use arena_screen::{Config, LAYOUT_SIZE, Language, Stage};
use arena_tactics_files::{Shelf, item_text, parse_item};
use arena_tactics_forge::edit::{Dial, patterns};
use arena_tactics_forge::{Forge, install};
use arena_tactics_rules::{Content, Item};
use egui::{Event, Key, Modifiers, Role};
use egui_kittest::{Harness, kittest::Queryable};

use crate::forged;

struct Smith(Harness<'static, Stage>);

impl Smith {
    fn new(home: &Path, language: Language, forge: Forge) -> Self {
        let config = install(arena_tactics_screens::install(Config::new("Test", home)));
        let stage = Stage::headless(config, language, forge).unwrap();
        let builder =
            Harness::builder().with_size(LAYOUT_SIZE).with_step_dt(0.1).with_max_steps(5000);
        let mut harness = builder.build_ui_state(|ui, stage| stage.show(ui), stage);
        harness.run();
        Self(harness)
    }

    fn at(home: &Path) -> Self {
        Self::new(home, Language::English, Forge::default())
    }

    fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.0.get_by_role_and_label(Role::Button, label).click();
            self.0.run();
        }
    }

    fn point_at(&mut self, label: &str) {
        self.0.get_by_role_and_label(Role::Button, label).hover();
        self.0.run();
    }

    fn rename(&mut self, name: &str) {
        self.0.get_by_role_and_label(Role::TextInput, "Name").focus();
        self.0.run();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.key_press(Key::Backspace);
        self.0.event(Event::Text(name.to_owned()));
        self.0.run();
    }

    fn shows(&self, text: &str) -> bool {
        let holds = |words: Option<String>| words.is_some_and(|it| it.contains(text));
        self.0.query_all_by(|node| holds(node.label()) || holds(node.value())).next().is_some()
    }

    fn item(&self) -> Item {
        self.0.state().scene::<Forge>().unwrap().item().unwrap().clone()
    }
}

fn shelf(home: &Path) -> Vec<Item> {
    let (items, faults) = Shelf::Items.read(home, parse_item);
    assert!(faults.is_empty(), "{faults:?}");
    items.into_iter().map(|filed| filed.value).collect()
}

#[test]
fn the_first_screen_is_saved_in_one_click_and_no_namesake_overwrites_it() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::at(home.path());
    smith.press(&["Save"]);
    let first = smith.item();
    smith.press(&["New weapon", "Weight +", "Save"]);
    assert_eq!(shelf(home.path()), [first, smith.item()]);
}

#[test]
fn a_bow_is_forged_undone_saved_duplicated_and_deleted() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::at(home.path());
    smith.rename("Arco d'Água/\"2\"");
    smith.press(&["Bows", "Range +", "Range +", "Undo"]);
    let bow = smith.item();
    assert_eq!(Dial::Range.reading(&bow).unwrap(), "5");
    assert!(smith.shows(&format!("Price: {} points", bow.cost(Content::built_in()))));

    smith.press(&["Save", "Duplicate Arco d'Água/\"2\"", "Delete Arco d'Água/\"2\" II", "Keep it"]);
    assert_eq!(shelf(home.path()).len(), 2);
    smith.press(&["Delete Arco d'Água/\"2\" II", "Delete", "New shield", "Arco d'Água/\"2\""]);
    assert_eq!((shelf(home.path()), smith.item()), (vec![bow.clone()], bow));
}

#[test]
fn what_is_refused_says_why() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::at(home.path());
    smith.press(&["Damage +"]);
    smith.point_at("Damage +");
    assert!(smith.shows("It would hit too hard"));
    smith.rename("");
    smith.point_at("Try it");
    assert!(smith.shows("Give the item a name first."));
}

#[test]
fn unsaved_work_is_asked_about_and_outlives_the_program() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::at(home.path());
    smith.press(&["Copy a built-in item", "Fire flask", "Range −"]);
    let flask = smith.item();
    smith.press(&["New armour"]);
    assert!(smith.shows("Discard") && smith.item() == flask);
    drop(smith);

    let mut smith = Smith::at(home.path());
    smith.press(&["Recover"]);
    assert_eq!(smith.item(), flask);
}

#[test]
fn a_trial_comes_to_a_verdict_and_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::at(home.path());
    let files = || home.path().read_dir().unwrap().count();
    let before = files();
    smith.press(&["Try it"]);
    assert!(smith.shows("Too close to call.") && smith.shows("200 fights"));
    smith.press(&["Close"]);
    assert_eq!((smith.shows("200 fights"), files()), (false, before));
}

#[test]
fn every_built_in_item_opens_with_all_its_words_and_controls_on_the_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = Smith::new(home.path(), Language::Portuguese, Forge::default());
    for (id, _) in patterns() {
        let path =
            write_new(&home.path().join("elsewhere"), &id, &item_text(&forged(&id)).unwrap());
        smith.0.state_mut().cx().replace(Forge::open(path.unwrap()));
        smith.0.run();
        assert_eq!(smith.item(), forged(&id));
        assert!(!smith.shows("forge-"), "{id}");
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, LAYOUT_SIZE);
        assert!(
            smith.0.query_all_by_role(Role::Button).all(|it| screen.contains_rect(it.rect())),
            "{id}"
        );
    }
}
