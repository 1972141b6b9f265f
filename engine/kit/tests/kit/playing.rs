use arena_kit::screen::{OptionsScene, Stage};
use egui_kittest::kittest::Queryable;

use super::*;

fn seen(player: &Driver) -> Seen {
    player.scene::<Play<Witness>>().screen().seen.get()
}

fn replays(home: &TempDir) -> Vec<Replay<Walk>> {
    let files = home.path().join("replays/walk").read_dir().into_iter().flatten();
    files.map(|file| Replay::load(&file.unwrap().path()).unwrap()).collect()
}

#[test]
fn it_shows_the_keys_and_waits_in_a_letterbox() {
    let (mut player, _home) = start(play());
    player.frames(30);
    assert!(player.shows("Move to start") && player.shows("Rewind"));
    assert_eq!(player.run().ticks(), 0);
    assert_eq!(seen(&player).picture, Some(Rect::from_x_y_ranges(160.0..=1120.0, 0.0..=720.0)));
}

#[test]
fn a_pause_stops_time_until_it_is_resumed_restarted_or_left() {
    let (mut player, _home) = start(play());
    player.hold(Key::ArrowRight, 10);
    player.key(Key::Escape);
    let paused_at = player.run().ticks();
    player.press("Options");
    player.scene::<OptionsScene>();
    player.press("Back");
    assert!(player.offers("Resume") && player.run().ticks() == paused_at);

    player.hold(Key::Escape, 20);
    assert!(!player.offers("Resume") && player.run().ticks() > paused_at + 15);
    player.key(Key::Escape);
    player.press("Restart");
    assert_eq!(player.run().hash(), run_of("").hash());
    player.key(Key::Escape);
    player.0.get_by_label("Leave").click();
    player.0.step();
    assert!(player.0.state().has_quit());
}

#[test]
fn it_pauses_when_the_window_loses_the_focus() {
    let (mut player, _home) = start(play());
    player.hold(Key::ArrowRight, 10);
    player.0.input_mut().focused = false;
    player.frames(30);
    assert!(player.offers("Resume") && player.run().ticks() == 11);
}

#[test]
fn a_gamepad_plays_and_pauses() {
    let (mut player, _home) = start(play());
    [Pad::Right, Pad::South].into_iter().for_each(|pad| Stage::work_pad(&player.0.ctx, pad, true));
    player.frames(4);
    assert_eq!(player.run().script().to_string(), "4 right jump\n");
    Stage::work_pad(&player.0.ctx, Pad::Start, true);
    player.frames(4);
    assert!(player.offers("Resume"));
}

#[test]
fn rewind_takes_ticks_off_the_record_unless_it_is_switched_off() {
    for (play, script) in
        [(play(), "20 right\n3 left\n"), (play().without_rewind(), "30 right\n5\n3 left\n")]
    {
        let (mut player, _home) = start(play);
        player.hold(Key::ArrowRight, 30);
        player.hold(Key::R, 5);
        player.hold(Key::ArrowLeft, 3);
        assert_eq!(player.run().script().to_string(), script);
        assert_eq!(player.run().hash(), run_of(script).hash());
    }
}

#[test]
fn an_ending_can_be_rewound() {
    let (mut player, home) = start(play());
    player.hold(Key::ArrowRight, 230);
    player.hold(Key::R, 5);
    player.frames(120);
    assert_eq!((player.run().state().x, replays(&home).len()), (190, 0));
}

#[test]
fn each_finished_run_is_saved_and_can_be_watched() {
    let (mut player, home) = start(play());
    player.hold(Key::ArrowRight, 300);
    assert!(player.shows("You won!") && player.shows("walk-1.toml"));
    player.press("Watch");
    assert_eq!(player.scene::<Watch<Witness>>().run().hash(), run_of("200 right").hash());
    player.press_all(&["Back", "Play again"]);

    player.hold(Key::ArrowRight, 210);
    assert!(player.0.state_mut().may_close(), "closing the window at once loses nothing");
    let ticks = replays(&home).into_iter().map(|replay| replay.rerun().unwrap().ticks());
    assert_eq!(Vec::from_iter(ticks), [200, 200]);
}

#[test]
fn an_unfinished_run_can_be_saved_in_a_pause_and_then_goes_on() {
    let (mut player, home) = start(play());
    player.key(Key::Escape);
    assert!(!player.offers("Save the replay"), "nothing has been played");
    player.press("Resume");
    player.hold(Key::ArrowRight, 30);
    player.key(Key::Escape);
    player.press("Save the replay");
    assert!(player.shows("walk-1.toml") && player.buttons_fit());
    let saved = replays(&home).into_iter().map(|replay| replay.rerun().unwrap().hash());
    assert_eq!(Vec::from_iter(saved), [player.run().hash()]);

    player.hold(Key::Escape, 2);
    player.hold(Key::ArrowRight, 5);
    player.key(Key::Escape);
    assert!(player.run().state().x == 35 && !player.shows("walk-1.toml"));
}

#[test]
fn a_game_with_a_hook_offers_no_save_in_a_pause() {
    for play in [play().on_finish(|_, _| {}), play().on_abandon(|_, _| {})] {
        let (mut player, _home) = start(play);
        player.hold(Key::ArrowRight, 30);
        player.key(Key::Escape);
        assert!(player.offers("Resume") && !player.offers("Save the replay"));
    }
}

#[test]
fn a_replay_that_cannot_be_saved_is_reported() {
    let (mut player, home) = start(play());
    std::fs::write(home.path().join("replays"), "in the way").unwrap();
    player.hold(Key::ArrowRight, 300);
    assert!(player.shows("could not be saved") && player.offers("Watch"));
}

#[test]
fn a_hook_gets_the_run_once_in_place_of_the_save() {
    let total = Rc::new(Cell::new(0));
    let sum = total.clone();
    let (mut player, home) =
        start(play().on_finish(move |run, _| sum.set(sum.get() + run.ticks())));
    player.hold(Key::ArrowRight, 400);
    player.0.state_mut().may_close();
    assert_eq!((total.get(), replays(&home).len()), (200, 0));
}

#[test]
fn a_ghost_sets_off_with_the_hero_in_each_area() {
    let (mut player, _home) =
        start(play().ghost(run_of("50 right\n1 action\n9 left").trail().clone()));
    player.hold(Key::ArrowLeft, 20);
    assert_eq!(seen(&player).ghost, Some(Spot { area: 0, x: 20, y: 0 }));
    player.hold(Key::X, 1);
    player.frames(4);
    assert_eq!(seen(&player).ghost, Some(Spot { area: 1, x: 46, y: 0 }));
    player.frames(6);
    assert_eq!(seen(&player).ghost, None);
}

#[test]
fn a_run_that_is_restarted_or_closed_is_given_up_once() {
    let total = Rc::new(Cell::new(0));
    let sum = total.clone();
    let (mut player, _home) =
        start(play().on_abandon(move |run, _| sum.set(sum.get() + run.state().x)));
    player.hold(Key::ArrowRight, 30);
    player.key(Key::Escape);
    player.press("Restart");
    player.hold(Key::ArrowRight, 7);
    assert!(player.0.state_mut().may_close() && player.0.state_mut().may_close());
    assert_eq!(total.get(), 30 + 7);
}
