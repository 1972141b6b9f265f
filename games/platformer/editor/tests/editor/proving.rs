//! Play-tests, the solver and the proof, by clicks and keys.

use arena_kit::Watch;
use arena_platformer_editor::{Editor, Trial};
use arena_platformer_files::Parcel;
use arena_platformer_rules::Value;
use arena_platformer_screens::View;
use arena_screen::Language;
use arena_tiles::Tile;
use egui::Key;

use crate::maker::Maker;
use crate::{STANDING, cell, destination, element, field, field_with};

/// Runs right until the stage is won and the editor is back.
fn run_to_the_goal(maker: &mut Maker) {
    maker.set(Key::ArrowRight, true);
    for _ in 0..100 {
        if maker.try_scene::<Trial>().is_some() {
            maker.frame(0.08);
        }
    }
    maker.set(Key::ArrowRight, false);
    maker.0.0.run();
}

#[test]
fn a_stage_with_a_door_and_a_lift_is_drawn_tried_solved_exported_and_opened_again() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    // A pit that is too wide to jump, and a lift over it.
    maker.press_all(&["Air", "Rectangle"]);
    maker.stroke(&[(4, 11), (18, 13)]);
    maker.press_all(&["Platforms and blocks", "Lift"]);
    maker.stroke(&[(4, 11), (6, 11)]);
    maker.stroke(&[(9, 11), (12, 12), (17, 11)]);
    let lift = element("lift", 4, 11).with("width", 3).with("path", vec![cell(12, 0)]);
    assert_eq!(maker.the("lift"), &lift);

    // The goal is in another section, behind a door.
    maker.press_all(&["Ways and switches", "Door"]);
    maker.click(21, STANDING);
    assert!(maker.shows("Click where it leads"));
    maker.press("Add a section");
    maker.click(5, 12);
    assert_eq!(destination(maker.stage(), maker.the("door")), (1, cell(5, 12)));
    assert!(maker.offers("1 problem"));
    maker.press("Goal");
    maker.click(10, 12);
    assert!(maker.offers("No problems"));

    let drawn = maker.stage().clone();
    while maker.offers("Undo") {
        maker.chord(Key::Z);
    }
    assert_eq!(maker.stage(), &field());
    while maker.offers("Redo") {
        maker.press("Redo");
    }
    assert_eq!(maker.stage(), &drawn);

    maker.press("Section 2");
    let point = maker.point(7, 12);
    maker.point_at(point);
    maker.key(Key::P);
    assert_eq!(maker.scene::<Trial>().run().setup().start, Some((1, cell(7, 12))));
    run_to_the_goal(&mut maker);
    assert!(maker.shows("For a proof, win from the start") && maker.work().proof().is_none());

    maker.press("Solve");
    maker.until_it_shows("It can be won");
    maker.press("Details");
    maker.fill("Name", "Over the pit");
    let file = home.path().join("for-a-friend.toml");
    maker.press("Export…");
    maker.fill("File name or path", file.to_str().unwrap());
    maker.key(Key::Enter);

    let mut expected = arena_platformer_rules::Stage { name: "Over the pit".into(), ..drawn };
    expected.sort();
    let elsewhere = tempfile::tempdir().unwrap();
    let friend = Maker::start(Language::English, Editor::open(&file), elsewhere.path());
    assert_eq!(friend.stage(), &expected);
    assert_eq!(friend.work().proof().unwrap().script(), maker.work().proof().unwrap().script());
    assert_eq!(friend.the("lift").args.get("width"), Some(&Value::Number(3)));
    let written = home.path().read_dir().unwrap().map(|it| it.unwrap().file_name());
    let strays = written.filter(|it| {
        !["drafts", "for-a-friend.toml", "options.toml", "stages"].iter().any(|known| it == known)
    });
    assert_eq!(Vec::from_iter(strays), [""; 0], "a play-test stores nothing");
}

#[test]
fn a_win_from_the_start_is_the_proof_until_the_stage_is_changed() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field_with([element("goal", 6, STANDING)]), home.path());
    assert!(maker.offers("No proof yet"));
    maker.press("Play");
    run_to_the_goal(&mut maker);
    assert!(maker.offers("Proof 0:00") && maker.offers("Wipe the trail"));
    maker.press("Save");
    let saved = || Parcel::load(&home.path().join("stages/field-1.toml")).unwrap();
    assert!(saved().proof().is_some());

    maker.press("Watch");
    assert_eq!(maker.scene::<Watch<View>>().ticks(), saved().proof().unwrap().ticks());
    maker.key(Key::Escape);
    maker.stroke(&[(2, 12), (9, 12)]);
    assert!(maker.work().proof().is_some(), "wall over wall changes nothing");
    maker.click(3, 3);
    maker.press("Save");
    assert!(maker.offers("No proof yet") && saved().proof().is_none());
    maker.press("Undo");
    assert!(maker.work().proof().is_some());
}

#[test]
fn a_win_leaves_what_can_be_redone() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field_with([element("goal", 6, STANDING)]), home.path());
    maker.click(3, 3);
    let drawn = maker.work().clone();
    maker.press_all(&["Undo", "Play"]);
    run_to_the_goal(&mut maker);
    maker.press_by_keys("Redo");
    assert!(*maker.work() == drawn);
    maker.press("Undo");
    assert!(maker.work().proof().is_some());
}

#[test]
fn a_play_test_ends_with_one_key_and_leaves_a_trail() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    for key in [Key::Escape, Key::P] {
        maker.press("Play from here");
        maker.click(12, 12);
        maker.hold(Key::ArrowLeft, 10);
        assert!(maker.scene::<Trial>().run().ticks() > 0);
        maker.key(key);
        maker.press("No proof yet");
        maker.press("Wipe the trail");
        assert!(maker.withholds("Undo") && !maker.offers("Wipe the trail"));
    }
}

#[test]
fn a_search_that_is_cancelled_says_not_found_and_one_that_is_outdated_stops() {
    let home = tempfile::tempdir().unwrap();
    // The goal is walled in, so no search ends by itself.
    let mut stage = field_with([element("goal", 22, STANDING)]);
    let around = (3..=STANDING).map(|y| cell(19, y)).chain((19..24).map(|x| cell(x, 3)));
    around.for_each(|it| stage.sections[0].ground.set(it, Tile::Wall));
    let mut maker = Maker::of(stage, home.path());
    maker.press("Solve");
    maker.press("Cancel");
    maker.until_it_shows("Not found");
    assert!(maker.shows("not the same as impossible") && maker.offers("Watch"));
    assert!(maker.work().proof().is_none());

    maker.press_all(&["Look for a way", "See the whole section"]);
    maker.click(2, 2);
    assert!(maker.shows("so the search has stopped") && maker.offers("Solve"));
}

#[test]
fn a_stage_with_no_goal_is_not_searched() {
    let (home, mut stage) = (tempfile::tempdir().unwrap(), field());
    stage.sections[0].elements.clear();
    let mut maker = Maker::of(stage, home.path());
    maker.press("Solve");
    assert!(maker.shows("goal") && !maker.shows("Not found") && maker.offers("Solve"));
}
