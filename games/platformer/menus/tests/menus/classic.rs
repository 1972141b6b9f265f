//! Lives, and all the ways in which one might hope to get them back.

use std::path::Path;

use arena_driver::Driver;
use arena_kit::Script;
use arena_platformer_menus::WorldMap;
use arena_platformer_menus::progress::{Mode, Place};
use egui::Key;
use tempfile::tempdir;

use crate::hands::{five_deaths, perform, run};
use crate::{adventure_in, slot, start, stored};

fn in_a_deadly_stage(home: &Path, mode: Mode) -> (Driver, Place, Vec<Script>) {
    let (place, deaths) = five_deaths();
    adventure_in(slot(home, 1), mode, place.index());
    let mut player = start(home);
    player.press_all(&["Continue", "Play"]);
    (player, place, deaths)
}

fn pause(player: &mut Driver) {
    player.hold(Key::Escape, 1);
    player.0.run();
}

#[test]
fn no_restart_or_leaving_or_crash_gives_a_life_back() {
    let home = tempdir().unwrap();
    let (mut player, _, deaths) = in_a_deadly_stage(home.path(), Mode::Classic);
    for (way_out, lives) in [(&["Restart"][..], 4), (&["Leave", "Play"], 3)] {
        perform(&mut player, &deaths[0]);
        pause(&mut player);
        player.press_all(way_out);
        assert_eq!((run(&player).ticks(), run(&player).state().lives), (0, Some(lives)));
    }
    perform(&mut player, &deaths[0]);
    drop(player);
    assert_eq!(stored(home.path(), 1).lives(), Some(2));
}

#[test]
fn the_last_life_leads_back_to_the_start_of_the_world() {
    let home = tempdir().unwrap();
    let (mut player, place, deaths) = in_a_deadly_stage(home.path(), Mode::Classic);
    let mut all = Script::default();
    deaths.iter().flat_map(Script::buttons).for_each(|held| all.push(1, held));
    perform(&mut player, &all);
    let saved = stored(home.path(), 1);
    assert_eq!((saved.furthest(), saved.lives()), (place.first_of_world(), Some(5)));
    assert!(saved.record(place.first_of_world()).is_some());
    player.until_it_shows("with 5 fresh lives");
    player.press("Try again");
    assert_eq!(*player.scene::<WorldMap>().adventure(), saved);
}

#[test]
fn only_a_casual_game_rewinds() {
    for (mode, is_dead) in [(Mode::Casual, false), (Mode::Classic, true)] {
        let home = tempdir().unwrap();
        let (mut player, _, deaths) = in_a_deadly_stage(home.path(), mode);
        perform(&mut player, &deaths[0]);
        player.hold(Key::R, 3);
        assert_eq!(run(&player).state().is_dead(), is_dead);
    }
}
