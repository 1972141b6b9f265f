//! The command line: its arguments, and a module for each command.

mod bot;
mod check;
mod find;
mod import;
mod list;
mod new;
mod output;
#[cfg(feature = "window")]
mod play;
mod render;
mod rerun;
mod run;
mod serve;
mod sight;
mod simulate;
mod solve;
mod stages;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    #[cfg(feature = "window")]
    #[command(flatten)]
    Window(play::Command),
    /// List the built-in content
    List,
    /// Write a map, a character, an item or a stage to start from
    #[command(subcommand)]
    New(new::Kind),
    /// Validate and describe a map, a campaign, a team, a character, an item, a stage, a world, a replay or a saved match
    Check(check::Arguments),
    /// Convert a Wesnoth map, a Tiled map or a Super Bombinhas stage
    Import(import::Arguments),
    /// Draw a map or a stage as a PNG picture
    Render(render::Arguments),
    /// Show what a hex sees, or the line between two
    Sight(sight::Arguments),
    /// Play bots against each other
    Simulate(simulate::Arguments),
    /// Play a script of buttons with no window
    Run(run::Arguments),
    /// Find a way through a stage, and write its replay
    Solve(solve::Arguments),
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

#[cfg(feature = "window")]
fn open_menu() -> Result<(), Failure> {
    crate::window::open(crate::window::Start::Menu)
}

#[cfg(not(feature = "window"))]
fn open_menu() -> Result<(), Failure> {
    Err("this build has no window; try `arena serve`, or `arena --help`".into())
}

fn answer(command: Option<Command>, json: bool) -> Result<Option<Answer>, Failure> {
    let Some(command) = command else { return open_menu().map(|()| None) };
    match command {
        #[cfg(feature = "window")]
        Command::Window(command) => play::run(command).map(|()| None),
        Command::List => Ok(Some(list::run())),
        Command::New(kind) => new::run(kind).map(Some),
        Command::Check(arguments) => check::run(&arguments).map(Some),
        Command::Import(arguments) => import::run(&arguments).map(Some),
        Command::Render(arguments) => render::run(&arguments).map(Some),
        Command::Sight(arguments) => sight::run(&arguments).map(Some),
        Command::Simulate(arguments) => simulate::run(&arguments).map(Some),
        Command::Run(arguments) => run::run(&arguments, json).map(|()| None),
        Command::Solve(arguments) => solve::run(&arguments, json).map(|()| None),
        Command::Serve(arguments) => serve::run(arguments, json).map(|()| None),
        Command::Bot(arguments) => bot::run(&arguments, json).map(Some),
    }
}
