//! The commands, run as a user runs them.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod bad_files;
mod ladders;
mod map_making;
mod maps;
mod new;
mod online;
mod platformer;
mod platformer_docs;
mod simulate;
mod solve;
mod teams;
mod usage;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const MAP: &str = r#"format = "arena-map/1"
name = "Vale"
starts = ["0,0", "4,4"]
terrain = [
    ".....",
    "F.#..",
    ".*.D.",
]
"#;

const TEAM: &str = include_str!("../../games/tactics/files/tests/files/fixtures/team-1.toml");
const CHARACTER: &str =
    include_str!("../../games/tactics/files/tests/files/fixtures/character-1.toml");

const WESNOTH: &str = "\
Xv, Xv, Xv, Xv, Xv
Xv, 2 Kh, Gs^Fp, Wo, Xv
Xv, Gg, Ww, 1 Kh, Xv
Xv, Xv, Xv, Xv, Xv
";

/// An empty folder to run the program in, with no display.
struct Desk(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("ARENA_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    /// The one line of JSON from a command that succeeds with no warning.
    fn json(&self, line: &str) -> Value {
        let Ran { status, out, err } = self.run(&format!("{line} --json"));
        assert_eq!((status, err.as_str(), out.lines().count()), (0, "", 1), "{line}");
        serde_json::from_str(&out).unwrap()
    }

    /// Asserts that a command prints no result, and an error that holds all of `words`.
    fn fails(&self, line: &str, status: i32, words: &[&str]) {
        let ran = self.run(line);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{line}: {}", ran.err);
        assert!(words.iter().all(|word| ran.err.contains(word)), "{line}: {}", ran.err);
    }

    /// The text of a fresh replay.
    fn replay(&self) -> String {
        self.json("simulate --bots easy,easy --matches 1 --record replays");
        self.read("replays/match-0001.toml")
    }
}
