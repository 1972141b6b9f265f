//! Times the slices of the normal bot's thinking, on the first built-in map and on the largest
//! possible one. `NODES_PER_FRAME` is set by what this prints.
#![expect(clippy::disallowed_types, reason = "measuring time is the whole job")]

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use arena_hex::{Hex, Size};
use arena_tactics_bots::{Bot, Difficulty, NODES_PER_FRAME};
use arena_tactics_files::built_in_maps;
use arena_tactics_rules::{Id, Map, Match, Setup, Side, ready_teams};

fn main() -> Result<(), Box<dyn Error>> {
    let mut plain = Map::filled("Plain", Size::new(1024, 1024)?, Id::new("open")?);
    plain.starts = vec![Hex::from_cell(1, 1), Hex::from_cell(1022, 1022)];
    time(&built_in_maps()[0].1, 20)?;
    time(&plain.into(), 1)
}

fn time(map: &Arc<Map>, matches: u64) -> Result<(), Box<dyn Error>> {
    let (mut choosing, mut full) = (Vec::new(), Vec::new());
    for seed in 0..matches {
        let teams = ready_teams().values().cycle().skip(seed as usize).take(2).cloned();
        let (mut game, _) = Match::new(Setup::free_for_all(map.clone(), teams, seed.into()))?;
        let mut bots = Side::ALL.map(|side| Bot::new(Difficulty::Normal, side, seed.into()));
        while game.outcome().is_none() {
            let (side, start) = (game.turn().side, Instant::now());
            match bots[side.index()].step(game.view(side), NODES_PER_FRAME) {
                Some(action) => {
                    choosing.push(start.elapsed());
                    game.act(side, &action)?;
                }
                None => full.push(start.elapsed()),
            }
        }
    }
    println!("{}", map.name);
    report("slices that choose", choosing);
    report("slices that use every node", full);
    Ok(())
}

fn report(kind: &str, mut times: Vec<Duration>) {
    times.sort();
    match [50, 99].map(|percentile| times.get(times.len() * percentile / 100)) {
        [Some(median), Some(high)] => {
            println!("  {} {kind}: median {median:.1?}, 99th percentile {high:.1?}", times.len());
        }
        _ => println!("  no {kind}"),
    }
}
