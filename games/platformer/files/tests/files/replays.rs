//! The stored wins of the built-in stages. `docs/solver.md` says how to renew them all.

use std::fs;
use std::path::Path;

use arena_platformer_files::built_in_stages;
use arena_platformer_rules::{Game, Level, Phase, Setup};
use arena_run::Run;

/// Whether the script of a stage is there, and wins it with its last tick and without a death.
fn is_won(id: &str, level: &Level) -> bool {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("replays/{id}.txt"));
    fs::read_to_string(path).is_ok_and(|script| {
        let script = script.parse().unwrap();
        let run = Run::<Game>::of_script(Setup::casual(level.clone()), &script);
        let Game { phase, tally, .. } = run.state();
        (*phase, tally.deaths, run.ticks()) == (Phase::Won, 0, script.ticks())
    })
}

#[test]
fn every_built_in_stage_has_a_script_that_wins_it() {
    let stale = built_in_stages().filter(|(id, level)| !is_won(id, level)).map(|(id, _)| {
        format!(
            "cargo run -- solve {id} --script --force -o games/platformer/files/replays/{id}.txt\n"
        )
    });
    let commands = String::from_iter(stale);
    assert!(commands.is_empty(), "some stored wins no longer win; renew them with:\n{commands}");
}
