//! The program as a page, where the link does what the command line does on a desktop.

use arena_documents::Source;
use arena_ladders_rules::Ladders;
use arena_platformer_rules::Game;
use arena_run::{Replay, Rules, game_of};
use arena_system::page;
use arena_tactics_files::Recording;
use wasm_bindgen::prelude::*;

use crate::window::{self, Start};

pub fn run() {
    let start = page::link().map_or(Start::Menu, Start::Join);
    std::panic::set_hook(Box::new(|panic| page::report_start(Some(panic.to_string()))));
    if let Err(failure) = window::open(start) {
        page::report_start(Some(failure.to_string()));
    }
}

/// For scripts, as `arena check` is: runs a replay of any of the games again, and gives the hash of
/// its final state. It throws unless that is the one recorded.
#[wasm_bindgen]
pub fn rerun(replay: String) -> Result<String, JsError> {
    let source = Source::new("replay", replay);
    match game_of(&source)?.as_str() {
        Ladders::NAME => rerun_in_real_time::<Ladders>(&source),
        Game::NAME => rerun_in_real_time::<Game>(&source),
        _ => {
            let recording = Recording::parse(&source)?;
            recording.rerun()?;
            Ok(recording.hash().to_string())
        }
    }
}

fn rerun_in_real_time<R: Rules>(source: &Source) -> Result<String, JsError> {
    let replay = Replay::<R>::parse(source)?;
    replay.rerun()?;
    Ok(replay.hash.to_string())
}
