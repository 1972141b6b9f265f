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
fn all_three_loops_can_be_won_without_a_mishap() {
    let script: Script = std::fs::read_to_string(stored("arcade.txt")).unwrap().parse().unwrap();
    let mut game = Game::new(Setup::arcade(1));
    script.buttons().for_each(|held| game.tick(held));
    assert_eq!((game.state.outcome(), game.state.round), (Some("won"), 14));
    assert!(!game.events.iter().any(|event| matches!(event, Event::Mishap(_))));
    check_determinism::<Ladders>(&game.setup, &script).unwrap();
}
