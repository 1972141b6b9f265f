//! Maps, imports, teams, replays and saved matches, through the crate's public interface.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod built_in;
mod generated;
mod journeys;
mod maps;
mod profiles;
mod receipts;
mod records;
mod retuning;
mod scripts;
mod survey;
mod teams;
mod tiled;
mod wesnoth;

use std::path::{Path, PathBuf};

use arena_hex::Hex;

/// A file as an earlier version wrote it. Fixtures are added to, and never changed.
fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/fixtures").join(name)
}

fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn hex(text: &str) -> Hex {
    text.parse().unwrap()
}

/// `text` with the first `old` replaced, which must be there.
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old}");
    text.replacen(old, new, 1)
}
