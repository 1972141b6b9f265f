use arena_kit::egui::{Event, Modifiers, PointerButton, Role};
use egui_kittest::kittest::Queryable;

use super::*;

const SCRIPT: &str = "40 right\n3 jump\n17 left\n500 right";

fn replay() -> Replay<Walk> {
    Replay::of(&run_of(SCRIPT))
}

/// The ticks so far, having checked that the state in view is the one after them.
fn place(viewer: &Driver) -> u32 {
    let watch = viewer.scene::<Watch<Witness>>();
    let mut expected = run_of(SCRIPT);
    expected.rewind_to(watch.ticks());
    assert_eq!(watch.run().hash(), expected.hash());
    watch.ticks()
}

#[test]
fn it_plays_to_the_end_and_steps_either_way() {
    let (mut viewer, _home) = start(Watch::new(Witness::default(), replay()));
    assert_eq!(place(&viewer), 237);
    viewer.press_all(&["One tick on", "One tick back", "One tick back"]);
    viewer.key(Key::ArrowLeft);
    assert_eq!(place(&viewer), 234);
    viewer.key(Key::ArrowRight);
    assert_eq!(place(&viewer), 235);
    viewer.hold(Key::Escape, 1);
    assert!(viewer.0.state().has_quit());
}

#[test]
fn it_runs_at_the_chosen_speed_and_pauses() {
    for (speed, ticks) in [("¼×", 10), ("1×", 40), ("4×", 160)] {
        let (mut viewer, _home) = start(Watch::new(Witness::default(), replay()));
        viewer.choose(speed);
        viewer.hold(Key::Space, 40);
        viewer.frame(0.0);
        viewer.hold(Key::Space, 40);
        assert_eq!(place(&viewer), ticks, "at {speed}");
    }
}

#[test]
fn the_slider_seeks() {
    let (mut viewer, _home) = start(Watch::new(Witness::default(), replay()));
    viewer.activate(Role::Slider, "Position");
    assert!(place(&viewer).abs_diff(237 / 2) <= 1);
}

#[test]
fn a_click_within_one_frame_seeks() {
    let (mut viewer, _home) = start(Watch::new(Witness::default(), replay()));
    let pos = viewer.0.get_by_role(Role::Slider).rect().center();
    viewer.point_at(pos);
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    let click =
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
    viewer.0.input_mut().events.extend(click);
    viewer.frames(1);
    assert!(place(&viewer).abs_diff(237 / 2) <= 1);
}

#[test]
fn a_replay_that_cannot_be_run_again_shows_the_hero_over_the_start_and_says_why() {
    let (other_rules, forged) =
        (Replay { rules: 9, ..replay() }, Replay { outcome: None, ..replay() });
    for (replay, why) in [(other_rules, "under other rules"), (forged, "as it was recorded")] {
        let screen = Witness::default();
        let (viewer, _home) = start(Watch::new(screen.clone(), replay));
        assert!(viewer.shows(why));
        let seen = screen.seen.get();
        assert_eq!((seen.x, seen.ghost), (0.0, Some(Spot { area: 0, x: 200, y: 0 })));
    }
}

#[test]
fn the_effects_of_an_ending_are_played_out() {
    let witness = Witness::default();
    let (viewer, _home) = start(Watch::new(witness.clone(), replay()));
    assert_eq!((place(&viewer), witness.ticks.get()), (237, 237 + 90));
}
