//! The static site.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

use crate::{cargo_build, checkout, files_in, notices, target};

const PLATFORM: &str = "wasm32-unknown-unknown";
/// The most that a first visit may fetch.
const MOST_BYTES: usize = 4_000_000;

/// Puts it beside the release program, which then serves it.
pub fn build() -> Result<PathBuf> {
    let rustc = env::var_os("ARENA_WASM_RUSTC").map(|rustc| ("RUSTC", rustc));
    let flags = ["--package", "arena-unpack", "--profile", "web", "--target", PLATFORM];
    cargo_build(|cargo| cargo.args(flags).envs(rustc))
        .context(format!("if the target is missing, run `rustup target add {PLATFORM}`"))?;

    let site = target()?.join("release/web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    let game = site.join("game");
    bind("arena_unpack", &game)?;
    bind("arena", &game)?;
    compress(&game)?;
    fs::copy(checkout().join("web/index.html"), site.join("index.html"))?;
    for file in ["web/game/start.js", "web/game/style.css", "art/logo.svg", "art/window-icon.svg"] {
        let file = checkout().join(file);
        fs::copy(&file, game.join(file.file_name().unwrap_or_default()))?;
    }

    let bytes: usize = files_in(&site)?.iter().map(|(_, bytes)| bytes.len()).sum();
    eprintln!("The site is {bytes} bytes, of {MOST_BYTES} allowed.");
    ensure!(bytes <= MOST_BYTES, "the site is too large");
    // A visit does not fetch this.
    fs::write(game.join(notices::FILE), notices::text(&["arena", "arena-unpack"], PLATFORM)?)?;
    Ok(site)
}

/// Writes a program's scripts and its `NAME_bg.wasm`.
fn bind(name: &str, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(target()?.join(format!("{PLATFORM}/web/{name}.wasm")));
    bindgen
        .web(true)?
        .omit_default_module_path(false)
        .typescript(false)
        .remove_name_section(true)
        .generate(folder)
}

/// Compresses the game's program, and writes what the page must know to fetch it.
fn compress(folder: &Path) -> Result<()> {
    let program = folder.join("arena_bg.wasm");
    let mut packer = XzWriter::new(Vec::new(), XzOptions::with_preset(8))?;
    packer.write_all(&fs::read(&program)?)?;
    let packed = packer.finish()?;
    fs::remove_file(program)?;
    fs::write(folder.join("arena.wasm.xz"), &packed)?;
    // The version keeps a cache from pairing a new script with an old program.
    let (length, version) = (packed.len(), &blake3::hash(&packed).to_hex()[..16]);
    let facts = format!("export const length = {length}, version = \"{version}\";\n");
    Ok(fs::write(folder.join("build.js"), facts)?)
}
