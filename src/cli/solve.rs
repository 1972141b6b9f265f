//! `arena solve`.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use arena_platformer_files::find_stage;
use arena_platformer_rules::{Level, Setup};
use arena_platformer_solver::{Aim, Finding, Job};
use arena_sim::TICKS_PER_SECOND;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::Failure;
use super::output::{Answer, Destination, counted, joined, spare};

#[derive(clap::Args)]
pub struct Arguments {
    /// A stage file, or the name of a built-in stage
    stage: PathBuf,
    #[command(flatten)]
    destination: Destination,
    /// Give up after so long
    #[arg(long, value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Win with every blossom and every piece of amber
    #[arg(long)]
    collect: bool,
    /// Win without losing a heart
    #[arg(long)]
    unhurt: bool,
    /// Write only the buttons, as `arena run --input` reads them, in place of a replay
    #[arg(long)]
    script: bool,
}

/// Prints the answer either way. If no way is found, it writes nothing and fails.
pub fn run(arguments: &Arguments, as_json: bool) -> Result<(), Failure> {
    let Arguments { stage, destination, seconds, collect, unhurt, script } = arguments;
    let level = find_stage(stage)?.level().clone();
    spare([stage], &destination.output)?;
    destination.check()?;
    let aim = Aim { collect: *collect, unhurt: *unhurt };
    let job = Job::on_every_core(Setup::casual(level.clone()), aim, Duration::from_secs(*seconds));
    let nodes = show_progress(&job)?;
    let finding = job.finish();
    if finding.is_solved {
        let text = if *script { finding.script().to_string() } else { finding.replay.text()? };
        destination.write(text)?;
    }
    describe(&level, &finding, nodes).print(as_json)?;
    let why = match (finding.is_solved, level.stage().has_end()) {
        (true, _) => return Ok(()),
        (false, false) => "it has no goal and no boss, so nothing wins it".to_owned(),
        (false, true) => format!(
            "no way was found in {}, which does not mean that there is none",
            counted(seconds, "second")
        ),
    };
    Err(format!("{}: {why}", stage.display()).into())
}

/// Waits for a job, and gives the moves that it has tried.
fn show_progress(job: &Job) -> Result<u64, Failure> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}% of the way, {elapsed}")?;
    let bar = ProgressBar::new(100).with_style(style);
    loop {
        let progress = job.progress();
        if progress.is_done {
            bar.finish_and_clear();
            return Ok(progress.nodes);
        }
        bar.set_position(progress.percent.into());
        thread::sleep(Duration::from_millis(20));
    }
}

fn describe(level: &Level, finding: &Finding, nodes: u64) -> Answer {
    let Finding { is_solved, furthest, unreached, .. } = finding;
    let (ticks, tried) = (finding.script().ticks(), counted(nodes, "move"));
    let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    let (section, cell) = (furthest.area, finding.furthest_cell());
    let mut lines = vec![match is_solved {
        true => {
            format!("Solved after {tried}. The run takes {ticks} ticks ({seconds:.2} seconds).")
        }
        false => format!("Not found after {tried}. It got as far as {cell} in section {section}."),
    }];
    let treasures = unreached.iter().map(|&it| (level.element(it), level.section_of(it)));
    lines.extend(treasures.clone().map(|(treasure, section)| {
        format!(
            "  Never reached: the {} at {} in section {section}",
            treasure.kind.name, treasure.at
        )
    }));
    let unreached = treasures
        .map(|(it, section)| json!({ "kind": it.kind.name, "section": section, "cell": it.at }));
    let json = json!({
        "solved": is_solved,
        "ticks": is_solved.then_some(ticks),
        "nodes": nodes,
        "furthest": { "section": section, "cell": cell },
        "unreached": Vec::from_iter(unreached),
    });
    Answer { text: joined(lines, "\n"), json }
}
