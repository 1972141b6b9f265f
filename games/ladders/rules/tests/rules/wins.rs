//! The stored wins, which `examples/solve.rs` finds.

use std::path::{Path, PathBuf};

use arena_ladders_rules::{Event, Ladders, Screen, Setup};
use arena_run::{Replay, Rules, Script, check_determinism};

use crate::Game;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("replays").join(name)
}

#[test]
fn every_screen_has_a_replay_that_runs_again_to_a_win() {
    let singles = Screen::built_in().iter().map(|it| (&*it.name, Setup::single(it.clone(), 1)));
    for (name, setup) in singles.chain([("classic", Setup::classic())]) {
        let replay = Replay::<Ladders>::load(&stored(&format!("{name}.toml"))).unwrap();
        assert_eq!(replay.setup, setup, "{name} has changed: run the `solve` example");
        assert_eq!(replay.rerun().unwrap().state().outcome(), Some("won"), "{name}");
        check_determinism::<Ladders>(&setup, &replay.script).unwrap();
    }
}

#[test]
fn the_way_up_the_first_screen_is_over_two_patrols() {
    let replay = Replay::<Ladders>::load(&stored("five-floors.toml")).unwrap();
    let mut game = Game::new(replay.setup);
    replay.script.buttons().for_each(|held| game.tick(held));
    let vaults = game.events.iter().filter(|event| matches!(event, Event::Vaulted { .. }));
    assert!(vaults.count() >= 2);
}

#[test]
fn no_screen_is_won_by_holding_buttons_down() {
    for screen in Screen::built_in() {
        for held in ["right", "left", "right up", "left up"] {
            let mut game = Game::begun(Setup::single(screen.clone(), 1));
            let outcome = game.play(&format!("6000 {held}")).state.outcome();
            assert_ne!(outcome, Some("won"), "{}: {held}", screen.name);
        }
    }
}

#[test]
fn all_three_loops_can_be_won_without_a_mishap() {
    let script: Script = std::fs::read_to_string(stored("arcade.txt")).unwrap().parse().unwrap();
    let mut game = Game::new(Setup::arcade(1));
    script.buttons().for_each(|held| game.tick(held));
    assert_eq!((game.state.outcome(), game.state.round), (Some("won"), 14));
    assert!(!game.events.iter().any(|event| matches!(event, Event::Mishap(_))));
    check_determinism::<Ladders>(&game.setup, &script).unwrap();
}
