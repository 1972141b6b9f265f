//! Ladders on the real stage, and the files of its high scores.
#![cfg(test)]

mod content;
mod playing;
mod table;

use std::path::{Path, PathBuf};

use arena_kit::{Replay, Run, Script};
use arena_ladders_rules::{Ladders, Setup};
use arena_ladders_screens::scores;

fn stored(name: &str) -> Replay<Ladders> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rules/replays");
    Replay::load(&folder.join(name).with_extension("toml")).unwrap()
}

/// The stored win of Classic.
fn win() -> Run<Ladders> {
    stored("classic").rerun().unwrap()
}

/// Saves a run as the game does, and gives its file.
fn keep(home: &Path, run: &Run<Ladders>) -> PathBuf {
    let file = scores::save(home, run).unwrap();
    scores::sign(home, &file, run).unwrap();
    file
}

/// A game of Arcade that is left after its first rescue and so many more ticks.
fn one_screen(more: u32) -> Run<Ladders> {
    let mut script: Script = stored("five-floors").script;
    script.push(more, arena_kit::Buttons::NONE);
    Run::of_script(Setup::arcade(1), &script)
}
