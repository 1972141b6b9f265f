//! `arena simulate`.

mod bout;
mod tally;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_documents::nearest;
use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::find_map;
use arena_tactics_rules::{Map, Mode, Setup, Team, ready_teams};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::Failure;
use super::output::{self, Answer, joined};
use bout::Bout;
use tally::Score;

const MAX_MATCHES: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A map file, or the name of a built-in map
    #[arg(long, default_value = "greenford")]
    map: PathBuf,
    /// The two bots; `arena list` names them
    #[arg(long, value_name = "A,B", default_value = "normal,normal", value_parser = two_bots)]
    bots: [Difficulty; 2],
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_MATCHES))]
    matches: u32,
    /// The same seed gives the same matches
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How a match is won: skirmish, hill or relic
    #[arg(long, default_value = "skirmish", value_parser = mode)]
    mode: Mode,
    /// A team for each bot [default: both field the same one, and each ready team has its turn]
    #[arg(long, value_name = "A,B", value_parser = two_teams)]
    teams: Option<[&'static Team; 2]>,
    /// Write each match's replay into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Replace replays that are already in the folder
    #[arg(long, requires = "record")]
    force: bool,
}

pub fn run(arguments: &Arguments) -> Result<Answer, Failure> {
    let map = find_map(&arguments.map)?;
    if let Some(folder) = &arguments.record {
        arguments.prepare(folder)?;
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left")?;
    let progress = ProgressBar::new(arguments.matches.into())
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let scores = (0..arguments.matches)
        .into_par_iter()
        .map(|index| arguments.play(&map, index).inspect(|_| progress.inc(1)))
        .collect::<Result<Vec<Score>, String>>()?;
    Ok(tally::summary(arguments.bots, &scores))
}

impl Arguments {
    /// Makes the folder for replays, and refuses before any match is played if one is in the way.
    fn prepare(&self, folder: &Path) -> Result<(), String> {
        fs::create_dir_all(folder)
            .map_err(|io| format!("{}: cannot be used as a folder: {io}", folder.display()))?;
        let replays = (0..self.matches).map(|index| replay_path(folder, index));
        replays
            .filter(|path| path.exists())
            .try_for_each(|path| output::check_writable(&path, self.force))
    }

    /// A match follows from the arguments and its index alone, whichever thread plays it.
    fn play(&self, map: &Arc<Map>, index: u32) -> Result<Score, String> {
        let seating = if index.is_multiple_of(2) { [0, 1] } else { [1, 0] };
        let teams = self.teams.unwrap_or_else(|| [ready_team(index as usize / 2); 2]);
        let seed = Seed::from(self.seed).derive(&index);
        let teams = seating.map(|bot| teams[bot].clone());
        let setup = Setup::free_for_all(map.clone(), teams, seed.derive(&"dice"));

        let bots = seating.map(|bot| self.bots[bot]);
        let bout = Bout::play(Setup { mode: self.mode, ..setup }, bots, seed.derive(&"bots"))
            .map_err(|why| format!("{}: {why}", self.map.display()))?;
        if let Some(folder) = &self.record {
            let text = bout.played.recording().text().map_err(|why| why.to_string())?;
            output::write(&replay_path(folder, index), text, self.force)?;
        }
        Ok(Score::of(&bout, seating))
    }
}

fn replay_path(folder: &Path, index: u32) -> PathBuf {
    folder.join(format!("match-{:04}.toml", index + 1))
}

/// The ready teams in turn, round and round.
fn ready_team(turn: usize) -> &'static Team {
    let teams = Vec::from_iter(ready_teams().values());
    teams[turn % teams.len()]
}

fn two_bots(text: &str) -> Result<[Difficulty; 2], String> {
    two(text, |word| choose("bot", word, Difficulty::ALL.map(|bot| (bot.to_string(), bot))))
}

fn two_teams(text: &str) -> Result<[&'static Team; 2], String> {
    two(text, |word| {
        choose("team", word, ready_teams().iter().map(|(id, it)| (id.to_string(), it)))
    })
}

fn mode(word: &str) -> Result<Mode, String> {
    let named = |mode| (<&str>::from(mode).to_owned(), mode);
    choose("mode", word, [Mode::Skirmish, Mode::Hill, Mode::Relic].map(named))
}

fn two<T>(text: &str, one: impl Fn(&str) -> Result<T, String>) -> Result<[T; 2], String> {
    match Vec::from_iter(text.split(',').map(str::trim))[..] {
        [first, second] => Ok([one(first)?, one(second)?]),
        _ => Err("give two names with a comma between them".to_owned()),
    }
}

/// The choice that `word` names, in any letter case.
pub(super) fn choose<T: Copy>(
    kind: &str,
    word: &str,
    choices: impl IntoIterator<Item = (String, T)>,
) -> Result<T, String> {
    let (names, choices): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    found.map(|index| choices[index]).ok_or_else(|| match nearest(word, &names) {
        Some(name) => format!("there is no {kind} `{word}`; did you mean `{name}`?"),
        None => format!("there is no {kind} `{word}`; choose from {}", joined(&names, ", ")),
    })
}
