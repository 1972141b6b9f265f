//! Plays bots against each other on every built-in map in every mode, and prints the figures that
//! the game's numbers are tuned by.

mod tally;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::built_in_maps;
use arena_tactics_rules::{Content, Id, Match, Mode, Setup, Side, Team, ready_teams};
use clap::Parser;
use rayon::prelude::*;

use tally::Tally;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
struct Options {
    /// The bot whose wins are counted.
    one: Difficulty,
    /// Its opponent.
    other: Difficulty,
    /// The matches on each map in each mode. Every 32 try each pair of teams from both seats.
    #[arg(long, default_value_t = 32)]
    matches: usize,
    /// Where every roll comes from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A copy of the rules' `content` folder, to try other numbers without building again.
    #[arg(long)]
    content: Option<PathBuf>,
}

struct Survey {
    options: Options,
    content: Arc<Content>,
    teams: Vec<(Id, Team)>,
}

fn main() -> Fallible<()> {
    let survey = Survey::new(Options::parse())?;
    for (id, team) in &survey.teams {
        let costs: Vec<u32> = team.members.iter().map(|it| it.cost(&survey.content)).collect();
        println!("{id} costs {costs:?}");
    }
    let mut all = Tally::default();
    for mode in [Mode::Skirmish, Mode::Hill, Mode::Relic] {
        let mut of_mode = Tally::default();
        for map in 0..built_in_maps().len() {
            let numbers = (0..survey.options.matches).into_par_iter();
            let tally = (numbers.map(|number| survey.play(mode, map, number)))
                .try_reduce(Tally::default, |one, other| Ok(one + other))?;
            tally.print_results(&format!("{mode:?} {}", built_in_maps()[map].0));
            of_mode = of_mode + tally;
        }
        of_mode.print_results(&format!("{mode:?}"));
        of_mode.print_group("team wins %");
        all = all + of_mode;
    }
    all.print_results("All");
    all.print_details(&survey.content);
    Ok(())
}

impl Survey {
    fn new(options: Options) -> Fallible<Self> {
        let (content, teams) = match &options.content {
            Some(folder) => read(folder)?,
            None => (Content::built_in().clone(), ready_teams().clone()),
        };
        Ok(Self { options, content, teams: teams.into_iter().collect() })
    }

    fn play(&self, mode: Mode, map: usize, number: usize) -> Fallible<Tally> {
        let seed = Seed::from(self.options.seed).derive(&(mode, map, number));
        let (seat, pair, count) = (number % 2, number / 2, self.teams.len());
        let teams = [&self.teams[pair % count], &self.teams[pair / count % count]];
        let map = built_in_maps()[map].1.clone();
        let setup = Setup::free_for_all(map, teams.map(|(_, team)| team.clone()), seed);
        let (mut game, _) = Match::new(Setup { mode, content: self.content.clone(), ..setup })?;

        let level = |side: Side| [self.options.one, self.options.other][(side.index() + seat) % 2];
        let mut bots = Side::ALL.map(|side| Bot::new(level(side), side, seed));
        let mut tally = Tally::default();
        while game.outcome().is_none() {
            let side = game.turn().side;
            let action = bots[side.index()].choose(game.view(side));
            let reports = game.act(side, &action)?;
            tally.action(&game, side, &reports);
        }
        tally.result(&game, seat, teams.map(|(id, _)| *id));
        Ok(tally)
    }
}

fn read(folder: &Path) -> Fallible<(Arc<Content>, BTreeMap<Id, Team>)> {
    let file = |name: &str| std::fs::read_to_string(folder.join(name).with_extension("toml"));
    let parts =
        ["opening", "terrains", "statuses", "abilities", "classes", "items", "monsters"].map(file);
    let content = parts.into_iter().collect::<Result<String, _>>()?;
    Ok((toml::from_str(&content)?, toml::from_str(&file("teams")?)?))
}
