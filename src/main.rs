//! The `arena` program.

mod cli;
mod menu;
mod window;

fn main() -> std::process::ExitCode {
    cli::run()
}
