//! What a story battle tells its player, and where.

use arena_driver::Driver;
use arena_hex::Hex;
use arena_tactics_rules::{Map, Team, ready_teams};
use egui::{Key, Rect, Shape};

use crate::growth::enlist;
use crate::player::{AtTheBoard, BLUE, fight};
use crate::quests::{alone, errand, lurker, run_errand};

/// Where a text was last painted, and the rectangle that it was clipped to.
fn painted(driver: &Driver, text: &str) -> (Rect, Rect) {
    let found = driver.0.output().shapes.iter().rev().find_map(|it| match &it.shape {
        Shape::Text(shape) if shape.galley.text() == text => {
            Some((shape.visual_bounding_rect(), it.clip_rect))
        }
        _ => None,
    });
    found.expect("it is painted")
}

fn begin(map: Map) -> (tempfile::TempDir, Driver) {
    let home = tempfile::tempdir().unwrap();
    let mut scout = ready_teams()["company"].clone();
    scout.members.truncate(1);
    let mut driver = fight(home.path(), alone(map, scout));
    driver.key(Key::Escape);
    driver.press("Begin battle");
    (home, driver)
}

#[test]
fn a_walk_that_an_enemy_cuts_short_says_so() {
    for wolf_is_near in [false, true] {
        let (mut map, goal) = (errand(), Hex::from_cell(4, 2));
        let sight = begin(map.clone()).1.view().units()[0].figures.sight;
        let lair = Hex::from_cell(if wolf_is_near { 2 + i32::from(sight) } else { 39 }, 2);
        map.script.monsters = vec![lurker("ogre", lair)];
        let (_home, mut driver) = begin(map);
        driver.point_at_hex(goal);
        driver.press_on(goal);
        driver.until(|it| {
            it.shows("Breno stops") || it.view().units_of(BLUE).any(|unit| unit.hex == goal)
        });
        assert_eq!(driver.shows("an enemy has come into sight"), wolf_is_near);
    }
}

#[test]
fn a_quests_last_round_is_shown_only_if_its_map_set_it() {
    let mut map = errand();
    assert!(begin(map.clone()).1.shows_exactly("Round 1"));
    map.script.rounds = Some(30);
    assert!(begin(map).1.shows_exactly("Round 1 of 30"));
}

#[test]
fn the_objective_takes_no_row_of_its_own() {
    let (_home, driver) = begin(errand());
    assert!(driver.shows("The heroes' turn") && !driver.shows("Blue"));
    let [objective, round] = ["Light the beacon", "Round 1"].map(|it| painted(&driver, it).0);
    assert!(objective.y_range().intersects(round.y_range()));
}

#[test]
fn the_result_shows_the_whole_of_a_band_of_four() {
    let home = tempfile::tempdir().unwrap();
    let members = ["Ana", "Bia", "Cid", "Dora"].map(|it| enlist(home.path(), it).1.members);
    let band = Team { name: "Band".into(), members: members.concat() };
    let mut driver = fight(home.path(), alone(errand(), band));
    run_errand(&mut driver);
    let (name, clip) = painted(&driver, "Dora");
    let is_in_the_table = name.top() > painted(&driver, "Healing").0.bottom();
    assert!(is_in_the_table && clip.bottom() > name.center().y + 14.0 && driver.buttons_fit());
}
