//! Bundling stages.

use arena_platformer_files::Bundle;
use egui::Key;
use tempfile::tempdir;

use super::{RECEIVED, files_in, leave_stage, open, proven, save, stage, win};
use crate::hands::{finish, run};
use crate::start;

#[test]
fn stages_are_ordered_into_a_world_which_a_friend_plays_through() {
    let (home, friend) = (tempdir().unwrap(), tempdir().unwrap());
    for own in [proven("Ash"), stage("Birch")] {
        save(&home.path().join("stages"), &own);
    }
    save(&home.path().join(RECEIVED), &stage("Cedar"));
    let mut player = open(home.path());
    player.press("Make a world");
    assert!(player.withholds("Save the world"));
    player.press_all(&["Ash", "Birch"]);
    player.choose("Received");
    player.press_all(&["Cedar", "Take Birch out", "Move Cedar up"]);
    assert!(player.withholds("Move Cedar up") && player.withholds("Move Ash down"));
    player.fill("The world’s name", "../The Wood");
    player.press_all(&["Save the world", "Export…"]);
    let file = friend.path().join("wood.toml");
    player.fill("File name or path", &file.to_string_lossy());
    player.press("Save here");
    let stages = vec![stage("Cedar"), proven("Ash")];
    assert_eq!(Bundle::load(&file).unwrap(), Bundle { name: "../The Wood".to_owned(), stages });
    player.drop_file(&file);
    assert!(player.shows("You already have ../The Wood"));

    let mut player = start(friend.path());
    player.drop_file(&file);
    player.press("Play from stage 2");
    assert_eq!(run(&player).setup().level.stage().name, "Ash");
    leave_stage(&mut player);
    player.press("Play");
    for (name, onwards) in [("Cedar", "Next"), ("Ash", "Done")] {
        assert_eq!(run(&player).setup().level.stage().name, name);
        finish(&mut player, &win());
        player.press(onwards);
    }
    assert!(player.shows("Your best is"));
    player.press_all(&["Edit a copy", "Take Cedar out", "Save the world"]);
    let copy = Bundle::load(&files_in(&friend.path().join("stages"))[0]).unwrap();
    assert_eq!(copy.stages, [proven("Ash")]);
}

#[test]
fn the_keyboard_follows_a_stage_that_it_moves() {
    let home = tempdir().unwrap();
    for name in ["Ash", "Birch", "Cedar"] {
        save(&home.path().join("stages"), &stage(name));
    }
    let mut player = open(home.path());
    player.press_all(&["Make a world", "Ash", "Birch", "Cedar"]);
    player.fill("The world’s name", "Wood");
    for key in [Key::Tab, Key::Tab, Key::Enter, Key::Enter] {
        player.key(key);
    }
    assert!(player.withholds("Move Birch up") && player.withholds("Move Ash down"));
}

#[test]
fn a_world_in_the_making_is_not_lost_without_a_question() {
    let home = tempdir().unwrap();
    save(&home.path().join("stages"), &stage("Ash"));
    let mut player = open(home.path());
    player.press_all(&["Make a world", "Ash"]);
    player.key(Key::Escape);
    player.press("Carry on with it");
    assert!(player.offers("Take Ash out"));
    player.press_all(&["Cancel", "Discard it"]);
    assert!(player.offers("Make a world"));
    assert_eq!(files_in(&home.path().join("stages")).len(), 1);
}
