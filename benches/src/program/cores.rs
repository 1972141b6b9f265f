//! Whether the long jobs keep every core busy.

use std::num::NonZero;
use std::process::{self, Command};
use std::time::Instant;
use std::{fs, thread};

use arena_platformer_files::Parcel;
use serde_json::Value;
use tempfile::TempDir;

use super::{arena, processor_seconds};
use crate::course::{self, COLUMNS};
use crate::figure::{Figure, Goal, time};

const GOAL: Goal = Goal::AtLeast(90.0);

pub fn measure() -> Vec<Figure> {
    let home = TempDir::new().expect("a temporary folder");
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut simulate = arena(home.path());
    simulate.args(["simulate", "--matches", &(100 * cores).to_string()]);

    let stage = home.path().join("course.toml");
    let parcel = Parcel::new(course::stage(10 * COLUMNS)).expect("a sound stage");
    fs::write(&stage, parcel.to_text().expect("its text")).expect("a written stage");
    let mut solve = arena(home.path());
    solve.arg("solve").arg(stage).args(["--seconds", "4", "-o"]).arg(home.path().join("win.toml"));
    vec![
        usage("simulate_cores_percent", simulate, "matches", cores),
        usage("solve_cores_percent", solve, "nodes", cores),
    ]
}

/// Runs a command, whose answer counts its work under the key `work`.
fn usage(key: &'static str, mut command: Command, work: &str, cores: usize) -> Figure {
    let used = || processor_seconds(process::id()).map(|[_, children]| children);
    let (before, start) = (used(), Instant::now());
    let output = command.arg("--json").output().expect("the program starts");
    let seconds = start.elapsed().as_secs_f64();
    let answer: Value = serde_json::from_slice(&output.stdout).expect("an answer");
    let count = answer[work].as_u64().filter(|count| *count > 0).expect("some work");
    let Some((before, after)) = before.zip(used()) else { return GOAL.absent(key, "no `/proc`") };
    let detail = format!("{count} {work} in {}, on {cores} cores", time(seconds));
    GOAL.figure(key, 100.0 * (after - before) / (seconds * cores as f64), detail)
}
