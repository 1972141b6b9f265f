//! Sends bot-led bands through a campaign, and prints how hard each battle is.

mod expedition;

use std::path::PathBuf;

use arena_documents::Source;
use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Campaign, built_in_campaign};
use arena_tactics_rules::Rank;
use clap::Parser;

use expedition::{Fallible, Trial, band, fixed, growing, mean};

#[derive(Parser)]
struct Options {
    /// A campaign file, if not the built-in campaign.
    file: Option<PathBuf>,
    /// How many bands set out. Every four try each ready team's classes.
    #[arg(long, default_value_t = 16)]
    bands: usize,
    /// The bot that leads the growing bands.
    #[arg(long, default_value_t = Difficulty::Normal)]
    leader: Difficulty,
    /// Measures bands that stay at this level and keep no loot, in place of growing ones.
    #[arg(long)]
    level: Option<u8>,
    /// Where every roll comes from.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Fallible<()> {
    let options = Options::parse();
    let campaign = match &options.file {
        Some(path) => Campaign::parse(&Source::read(path)?)?,
        None => built_in_campaign().clone(),
    };
    let runs = (0..options.bands).map(|number| options.run(&campaign, number));
    let runs = runs.collect::<Fallible<Vec<_>>>()?;

    println!("First tries:\nbattle  cap  level  won %  health lost %  rounds  most tries");
    for (battle, chapter) in campaign.chapters.iter().enumerate() {
        let firsts: Vec<Trial> =
            runs.iter().filter_map(|run| run[battle].first().copied()).collect();
        println!(
            "{:6} {:4} {:6} {:6} {:14} {:7} {:11}",
            battle + 1,
            chapter.cap,
            mean(&firsts, |it| u8::from(it.level).into()),
            mean(&firsts, |it| 100 * u16::from(it.won)),
            mean(&firsts, |it| it.health_lost),
            mean(&firsts, |it| it.rounds),
            runs.iter().map(|run| run[battle].len()).max().unwrap_or(0),
        );
    }
    let finished = runs.iter().filter(|run| run.iter().all(|tries| tries.iter().any(|it| it.won)));
    println!("{} of {} bands won every battle", finished.count(), runs.len());
    Ok(())
}

impl Options {
    /// One band's tries at each battle.
    fn run(&self, campaign: &Campaign, number: usize) -> Fallible<Vec<Vec<Trial>>> {
        let seed = Seed::from(self.seed).derive(&number);
        let Some(level) = self.level else {
            return growing(campaign, band(number, Rank::FIRST), self.leader, seed);
        };
        let members = band(number, level.try_into()?);
        let once =
            |battle| Ok(vec![fixed(campaign, battle, members.clone(), seed.derive(&battle))?]);
        (0..campaign.chapters.len()).map(once).collect()
    }
}
