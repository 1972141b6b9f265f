//! The project's own chores. Each is a crate of its own, built only when it is asked for.

use std::ffi::OsStr;
use std::process::{Command, ExitCode};
use std::{env, io};

struct Chore {
    name: &'static str,
    does: &'static str,
    /// The package, and the program that it makes.
    package: &'static str,
    /// What else `cargo build` is given. One build for all shares the dependencies.
    flags: &'static [&'static str],
    /// What the program is given before the user's arguments.
    command: Option<&'static str>,
}

const CHORES: [Chore; 4] = [
    Chore {
        name: "web",
        does: "Build the program for the browser",
        package: "arena-pack",
        flags: &[],
        command: Some("web"),
    },
    Chore {
        name: "dist",
        does: "Make an archive of the program, with the browser build inside",
        package: "arena-pack",
        flags: &[],
        command: Some("dist"),
    },
    Chore {
        name: "bench",
        does: "Measure speed, beside the peers",
        package: "arena-benches",
        flags: &["--release", "--package", "arena", "--features", "arena-benches/peers"],
        command: None,
    },
    Chore {
        name: "balance",
        does: "Measure the fairness of the tactics rules, by bot matches",
        package: "arena-tactics-balance",
        flags: &["--release"],
        command: None,
    },
];

fn main() -> ExitCode {
    let name = env::args_os().nth(1).unwrap_or_default();
    let Some(chore) = CHORES.iter().find(|chore| name == chore.name) else {
        eprintln!("usage: cargo xtask CHORE [--help]\n");
        CHORES.iter().for_each(|Chore { name, does, .. }| eprintln!("  {name:10}{does}"));
        return ExitCode::from(2);
    };
    match chore.run() {
        Ok(code) => ExitCode::from(code.map_or(1, |code| code as u8)),
        Err(error) => {
            eprintln!("`{}` did not start: {error}", chore.name);
            ExitCode::FAILURE
        }
    }
}

impl Chore {
    /// Gives the exit code of the chore, or of its build if that fails.
    fn run(&self) -> io::Result<Option<i32>> {
        let mut cargo = afresh(env!("CARGO"));
        let built = cargo.args(["build", "--package", self.package]).args(self.flags).status()?;
        if !built.success() {
            return Ok(built.code());
        }
        // This program is in the `debug` folder of the same target folder.
        let folder = if self.flags.contains(&"--release") { "../release" } else { "." };
        let program = env::current_exe()?.with_file_name(folder).join(self.package);
        Ok(afresh(program).args(self.command).args(env::args_os().skip(2)).status()?.code())
    }
}

/// A command without the variables that `cargo run` sets for this program. Some build scripts watch
/// them, and would run again at every change between a chore and a plain build.
fn afresh(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}
