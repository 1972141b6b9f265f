//! Finds a win for each screen and for the whole of Arcade, and writes them to `replays/`.
//!
//! ```sh
//! cargo run -p arena-ladders-rules --example solve
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use arena_ladders_rules::{Ending, Hero, Ladders, Phase, Screen, Setup, Stance};
use arena_run::Button::{Down, Jump, Left, Right, Up};
use arena_run::{Button, Buttons, Replay, Rules, Run};

/// The seed of every stored Arcade win.
const SEED: u64 = 1;
/// Two ways to a place count as one if they come within the same span of this many ticks.
const PATIENCE: u32 = 20;
/// Each move's buttons and ticks, and its cost. A jump costs extra, so none is made for nothing.
const MOVES: [(&[Button], u32, u32); 8] = [
    (&[Left], 5, 5),
    (&[Right], 5, 5),
    (&[Up], 10, 10),
    (&[Down], 10, 10),
    (&[], PATIENCE, PATIENCE),
    (&[Jump], Hero::JUMP_TICKS + 1, 70),
    (&[Left, Jump], Hero::JUMP_TICKS + 1, 70),
    (&[Right, Jump], Hero::JUMP_TICKS + 1, 70),
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("replays");
    let singles = Screen::built_in().iter().map(|it| (&*it.name, Setup::single(it.clone(), SEED)));
    for (name, setup) in singles.chain([("classic", Setup::classic())]) {
        fs::write(folder.join(format!("{name}.toml")), Replay::of(&win(setup)?).text()?)?;
    }
    Ok(fs::write(folder.join("arcade.txt"), win(Setup::arcade(SEED))?.script().to_string())?)
}

/// Plays a whole game with no mishap.
fn win(setup: Setup) -> Result<Run<Ladders>, String> {
    let mut run = Run::<Ladders>::new(setup);
    while !run.is_over() {
        let state = run.state();
        if state.phase != Phase::Playing {
            run.tick(Buttons::NONE);
            continue;
        }
        let title = format!("round {}, {}", state.round + 1, state.screen(run.setup()).name);
        let way = search(run.setup(), state).ok_or(format!("{title}: no way was found"))?;
        println!("{title}: {} ticks", way.len());
        for held in way {
            run.tick(held);
        }
    }
    Ok(run)
}

/// The buttons of each tick of the cheapest way to a rescue, by Dijkstra's search.
fn search(setup: &Setup, start: &Ladders) -> Option<Vec<Buttons>> {
    let mut open = BTreeMap::from([((0, 0), (start.clone(), Vec::new()))]);
    let mut seen = BTreeSet::new();
    while let Some(((cost, _), (state, way))) = open.pop_first() {
        for (buttons, ticks, price) in MOVES {
            let held = Buttons::from_iter(buttons.iter().copied());
            let (mut next, mut played) = (state.clone(), 0);
            while next.phase == Phase::Playing
                && (played < ticks || next.stage.hero.stance == Stance::Falling)
            {
                next.tick(setup, held, &mut Vec::new());
                played += 1;
            }
            let longer = || [way.clone(), vec![held; played as usize]].concat();
            let Hero { at, hammer, .. } = next.stage.hero;
            let place = (at.x / 10, at.y, hammer > 0, next.stage.clock / PATIENCE);
            match next.phase {
                Phase::Rescued(_) | Phase::Over(Ending::Won) => return Some(longer()),
                Phase::Playing if seen.insert(place) => {
                    open.insert((cost + price, seen.len()), (next, longer()));
                }
                _ => {}
            }
        }
    }
    None
}
