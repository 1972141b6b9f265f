//! The page of slots.

use std::fs;

use arena_platformer_menus::progress::Mode;
use egui::Key;
use tempfile::tempdir;

use crate::hands::run;
use crate::{adventure_in, slot, start, stored};

#[test]
fn a_new_game_asks_for_its_mode() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press_all(&["Save slots", "New game", "Cancel"]);
    assert!(slot(home.path(), 10).is_empty());
    player.press_all(&["New game", "Classic", "Skip"]);
    assert_eq!(
        (run(&player).setup().lives, stored(home.path(), 10).mode()),
        (Some(5), Mode::Classic)
    );
}

#[test]
fn classic_is_one_step_to_the_right_of_casual() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press_all(&["Save slots", "New game"]);
    // After a click, the first key only brings the focus to the first button.
    for key in [Key::ArrowLeft, Key::ArrowRight, Key::Enter] {
        player.key(key);
    }
    assert_eq!(stored(home.path(), 10).mode(), Mode::Classic);
}

#[test]
fn a_slot_that_another_window_has_just_taken_is_left_to_it() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press_all(&["Save slots", "New game"]);
    let theirs = adventure_in(slot(home.path(), 10), Mode::Casual, 2);
    player.press("Classic");
    assert!(player.shows("1-3  Orchard Meadow"));
    assert_eq!(stored(home.path(), 10), *theirs.adventure());
}

#[test]
fn a_slot_is_deleted_only_after_a_question() {
    let home = tempdir().unwrap();
    adventure_in(slot(home.path(), 4), Mode::Casual, 6);
    let mut player = start(home.path());
    player.press_all(&["Save slots", "Delete"]);
    assert!(player.shows("Delete slot 4?") && player.shows("cleared 6 stages"));
    player.key(Key::Escape);
    player.press_all(&["Delete", "Keep it"]);
    assert_eq!(stored(home.path(), 4).passed(), 6);
    player.press_all(&["Delete", "Delete it for good", "Back"]);
    assert!(slot(home.path(), 4).is_empty() && player.offers("Play"));
}

#[test]
fn play_passes_over_a_slot_that_cannot_be_read_and_the_page_says_why() {
    let home = tempdir().unwrap();
    let broken = slot(home.path(), 1);
    fs::create_dir(broken.path().parent().unwrap()).unwrap();
    fs::write(broken.path(), "format = 'arena-windfall-slot/9'").unwrap();
    start(home.path()).press("Play");
    assert_eq!(stored(home.path(), 2).mode(), Mode::Casual);

    let mut player = start(home.path());
    player.press("Save slots");
    assert!(player.shows("is newer"));
    player.press("Set aside");
    assert!(broken.is_empty() && broken.path().with_added_extension("broken-1").is_file());
}
