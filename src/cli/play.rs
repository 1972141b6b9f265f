//! The commands that open the window.

use std::path::PathBuf;

use arena_documents::Source;
use arena_ladders_rules::Mode;
use arena_platformer_menus::{Arrival, Outing};
use arena_tactics_files::find_map;
use arena_tactics_rooms::Link;
use clap::{Subcommand, ValueEnum};

use super::Failure;
use crate::window::{self, Blueprint, Start};

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play(Arguments),
    /// Open a file in its builder
    Edit {
        /// A character, an item, a campaign, a stage, or a map of Arena, Wesnoth or Tiled
        file: PathBuf,
    },
    /// Watch a replay
    Watch {
        /// A replay file
        replay: PathBuf,
    },
    /// Join an online match
    Join {
        /// The link that you were sent: http://HOST:PORT/ROOM#KEY
        // Parsed later, since an error of usage would repeat the key.
        link: String,
    },
}

#[derive(clap::Args)]
pub struct Arguments {
    /// Which game
    #[arg(ignore_case = true)]
    game: GameName,
    /// For tactics, a map file or the name of a built-in map. For the platformer, a stage or world file or the name of a built-in stage. For Ladders, `arcade` or `classic`
    what: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    /// Hex tactics with fog of war
    Tactics,
    /// Windfall
    #[value(alias = "windfall")]
    Platformer,
    /// The arcade game
    Ladders,
}

/// Files are read before the window opens, so a bad one fails in the same way with no display.
pub fn run(command: Command) -> Result<(), Failure> {
    window::open(match command {
        Command::Play(arguments) => game(&arguments)?,
        Command::Edit { file } => Start::Edit(Blueprint::of(&file)?),
        Command::Watch { replay } => Start::watching(&Source::read(&replay)?)?,
        Command::Join { link } => Start::Join(link.parse::<Link>()?.to_string()),
    })
}

fn game(Arguments { game, what }: &Arguments) -> Result<Start, Failure> {
    match (game, what.as_deref()) {
        (GameName::Tactics, map) => Ok(Start::Tactics(map.map(find_map).transpose()?)),
        (GameName::Platformer, stages) => {
            Ok(Start::Windfall(stages.map(Outing::find).transpose()?.map(Arrival::Outing)))
        }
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
