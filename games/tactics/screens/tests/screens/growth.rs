//! A player's own heroes: fielding them, fighting with what they have gained, and paying them.

use std::path::{Path, PathBuf};

use arena_driver::Driver;
use arena_hex::Hex;
use arena_tactics_files::{Hero, Receipt, Roster};
use arena_tactics_rules::{Character, Content, Item, Rank, Team, ready_teams};
use arena_tactics_screens::{Battle, SetupPage, latest_save};
use egui::Key;

use crate::battle::end_turn;
use crate::player::{AtTheBoard, BLUE, RED, fight, files, open};
use crate::quests::{alone, errand, id, lurker, run_errand};

fn file(home: &Path, hero: &Hero) -> PathBuf {
    let path = home.join(format!("characters/{}.toml", hero.character.name));
    std::fs::create_dir_all(home.join("characters")).unwrap();
    std::fs::write(&path, hero.text().unwrap()).unwrap();
    path
}

/// Puts a newcomer in the roster. Gives their file, and a team of them alone.
pub fn enlist(home: &Path, name: &str) -> (PathBuf, Team) {
    let build = ready_teams()["company"].members[0].clone();
    let hero = Hero::new(Character { name: name.to_owned(), ..build }).unwrap();
    (file(home, &hero), Team { name: name.to_owned(), members: vec![hero.character] })
}

/// Puts someone in the roster who has earned the third level, and spent some of its points.
fn enlist_veteran(home: &Path, name: &str) {
    let mut hero = Hero::load(&enlist(home, name).0).unwrap();
    (0..2).for_each(|_| hero.level_up());
    hero.character.talents.push(id("second-wind"));
    let (character, game, result) =
        (hero.character.id.unwrap().to_string(), "1".into(), "draw".into());
    let receipt = Receipt { character, game, result, amount: 35, ..Receipt::default() };
    hero.receipts.push(Roster::seal(home).unwrap().endorse(receipt));
    file(home, &hero);
}

#[test]
fn a_hero_is_paid_once_even_if_paying_fails_at_first() {
    let home = tempfile::tempdir().unwrap();
    let game = alone(errand(), enlist(home.path(), "Ana").1);
    let receipts = || Roster::load(home.path()).members.remove(0).hero.receipts;
    std::fs::write(home.path().join("key.toml"), "spoilt").unwrap();
    let mut driver = fight(home.path(), game);
    run_errand(&mut driver);
    assert!(driver.shows("could not be recorded") && driver.shows("key.toml"));
    drop(driver);
    assert_eq!((receipts().len(), files(home.path(), "replays").len()), (0, 0));

    std::fs::remove_file(home.path().join("key.toml")).unwrap();
    let save = latest_save(home.path()).unwrap();
    let text = std::fs::read(&save).unwrap();
    // The second time is as after a crash between the pay and the removal of the save.
    for _ in 0..2 {
        std::fs::write(&save, &text).unwrap();
        let driver = open(home.path(), Battle::resume(&save, home.path()).unwrap());
        assert!(driver.shows("+20 XP") && driver.shows("Experience 10 / 25"));
        assert!(driver.shows("Level up!") && !save.exists());
        assert_eq!(receipts().iter().map(|it| it.amount).collect::<Vec<_>>(), [20]);
    }
}

#[test]
fn a_forged_weapon_and_a_talent_are_used_by_clicks() {
    let (home, mut map, lair) = (tempfile::tempdir().unwrap(), errand(), Hex::from_cell(4, 2));
    map.script.monsters = vec![lurker("ogre", lair)];
    map.script.triggers.clear();
    let (name, look) = (Some("{ $Cinza } <b>".to_owned()), Some(id("rapier")));
    let blade = Item { name, look, ..Content::built_in().items["ember-blade"].clone() };
    let mut hero = Character { level: Rank::TOP, ..Character::new("Ana", id("warrior")) };
    hero.worn.weapon = Some(hero.adopt(&blade));
    hero.talents = vec![id("second-wind")];
    let team = Team { name: "Ana".into(), members: vec![hero] };
    let mut driver = fight(home.path(), alone(map, team));
    driver.press("Begin battle");
    assert!(driver.shows("icon/rapier") && !driver.shows("forged-1"));

    driver.press("{ $Cinza } <b>");
    driver.point_at_hex(lair);
    assert!(driver.shows("If it hurts") && driver.shows("Burning for a round"));
    driver.click(lair);
    assert!(driver.shows("Ana attacks Ogre"));
    end_turn(&mut driver);
    driver.press("Second wind");
    assert!(driver.shows("Ana uses Second wind"));
}

#[test]
fn the_last_of_eleven_actions_has_a_key() {
    let (home, mut map) = (tempfile::tempdir().unwrap(), errand());
    map.script.triggers.clear();
    let mut hero = Character { level: Rank::TOP, ..Character::new("Ana", id("warrior")) };
    (hero.path, hero.talents) = (Some(id("knight")), ["second-wind", "challenge"].map(id).into());
    hero.pack = ["flare", "healing-potion", "net", "war-horn"].map(id).into();
    let team = Team { name: "Ana".into(), members: vec![hero] };
    let mut driver = fight(home.path(), alone(map, team));
    driver.press("Begin battle");
    driver.key(Key::Q);
    assert!(driver.shows("Ana uses War horn"));
}

#[test]
fn veterans_are_lowered_to_fit_the_cap_and_bots_are_drafted_up_to_it() {
    let home = tempfile::tempdir().unwrap();
    ["Ana", "Bia"].into_iter().for_each(|name| enlist_veteran(home.path(), name));
    let muster = || {
        let mut driver = open(home.path(), SetupPage::default());
        for hero in &ready_teams()["company"].members[..2] {
            driver.press(&format!("Leave {} out", hero.name));
        }
        ["Ana", "Bia"].into_iter().for_each(|name| driver.toggle(name));
        assert!(driver.shows("and the limit is 320."));
        driver
    };
    let talents = |driver: &Driver| -> Vec<_> {
        driver.view().units_of(BLUE).map(|unit| unit.talents.len()).collect()
    };

    let mut driver = muster();
    driver.press("Fit to cap");
    driver.press("Start");
    assert_eq!(talents(&driver), [0, 0, 0, 0]);

    let mut driver = muster();
    driver.choose("Veteran 400");
    driver.press("Field Ana a level lower");
    driver.press("Start");
    assert_eq!(talents(&driver), [0, 0, 0, 1]);
    driver.press("Begin battle");
    drop(driver);
    let saved =
        arena_tactics_files::RecordedMatch::load(&latest_save(home.path()).unwrap()).unwrap();
    let bots = &saved.recording().setup().seats[RED.index()].team.members;
    assert_eq!(Vec::from_iter(bots.iter().map(|it| u8::from(it.level))), [5; 4]);
}
