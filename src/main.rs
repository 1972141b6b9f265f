//! The `arena` program.

mod builders;
mod cli;
mod menu;
mod window;

fn main() -> std::process::ExitCode {
    cli::run()
}
