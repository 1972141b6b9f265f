//! `arena play` and `arena watch`: what the window opens at.

use std::path::{Path, PathBuf};

use arena_documents::Source;
use arena_ladders_rules::{Ladders, Mode};
use arena_run::{Replay, Rules, game_of};
use arena_tactics_files::{Recording, find_map};
use clap::ValueEnum;

use super::Failure;
use crate::window::Start;

#[derive(clap::Args)]
pub struct Arguments {
    /// Which game
    #[arg(ignore_case = true)]
    game: GameName,
    /// For tactics, a map file or the name of a built-in map. For Ladders, `arcade` or `classic`
    what: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Hex tactics with fog of war
    Tactics,
    /// The arcade game
    Ladders,
}

pub fn game(Arguments { game, what }: &Arguments) -> Result<Start, Failure> {
    match (game, what.as_deref()) {
        (GameName::Tactics, map) => Ok(Start::Tactics(map.map(find_map).transpose()?)),
        (GameName::Ladders, None) => Ok(Start::Ladders(Mode::Arcade)),
        (GameName::Ladders, Some(mode)) => match mode.to_string_lossy().to_lowercase().as_str() {
            "arcade" => Ok(Start::Ladders(Mode::Arcade)),
            "classic" => Ok(Start::Ladders(Mode::Classic)),
            other => {
                Err(format!("Ladders has no mode `{other}`; try `arcade` or `classic`").into())
            }
        },
    }
}

/// Whatever is not a replay of another game is left to tactics, which says best what it is instead.
pub fn replay(file: &Path) -> Result<Start, Failure> {
    let source = Source::read(file)?;
    Ok(match game_of(&source).as_deref() {
        Ok(Ladders::NAME) => Start::LaddersReplay(Replay::parse(&source)?.into()),
        _ => Start::Replay(Recording::parse(&source)?.into()),
    })
}
