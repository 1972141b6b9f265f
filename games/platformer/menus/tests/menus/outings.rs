//! Stages, worlds and replays outside any slot.

use std::fs;

use arena_platformer_files::{Bundle, Parcel, Proof};
use arena_platformer_menus::progress::Place;
use arena_platformer_menus::saves::{Ghosts, Slot};
use arena_platformer_menus::{Attempt, Outing};
use arena_platformer_rules::Setup;
use egui::Key;
use tempfile::tempdir;

use crate::hands::{finish, run, win};
use crate::start;

#[test]
fn a_dropped_world_is_played_through_and_touches_no_slot() {
    let (home, place) = (tempdir().unwrap(), Place::default());
    let (file, next) = (home.path().join("world.toml"), Place::after(7).level());
    let stages = [place.level(), next].map(|level| Parcel::from(level.clone())).into();
    fs::write(&file, Bundle { name: "Two".to_owned(), stages }.to_text().unwrap()).unwrap();
    let mut player = start(home.path());
    player.drop_file(&file);
    player.press("Play");
    finish(&mut player, &win(place));
    player.press("Next");
    assert_eq!(*run(&player).setup(), Setup::casual(next.clone()));
    player.key(Key::Escape);
    player.press("Leave");
    assert!(player.offers("Play") && Slot::all(home.path()).all(|slot| slot.is_empty()));
    assert_eq!(Ghosts::of(home.path()).best(place.level()).unwrap().script, win(place));
}

#[test]
fn a_stage_can_be_raced_against_its_maker() {
    let (home, place) = (tempdir().unwrap(), Place::default());
    let proof = Proof::new(place.level(), &win(place)).unwrap();
    let mut player = start(home.path());
    Outing::from(Parcel::from(place.level().clone()).with_proof(proof.clone()))
        .against_maker()
        .start(player.cx());
    player.0.run();
    assert_eq!(player.scene::<Attempt>().ghost(), Some(proof.trail()));
    finish(&mut player, &win(place));
    assert!(proof.trail().ticks() == proof.ticks() && player.shows("The ghost took"));
    player.press("Done");
    assert!(player.offers("Save slots"));
}
