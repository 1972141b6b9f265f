//! From the opening to the credits.

use std::fs;

use arena_driver::Driver;
use arena_kit::screen::{Pad, Stage};
use arena_kit::{Language, Replay, Watch};
use arena_platformer_menus::progress::{Mode, Place};
use arena_platformer_menus::saves::Ghosts;
use arena_platformer_menus::{Attempt, Credits, Story, Title, WorldMap};
use arena_platformer_rules::Game;
use arena_platformer_screens::View;
use egui::Key;
use tempfile::tempdir;

use crate::hands::{finish, run, win};
use crate::{TALES, adventure_in, slot, start, start_in, stored};

fn at(player: &Driver) -> String {
    player.scene::<WorldMap>().adventure().at().to_string()
}

fn tap(player: &mut Driver, pad: Pad) {
    for is_down in [true, false] {
        Stage::work_pad(&player.0.ctx, pad, is_down);
        player.frames(4);
    }
    player.0.run();
}

#[test]
fn a_newcomer_goes_from_the_title_to_the_credits() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press_all(&["Play", "Skip"]);
    for place in Place::all() {
        assert_eq!(run(&player).setup().level, *place.level());
        finish(&mut player, &win(place));
        assert_eq!(stored(home.path(), 1).record(place).unwrap().ticks, win(place).ticks());
        player.press("Next");
        assert_eq!(player.try_scene::<Story>().is_some(), TALES.contains(&(place.index() + 1)));
        if player.offers("Skip") {
            player.press("Skip");
        }
        if player.try_scene::<Credits>().is_none() {
            player.press("Play");
        }
    }
    assert!(player.shows("The End"));
    player.press_all(&["Back to the map", "Back", "Save slots"]);
    assert!(player.shows("The seasons are home"));
}

#[test]
fn any_key_cuts_the_opening_short_and_does_nothing_else() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.cx().push(Title::default());
    player.frames(10);
    assert!(!player.offers("Play"));
    player.hold(Key::Enter, 3);
    player.frames(3);
    assert!(player.offers("Play") && slot(home.path(), 1).is_empty());
}

#[test]
fn a_tale_is_told_until_it_has_been_heard_out_or_skipped() {
    let home = tempdir().unwrap();
    start(home.path()).press_all(&["Play", "Next"]);
    let mut player = start(home.path());
    player.press("Continue");
    assert!(player.shows("The Old Tree turns the year"));
    (0..5).for_each(|_| player.key(Key::Enter));
    assert_eq!(run(&player).ticks(), 0);

    let mut player = start(home.path());
    player.press_all(&["Continue", "Story"]);
    assert!(player.shows("The Old Tree turns the year"));
    player.key(Key::Escape);
    assert_eq!(at(&player), "1-1");
}

#[test]
fn the_hero_walks_by_mouse_keys_and_pad_as_far_as_the_way_is_open() {
    let home = tempdir().unwrap();
    adventure_in(slot(home.path(), 3), Mode::Casual, 5);
    let mut player = start(home.path());
    player.press("Continue");
    assert!(player.withholds("2-3") && player.withholds("Next world"));
    player.key(Key::ArrowRight);
    assert_eq!(at(&player), "2-2");
    player.key(Key::A);
    tap(&mut player, Pad::Left);
    assert!(at(&player) == "1-4" && player.shows("World 1 · Orchard Meadow"));
    player.press_all(&["Next world", "Previous world", "1-2", "Back"]);
    assert!(player.shows("Slot 3 · Casual · Stage 1-2"));

    player.press("Continue");
    tap(&mut player, Pad::Right);
    tap(&mut player, Pad::South);
    assert_eq!(run(&player).setup().level, *Place::after(2).level());
    assert_eq!(run(&player).ticks(), 0, "the press that chose it is no jump");
    player.key(Key::Escape);
    player.press_all(&["Leave", "1-1", "1-1"]);
    assert_eq!(run(&player).setup().level, *Place::after(0).level());
}

#[test]
fn results_tell_of_a_new_best_and_the_run_can_be_watched_shared_and_raced() {
    let (home, place) = (tempdir().unwrap(), Place::default());
    adventure_in(slot(home.path(), 1), Mode::Casual, 1);
    let mut player = start(home.path());
    player.press_all(&["Continue", "1-1", "Play"]);
    assert_eq!(player.scene::<Attempt>().ghost(), None);
    finish(&mut player, &win(place));
    assert!(player.shows("A new best! It was 16:40.00") && player.shows("Blossoms"));

    player.press_all(&["Share the run", "Share the run"]);
    let mut shared = fs::read_dir(home.path().join("replays").join("platformer")).unwrap();
    let file = shared.next().unwrap().unwrap().path();
    assert!(
        player.shows(file.to_str().unwrap()) && shared.next().is_none() && player.buttons_fit()
    );
    let replay = Replay::<Game>::load(&file).unwrap();
    assert_eq!(*replay.rerun().unwrap().script(), win(place));

    player.press("Watch");
    assert_eq!(player.scene::<Watch<View>>().run().hash(), replay.hash);
    player.key(Key::Escape);
    player.press("Play again");
    assert_eq!(player.scene::<Attempt>().ghost(), Some(&replay.trail));

    player.key(Key::Escape);
    player.press_all(&["Leave", "1-1", "Ghost: on", "Play"]);
    assert_eq!(player.scene::<Attempt>().ghost(), None);
    assert!(!Ghosts::of(home.path()).are_on());
}

#[test]
fn every_page_fits_in_both_languages() {
    for language in [Language::English, Language::Portuguese] {
        let home = tempdir().unwrap();
        adventure_in(slot(home.path(), 10), Mode::Classic, 5);
        let mut player = start_in(language, home.path());
        let way = [
            "windfall-slots",
            "back",
            "windfall-how-to-play",
            "back",
            "windfall-continue",
            "windfall-story",
        ];
        for message in way {
            let label = player.cx().text.get(message);
            player.press(&label);
            assert!(player.buttons_fit(), "{label}");
        }
    }
}
