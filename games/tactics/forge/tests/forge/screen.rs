//! The forge, by clicks.

use std::path::Path;

use arena_documents::write_new;
use arena_driver::Driver;
use arena_screen::{Config, Language};
use arena_tactics_files::{Shelf, item_text, parse_item};
use arena_tactics_forge::edit::{Dial, patterns};
use arena_tactics_forge::{Forge, install};
use arena_tactics_rules::{Content, Item};

use crate::forged;

fn speaking(language: Language, home: &Path) -> Driver {
    let config = install(arena_tactics_screens::install(Config::new("Test", home)));
    Driver::speaking(language, config, Forge::default())
}

fn smith_at(home: &Path) -> Driver {
    speaking(Language::English, home)
}

fn item(smith: &Driver) -> Item {
    smith.scene::<Forge>().item().unwrap().clone()
}

fn shelf(home: &Path) -> Vec<Item> {
    let (items, faults) = Shelf::Items.read(home, parse_item);
    assert!(faults.is_empty(), "{faults:?}");
    items.into_iter().map(|filed| filed.value).collect()
}

#[test]
fn the_first_screen_is_saved_in_one_click_and_no_namesake_overwrites_it() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = smith_at(home.path());
    smith.press("Save");
    let first = item(&smith);
    smith.press_all(&["New weapon", "Weight +", "Save"]);
    assert_eq!(shelf(home.path()), [first, item(&smith)]);
}

#[test]
fn a_bow_is_forged_undone_saved_duplicated_and_deleted() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = smith_at(home.path());
    smith.fill("Name", "Arco d'Água/\"2\"");
    smith.press_all(&["Bows", "Range +", "Range +", "Undo"]);
    let bow = item(&smith);
    assert_eq!(Dial::Range.reading(&bow).unwrap(), "5");
    assert!(smith.shows(&format!("Price: {} points", bow.cost(Content::built_in()))));

    smith.press_all(&[
        "Save",
        "Duplicate Arco d'Água/\"2\"",
        "Delete Arco d'Água/\"2\" II",
        "Keep it",
    ]);
    assert_eq!(shelf(home.path()).len(), 2);
    smith.press_all(&["Delete Arco d'Água/\"2\" II", "Delete", "New shield", "Arco d'Água/\"2\""]);
    assert_eq!((shelf(home.path()), item(&smith)), (vec![bow.clone()], bow));
}

#[test]
fn what_is_refused_says_why() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = smith_at(home.path());
    smith.press("Damage +");
    smith.hover("Damage +");
    assert!(smith.shows("It would hit too hard"));
    smith.fill("Name", "");
    smith.hover("Try it");
    assert!(smith.shows("Give the item a name first."));
}

#[test]
fn unsaved_work_is_asked_about_and_outlives_the_program() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = smith_at(home.path());
    smith.press_all(&["Copy a built-in item", "Fire flask", "Range −"]);
    let flask = item(&smith);
    smith.press("New armour");
    assert!(smith.shows("Discard") && item(&smith) == flask);
    drop(smith);

    let mut smith = smith_at(home.path());
    smith.press("Recover");
    assert_eq!(item(&smith), flask);
}

#[test]
fn a_trial_comes_to_a_verdict_and_writes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = smith_at(home.path());
    let files = || home.path().read_dir().unwrap().count();
    let before = files();
    smith.press("Try it");
    assert!(smith.shows("Too close to call.") && smith.shows("200 fights"));
    smith.press("Close");
    assert_eq!((smith.shows("200 fights"), files()), (false, before));
}

#[test]
fn every_built_in_item_opens_with_all_its_words_and_controls_on_the_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut smith = speaking(Language::Portuguese, home.path());
    for (id, _) in patterns() {
        let path =
            write_new(&home.path().join("elsewhere"), &id, &item_text(&forged(&id)).unwrap());
        smith.cx().replace(Forge::open(path.unwrap()));
        smith.0.run();
        assert_eq!(item(&smith), forged(&id));
        assert!(!smith.shows("forge-"), "{id}");
        assert!(smith.buttons_fit(), "{id}");
    }
}
