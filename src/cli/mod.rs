//! The command line: its arguments, and a module for each command.

mod bot;
mod check;
mod import;
mod list;
mod new;
mod output;
mod play;
mod render;
mod rerun;
mod run;
mod serve;
mod sight;
mod simulate;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::builders::Blueprint;
use crate::window::{self, Start};
use output::Answer;

/// Whatever stops a command. It is printed, and the exit status is 1.
type Failure = Box<dyn std::error::Error>;

/// Hex tactics with fog of war. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "arena", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print the result as one line of JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play(play::Arguments),
    /// Open a file in its builder
    Edit {
        /// A character, an item, a campaign, or a map of Arena, Wesnoth or Tiled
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
    /// List the built-in content
    List,
    /// Write a map, a character or an item to start from
    #[command(subcommand)]
    New(new::Kind),
    /// Validate and describe a map, a campaign, a team, a character, an item, a replay or a saved match
    Check(check::Arguments),
    /// Convert a Wesnoth or a Tiled map
    Import(import::Arguments),
    /// Draw a map as a PNG picture
    Render(render::Arguments),
    /// Show what a hex sees, or the line between two
    Sight(sight::Arguments),
    /// Play bots against each other
    Simulate(simulate::Arguments),
    /// Play a script of buttons with no window
    Run(run::Arguments),
    /// Run the match server
    Serve(serve::Arguments),
    /// Have a bot play an online match
    Bot(bot::Arguments),
}

/// Does what the program's arguments ask. Wrong usage exits at once, with status 2.
pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let done = answer(command, json).and_then(|answer| answer.map_or(Ok(()), |it| it.print(json)));
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::complain("error", failure);
            ExitCode::FAILURE
        }
    }
}

/// Files are read before a window opens, so a bad one fails in the same way with no display.
fn answer(command: Option<Command>, json: bool) -> Result<Option<Answer>, Failure> {
    let open = |start| window::open(start).map(|()| None);
    let Some(command) = command else { return open(Start::Menu) };
    match command {
        Command::Play(arguments) => open(play::game(&arguments)?),
        Command::Edit { file } => open(Start::Edit(Blueprint::of(&file)?)),
        Command::Watch { replay } => open(play::replay(&replay)?),
        Command::Join { link } => open(Start::Join(link.parse()?)),
        Command::List => Ok(Some(list::run())),
        Command::New(kind) => new::run(kind).map(Some),
        Command::Check(arguments) => check::run(&arguments).map(Some),
        Command::Import(arguments) => import::run(&arguments).map(Some),
        Command::Render(arguments) => render::run(&arguments).map(Some),
        Command::Sight(arguments) => sight::run(&arguments).map(Some),
        Command::Simulate(arguments) => simulate::run(&arguments).map(Some),
        Command::Run(arguments) => run::run(&arguments, json).map(|()| None),
        Command::Serve(arguments) => serve::run(arguments, json).map(|()| None),
        Command::Bot(arguments) => bot::run(&arguments, json).map(Some),
    }
}
