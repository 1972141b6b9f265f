//! Measures one bot against another on built-in, generated and imported maps, in every mode.
//! Each match is played twice from one seed, with the bots' seats swapped.

mod bout;
mod report;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use arena_hex::Size;
use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty, Doctrine};
use arena_tactics_files::{built_in_maps, generate, import_map};
use arena_tactics_rules::{Map, Mode, Setup, Side, Team, ready_teams};
use clap::Parser;
use rayon::prelude::*;

use bout::Bout;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const MODES: [Mode; 3] = [Mode::Skirmish, Mode::Hill, Mode::Relic];
/// The columns and rows of the generated maps, each with two seeds.
const GENERATED: [(usize, usize); 6] = [(21, 15), (25, 17), (27, 19), (29, 19), (33, 21), (37, 23)];

#[derive(Parser)]
struct Options {
    /// The bot whose wins are counted.
    one: Difficulty,
    /// Its opponent.
    other: Difficulty,
    /// Wesnoth or Tiled maps to import.
    imports: Vec<PathBuf>,
    /// How many matches to play. They are shared evenly among the kinds of map and the modes.
    #[arg(long, default_value_t = 400)]
    matches: usize,
    /// Where every roll comes from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Give the seats different ready teams. Otherwise both have the same.
    #[arg(long)]
    unlike: bool,
    /// Changes to the first bot's weights if it is `hard`, as in `caution = 50, guesses = 2`.
    /// If there are several, the pairs of matches take turns at them.
    #[arg(long, value_parser = doctrine)]
    doctrine: Vec<Doctrine>,
    /// Print a line for each match.
    #[arg(long)]
    each: bool,
    /// Play only the match with this number, and print every action.
    #[arg(long, value_name = "NUMBER")]
    tell: Option<usize>,
}

/// Maps of one origin.
struct Shelf {
    kind: &'static str,
    maps: Vec<Arc<Map>>,
}

fn main() -> Fallible<()> {
    let options = Options::parse();
    let shelves = shelves(&options.imports)?;
    let numbers = options.tell.map_or(0..options.matches, |it| it..it + 1).into_par_iter();
    let bouts: Vec<Bout> =
        numbers.map(|it| play(&options, &shelves, it)).collect::<Fallible<_>>()?;
    if options.each {
        bouts.iter().enumerate().for_each(|(number, bout)| println!("{number}\t{bout}"));
    }
    println!("{} against {}", options.one, options.other);
    report::wins("all", &bouts, |_| true);
    for Shelf { kind, maps } in &shelves {
        report::wins(&format!("{} {kind} maps", maps.len()), &bouts, |it| it.kind == *kind);
    }
    for mode in MODES {
        report::wins(mode.into(), &bouts, |it| it.mode == mode);
    }
    for (seat, name) in ["first seat", "second seat"].into_iter().enumerate() {
        report::wins(name, &bouts, |it| it.seat == seat);
    }
    report::times(&bouts);
    Ok(())
}

fn doctrine(changes: &str) -> Result<Doctrine, toml::de::Error> {
    toml::from_str(&changes.replace(',', "\n"))
}

fn shelves(imports: &[PathBuf]) -> Fallible<Vec<Shelf>> {
    let built_in = built_in_maps().iter().map(|(_, map)| map.clone()).collect();
    let made = GENERATED.repeat(2).into_iter().zip(1..).map(|((columns, rows), seed)| {
        Ok(generate(&format!("Generated {seed}"), seed, Size::new(columns, rows)?, 2)?.into())
    });
    let imported = imports.iter().map(|path| Ok(import_map(path)?.map.into()));
    let shelves = [
        Shelf { kind: "built-in", maps: built_in },
        Shelf { kind: "generated", maps: made.collect::<Fallible<_>>()? },
        Shelf { kind: "imported", maps: imported.collect::<Fallible<_>>()? },
    ];
    Ok(shelves.into_iter().filter(|shelf| !shelf.maps.is_empty()).collect())
}

fn play(options: &Options, shelves: &[Shelf], number: usize) -> Fallible<Bout> {
    let (pair, seat) = (number / 2, number % 2);
    let seed = Seed::from(options.seed).derive(&("ladder", pair));
    let (shelf, visit) = (&shelves[pair % shelves.len()], pair / shelves.len());
    let map = shelf.maps[visit / MODES.len() % shelf.maps.len()].clone();

    let (teams, mut dice): (Vec<&Team>, _) = (ready_teams().values().collect(), seed.dice());
    let first = dice.below(teams.len() as u32) as usize;
    let gap = if options.unlike { 1 + dice.below(teams.len() as u32 - 1) as usize } else { 0 };
    let teams = [first, first + gap].map(|index| teams[index % teams.len()].clone());
    let setup = Setup { mode: MODES[visit % MODES.len()], ..Setup::free_for_all(map, teams, seed) };

    let doctrine = options.doctrine.iter().cycle().nth(pair);
    let bot = |side: Side| match doctrine {
        _ if side.index() != seat => Bot::new(options.other, side, seed),
        Some(it) if options.one == Difficulty::Hard => Bot::with_doctrine(*it, side, seed),
        _ => Bot::new(options.one, side, seed),
    };
    Bout::play(setup, shelf.kind, seat, Side::ALL.map(bot), options.tell.is_some())
}
