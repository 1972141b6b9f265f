//! `arena run`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use arena_documents::{MAX_BYTES, Source};
use arena_ladders_rules::{Ladders, Phase, Point, Setup};
use arena_platformer_files::{WORLDS, find_stage};
use arena_platformer_rules as platformer;
use arena_run::{Replay, Rules, Run, Script};
use clap::error::ErrorKind;
use serde_json::json;

use super::Failure;
use super::output::{self, Answer, joined};

#[derive(clap::Args)]
pub struct Arguments {
    /// Which game
    #[arg(ignore_case = true)]
    game: Game,
    /// For the platformer: a stage file, or the name of a built-in stage [default: the first]
    stage: Option<PathBuf>,
    /// A file with a step on each line, such as `40 right jump`; `-` reads standard input
    #[arg(long, value_name = "SCRIPT")]
    input: PathBuf,
    /// Print only the last tick
    #[arg(long)]
    last: bool,
    /// Write the replay to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Replace the replay file if it exists
    #[arg(long, requires = "record")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    /// The Classic screen of Ladders
    Ladders,
    /// A stage of Windfall, with endless lives
    Platformer,
}

pub fn run(arguments: &Arguments, as_json: bool) -> Result<(), Failure> {
    match (arguments.game, &arguments.stage) {
        (Game::Ladders, None) => play(Setup::classic(), describe_ladders, arguments, as_json),
        (Game::Ladders, Some(_)) => {
            clap::Error::raw(ErrorKind::TooManyValues, "`arena run ladders` takes no stage\n")
                .exit()
        }
        (Game::Platformer, stage) => {
            let parcel = find_stage(stage.as_deref().unwrap_or(Path::new(WORLDS[0].stages[0])))?;
            let setup = platformer::Setup::casual(parcel.level().clone());
            play(setup, describe_platformer, arguments, as_json)
        }
    }
}

/// Prints each tick as it is played. Whatever is wrong with the arguments is found before the first.
fn play<R: Rules>(
    setup: R::Setup,
    describe_tick: fn(&Run<R>) -> Answer,
    Arguments { stage, input, last, record, force, .. }: &Arguments,
    as_json: bool,
) -> Result<(), Failure> {
    let script = read_script(input)?;
    if let Some(path) = record {
        output::spare(stage.iter().chain([input]), path)?;
        output::check_writable(path, *force)?;
    }
    let mut run = Run::<R>::new(setup);
    for held in script.buttons() {
        run.tick(held);
        let is_last = run.is_over() || run.ticks() == script.ticks();
        if is_last || !last {
            describe_tick(&run).print(as_json)?;
        }
        if is_last {
            break;
        }
    }
    if let Some(path) = record {
        output::write(path, Replay::of(&run).text()?, *force)?;
    }
    Ok(())
}

fn read_script(path: &Path) -> Result<Script, Failure> {
    let source = if path == Path::new("-") { standard_input()? } else { Source::read(path)? };
    let text = source.text().replace('\r', "\n");
    Ok(text.parse().map_err(|why| format!("{}, {why}", source.name()))?)
}

fn standard_input() -> Result<Source, String> {
    let name = "standard input";
    match io::read_to_string(io::stdin().take(MAX_BYTES + 1)) {
        Ok(text) if text.len() as u64 <= MAX_BYTES => Ok(Source::new(name, text)),
        Ok(_) => Err(format!("{name}: a script is {} MiB at most", MAX_BYTES >> 20)),
        Err(io) => Err(format!("{name}: {io}")),
    }
}

fn describe_ladders(run: &Run<Ladders>) -> Answer {
    let Ladders { phase, stage, .. } = run.state();
    let status = match phase {
        Phase::Over(ending) => ending.into(),
        Phase::Card(..) => "hit",
        Phase::Ready(_) | Phase::Playing | Phase::Rescued(_) => "playing",
    };
    let (tick, hero, timer) = (run.ticks(), stage.hero.at, stage.timer);
    let enemies = Vec::from_iter(stage.enemies.iter().map(|enemy| enemy.centre));
    let shown = |Point { x, y }: &Point| format!("{x},{y}");
    let text = format!(
        "tick {tick}  hero {}  enemies {}  timer {timer}  {status}",
        shown(&hero),
        joined(enemies.iter().map(shown), " "),
    );
    let json =
        json!({ "tick": tick, "hero": hero, "enemies": enemies, "timer": timer, "status": status });
    Answer { text, json }
}

fn describe_platformer(run: &Run<platformer::Game>) -> Answer {
    let game = run.state();
    let status = if game.is_dead() { "dead" } else { game.outcome().unwrap_or("playing") };
    let (tick, spot, section, health) = (run.ticks(), game.hero(), game.section, game.hero.health);
    let text = format!(
        "tick {tick}  hero {},{}  section {section}  health {health}  {status}",
        spot.x, spot.y
    );
    let hero = [spot.x, spot.y];
    let json = json!({ "tick": tick, "hero": hero, "section": section, "health": health, "status": status });
    Answer { text, json }
}
