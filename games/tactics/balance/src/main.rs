//! `cargo xtask balance`: plays bots against each other, and says whether the game is fair.
//!
//! Each of the `parts` sets up teams from the `field`, has the `lab` play them, and holds the
//! results against limits as `finding`s. `docs/balance.md` explains the experiments.

mod field;
mod finding;
mod forging;
mod hider;
mod lab;
mod league;
mod parts;
mod record;
mod search;
mod share;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use arena_tactics_bots::Difficulty;
use clap::{Parser, ValueEnum, value_parser};
use serde_json::json;

use field::Field;
use finding::Verdict;
use lab::Lab;
use parts::Part;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Measures by bot matches how fair the tactics game is. Exits with 1 if a limit is missed.
#[derive(Parser)]
#[command(bin_name = "cargo xtask balance")]
struct Options {
    /// The parts to run, if not all.
    parts: Vec<Part>,
    /// The matches behind one figure. Every 144 try each map, mode and cap from both seats.
    #[arg(long, default_value_t = 288, value_parser = value_parser!(u32).range(1..=1_000_000))]
    matches: u32,
    /// Where every team and every roll comes from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The bot that plays both sides.
    #[arg(long, default_value_t = Difficulty::Normal)]
    bot: Difficulty,
    /// An edited copy of games/tactics/rules/content, to try without building again.
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Measures the item in a file from the forge, in place of the parts.
    #[arg(long, value_name = "FILE", conflicts_with = "parts")]
    item: Vec<PathBuf>,
    /// Ends with one line of JSON that holds every finding.
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse(), &mut io::stdout()) {
        Ok(Verdict::Missed) => ExitCode::FAILURE,
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Prints each part as it ends, and returns the worst verdict.
fn run(options: &Options, out: &mut impl Write) -> Fallible<Verdict> {
    let field = options.content.as_deref().map_or_else(Field::built_in, Field::read)?;
    let lab = Lab::new(field, options.seed.into(), options.bot, options.matches);
    let is_whole = options.parts.is_empty() && options.item.is_empty();
    let parts = if is_whole { Part::value_variants() } else { &options.parts };
    let of_items = options.item.iter().map(|file| parts::item_in(file, &lab));

    let mut findings = Vec::new();
    for found in parts.iter().map(|part| part.run(&lab)).chain(of_items) {
        for finding in found? {
            writeln!(out, "{finding}")?;
            findings.push(finding);
        }
        writeln!(out)?;
    }

    let verdicts = || findings.iter().filter_map(|finding| finding.verdict);
    let counts = [Verdict::Met, Verdict::Likely, Verdict::Missed]
        .map(|verdict| format!("{} {verdict}", verdicts().filter(|it| *it == verdict).count()));
    writeln!(out, "{} matches: {}", lab.played(), counts.join(", "))?;
    let verdict = verdicts().max().unwrap_or(Verdict::Met);
    if options.json {
        let (seed, bot, matches) = (options.seed, options.bot, lab.played());
        let all = json!({
            "seed": seed, "bot": bot, "matches": matches, "verdict": verdict, "findings": findings,
        });
        writeln!(out, "{all}")?;
    }
    Ok(verdict)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(arguments: &str) -> Fallible<String> {
        let options = Options::try_parse_from(["balance"].into_iter().chain(arguments.split(' ')))?;
        let mut out = Vec::new();
        run(&options, &mut out)?;
        Ok(String::from_utf8(out)?)
    }

    #[test]
    fn the_figures_follow_from_the_seed_on_any_number_of_cores() -> Fallible<()> {
        let on = |cores, arguments| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(cores)
                .build()?
                .install(|| output(arguments))
        };
        let first = on(1, "seats --matches 8")?;
        assert_eq!(first, on(3, "seats --matches 8")?);
        assert_ne!(first, on(3, "seats --matches 8 --seed 2")?);
        Ok(())
    }

    #[test]
    fn the_last_line_is_json_when_asked_for() -> Fallible<()> {
        let text = output("hiding --matches 2 --json")?;
        let all: serde_json::Value = serde_json::from_str(text.lines().last().ok_or("no line")?)?;
        assert_eq!((&all["matches"], &all["findings"][0]["of"]), (&json!(4), &json!(2)));
        Ok(())
    }

    #[test]
    fn a_folder_without_content_is_named() {
        let error = output("--content nowhere").expect_err("there is no such folder");
        assert!(error.to_string().contains("opening.toml"), "{error}");
    }
}
