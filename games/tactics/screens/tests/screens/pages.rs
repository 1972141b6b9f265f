//! The menus.

use arena_tactics_files::{Player, built_in_maps, save_map};
use arena_tactics_rules::{Map, Mode};
use arena_tactics_screens::{Help, SavedGames, SetupPage};

use crate::player::{AtTheBoard, files, meadow, open};

#[test]
fn a_match_is_set_up_on_the_players_own_map() {
    let home = tempfile::tempdir().unwrap();
    let mut map = Map::clone(&built_in_maps().last().unwrap().1);
    map.name = "Meu mapa".to_owned();
    std::fs::create_dir(home.path().join("maps")).unwrap();
    save_map(&home.path().join("maps/São João.toml"), &map, arena_documents::Overwrite::Refuse)
        .unwrap();

    let mut driver = open(home.path(), SetupPage::default());
    driver.pick("Map", "Meu mapa (yours)");
    driver.choose("3");
    driver.choose("Relic");
    driver.press("Start");
    let level = driver.view().level();
    assert_eq!((level.map(), level.mode(), level.sides().count()), (&map, Mode::Relic, 3));
}

#[test]
fn a_broken_save_is_named_and_is_deleted_only_when_asked() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("matches")).unwrap();
    let text = meadow(8, [Player::Human; 2]).text().unwrap();
    std::fs::write(home.path().join("matches/cut.toml"), &text[..text.len() / 2]).unwrap();

    let mut driver = open(home.path(), SavedGames::default());
    assert!(driver.shows("cut.toml"));
    for (answer, left) in [("No", 1), ("Yes", 0)] {
        driver.press("Delete");
        driver.press(answer);
        assert_eq!(files(home.path(), "matches").len(), left);
    }
}

#[test]
fn each_part_of_the_help_has_its_subject() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = open(home.path(), Help::default());
    let parts = [
        ("Keys", "Next unit"),
        ("Rules", "Roll three dice"),
        ("Terrain", "Blocks all sight"),
        ("Classes", "Talent from level 4"),
        ("Growth", "310 XP"),
        ("Items", "Two-handed"),
        ("Monsters", "Chill touch"),
    ];
    for (tab, subject) in parts {
        assert!(!driver.shows(subject));
        driver.choose(tab);
        assert!(driver.shows(subject) && !driver.shows("{"), "{tab}");
    }
}
