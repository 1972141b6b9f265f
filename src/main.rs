//! The `arena` program.

mod builders;
mod cli;
mod menu;
#[cfg(test)]
mod stories;
mod window;

fn main() -> std::process::ExitCode {
    cli::run()
}
