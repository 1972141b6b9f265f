//! Maps with monsters and dialogue, and the occasions that they are played for.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use arena_driver::Driver;
use arena_hex::{Hex, Size};
use arena_screen::Language;
use arena_tactics_files::{Player, RecordedMatch, Recording, Roster, save_map};
use arena_tactics_rules::{
    Ending, Id, Line, Loot, Map, Mode, Monster, Prose, Setup, Team, Trigger, When, ready_teams,
};
use arena_tactics_screens::{Battle, Help, Occasion, Replay, SetupPage};
use egui::Key;

use crate::battle::end_turn;
use crate::growth::enlist;
use crate::player::{AtTheBoard, BLUE, fight, files, open};

const BEACON: Hex = Hex::from_cell(5, 2);

pub fn id(name: &str) -> Id {
    Id::new(name).unwrap()
}

fn prose(en: &str, pt: &str) -> Prose {
    Prose { en: en.to_owned(), pt: pt.to_owned() }
}

fn says(when: When, lines: &[(&str, &str)]) -> Trigger {
    let line = |(en, pt): &(&str, &str)| Line {
        face: Some(id("elder")),
        text: prose(en, pt),
        ..Line::default()
    };
    Trigger { lines: lines.iter().map(line).collect(), ..Trigger::new(when) }
}

pub fn lurker(kind: &str, hex: Hex) -> Monster {
    Monster { kind: id(kind), hex, facing: None, lurks: true, leader: false, drops: None }
}

/// A long meadow with a beacon near the start, and a wolf asleep at the far end.
pub fn errand() -> Map {
    let mut map = Map::filled("Errand", Size::new(40, 5).unwrap(), id("open"));
    map.starts = vec![Hex::from_cell(1, 2), Hex::from_cell(12, 2)];
    map.script.objective = prose("Light the beacon", "Acenda o farol");
    map.script.monsters = vec![lurker("wolf", Hex::from_cell(39, 2))];
    let arrival = says(When::Zone { hex: BEACON, radius: 0 }, &[("It burns!", "")]);
    map.script.triggers = vec![
        says(
            When::Round(0),
            &[("Hurry.", "Depressa."), ("Wolves are near.", ""), ("Go east.", "")],
        ),
        Trigger { wins: true, ..arrival },
    ];
    map
}

pub fn alone(map: Map, team: Team) -> RecordedMatch {
    RecordedMatch::start(Setup::free_for_all(map, [team], 1.into()), vec![Player::Human]).unwrap()
}

fn company() -> Team {
    ready_teams()["company"].clone()
}

/// Plays [`errand`] from its first words to its result.
pub fn run_errand(driver: &mut Driver) {
    driver.key(Key::Escape);
    driver.press("Begin battle");
    while driver.view().turn().round < 3 {
        end_turn(driver);
    }
    driver.click(BEACON);
    assert!(driver.shows("It burns!") && !driver.shows("Victory"));
    driver.key(Key::Enter);
}

/// Opens a battle over another scene, as a builder or a campaign does.
fn stage(home: &Path, game: RecordedMatch, occasion: Occasion) -> Driver {
    let mut driver = open(home, Help::default());
    driver.cx().push(Battle::staged(game, occasion, home));
    driver.0.run();
    driver
}

#[test]
fn a_quest_is_played_through_its_dialogue_to_its_result() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), alone(errand(), company()));
    driver.cx().options.hints = true;
    assert!(driver.shows("Elder") && driver.shows("Hurry.") && driver.shows("Light the beacon"));
    assert!(!driver.shows("Begin battle"));
    driver.click(BEACON);
    assert!(driver.shows("Wolves are near.") && !driver.shows("Hurry."));
    run_errand(&mut driver);
    assert_eq!(driver.view().outcome().unwrap().ending, Ending::Quest);
    assert!(driver.shows("The quest is complete.") && !driver.shows("Got it"));
    assert!(driver.shows("Go east."), "a line that was skipped is in the log");

    driver.press("Watch the replay");
    assert!(driver.scene::<Replay>().view().outcome().is_some(), "a replay turns its own pages");
}

#[test]
fn a_line_is_in_the_players_language_or_else_in_the_other() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = fight(home.path(), alone(errand(), company()));
    driver.cx().options.language = Language::Portuguese.into();
    driver.key(Key::F12);
    assert!(driver.shows("Anciã") && driver.shows("Depressa.") && driver.shows("Acenda o farol"));
    driver.key(Key::Space);
    assert!(driver.shows("Wolves are near."));
}

#[test]
fn a_resumed_quest_repeats_its_opening_only_before_the_battle() {
    let (home, mut game) = (tempfile::tempdir().unwrap(), alone(errand(), company()));
    assert!(fight(home.path(), game.clone()).shows("Skip"));
    game.act(BLUE, &arena_tactics_rules::Action::End).unwrap();
    let driver = fight(home.path(), game);
    assert!(!driver.shows("Skip") && driver.shows("End turn") && driver.shows("Hurry."));
}

