//! `cargo xtask web` and `cargo xtask dist`.

mod dist;
mod notices;
mod web;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use walkdir::WalkDir;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the program for the browser, as a static site in target/release/web
    ///
    /// It needs the target wasm32-unknown-unknown. To use another compiler that has it, set
    /// ARENA_WASM_RUSTC to that `rustc`.
    Web,
    /// Make an archive of the program, the browser build and the manual, in target/dist
    Dist(dist::Arguments),
}

fn main() -> ExitCode {
    let made = match Chore::parse() {
        Chore::Web => web::build(),
        Chore::Dist(arguments) => dist::pack(arguments),
    };
    match &made {
        Ok(path) => println!("{}", path.display()),
        Err(error) => eprintln!("error: {error:#}"),
    }
    ExitCode::from(u8::from(made.is_err()))
}

fn checkout() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

/// The target folder, which holds this program two levels down.
fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("no target folder")?.to_owned())
}

/// Builds the `arena` program.
fn cargo_build(configure: impl FnOnce(&mut Command) -> &mut Command) -> Result<()> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(checkout()).args(["build", "--locked", "--package", "arena"]);
    ensure!(configure(&mut cargo).status()?.success(), "the build failed");
    Ok(())
}

/// Each file in a folder, however deep: its path within it, and its bytes.
fn files_in(folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((path.strip_prefix(folder)?.to_owned(), fs::read(&path)?));
        }
    }
    Ok(files)
}