#[test]
fn a_monster_is_named_for_its_kind_and_loot_is_taken_from_the_bar() {
    let (home, mut map, lair) = (tempfile::tempdir().unwrap(), errand(), Hex::from_cell(6, 2));
    map.script.monsters = vec![Monster { leader: true, ..lurker("goblin-archer", lair) }];
    map.script.loot = vec![Loot { item: id("amulet"), hex: map.starts[0] }];
    let mut driver = fight(home.path(), alone(map, company()));
    driver.press("Skip");
    driver.press("Begin battle");
    driver.point_at_hex(lair);
    assert!(driver.shows("Goblin archer") && driver.shows("Leader of the monsters"));
    assert!(!driver.shows("goblin-archer"));
    driver.press("Take Amulet");
    assert!(driver.view().units_of(BLUE).any(|unit| unit.pack().contains(&id("amulet"))));
}

#[test]
fn a_play_test_leaves_the_home_folder_as_it_was() {
    let home = tempfile::tempdir().unwrap();
    let (path, team) = enlist(home.path(), "Ana");
    let before = std::fs::read(&path).unwrap();
    let mut driver = stage(home.path(), alone(errand(), team), Occasion::Playtest);
    let listed = files(home.path(), "");
    run_errand(&mut driver);
    assert!(driver.shows("Victory") && !driver.shows("XP"));
    driver.press("Back to the builder");
    driver.scene::<Help>();
    assert_eq!((files(home.path(), ""), std::fs::read(path).unwrap()), (listed, before));
}

#[test]
fn a_chapter_that_cannot_be_settled_keeps_its_result_for_another_try() {
    let home = tempfile::tempdir().unwrap();
    let (save, settled) = (home.path().join("journeys/battle.toml"), Rc::new(RefCell::new(vec![])));
    let chapter = |works: bool| {
        let (settled, path) = (settled.clone(), save.clone());
        let settle = Box::new(move |record: &Recording| {
            settled.borrow_mut().push((record.outcome().unwrap().ending, path.exists()));
            works
                .then_some(())
                .ok_or(arena_documents::Source::new("journey", "").error("disk full"))
        });
        Occasion::Chapter { save: save.clone(), settle }
    };
    let mut driver =
        stage(home.path(), alone(errand(), enlist(home.path(), "Ana").1), chapter(false));
    run_errand(&mut driver);
    assert!(driver.shows("could not be recorded") && driver.shows("disk full"));
    drop(driver);

    let mut driver = stage(home.path(), RecordedMatch::load(&save).unwrap(), chapter(true));
    assert!(driver.shows("Victory") && !driver.shows("Play again") && !save.exists());
    driver.press("Continue");
    driver.scene::<Help>();
    assert_eq!(*settled.borrow(), [(Ending::Quest, true); 2]);
    assert_eq!(Roster::load(home.path()).members[0].hero.receipts.len(), 1);
    assert_eq!((files(home.path(), "matches").len(), files(home.path(), "replays").len()), (0, 1));
}

#[test]
fn a_map_with_monsters_is_set_up_as_a_quest_in_its_own_mode() {
    let (home, mut map) = (tempfile::tempdir().unwrap(), errand());
    map.script.mode = Some(Mode::Relic);
    std::fs::create_dir(home.path().join("maps")).unwrap();
    save_map(&home.path().join("maps/a.toml"), &map, arena_documents::Overwrite::Refuse).unwrap();
    let mut driver = open(home.path(), SetupPage::default());
    driver.pick("Map", "Errand (yours)");
    driver.choose("2");
    driver.press("Start");
    let terms = |driver: &Driver| {
        let level = driver.view().level();
        (level.is_quest(), level.mode(), level.seats().count())
    };
    assert_eq!(terms(&driver), (true, Mode::Relic, 2));

    let quick = Battle::quick(Some(map.into()), home.path()).unwrap();
    assert_eq!(terms(&open(home.path(), quick)), (true, Mode::Relic, 1));
}

#[test]
fn the_turn_of_forty_unseen_monsters_takes_few_frames() {
    let (home, mut map) = (tempfile::tempdir().unwrap(), errand());
    let den = (0..40).map(|index| Hex::from_cell(32 + index / 5, index % 5));
    map.script.monsters =
        den.map(|hex| Monster { lurks: false, ..lurker("goblin", hex) }).collect();
    let mut driver = fight(home.path(), alone(map, company()));
    driver.key(Key::Escape);
    driver.press("Begin battle");
    driver.0.key_press(Key::T);
    let frames = (0..).find(|_| {
        driver.0.step();
        driver.view().turn().round == 2
    });
    assert!(frames < Some(30), "{frames:?} frames of three ticks");
}
