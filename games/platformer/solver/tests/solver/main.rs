//! The solver, on small stages that each need one thing.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod aims;
mod control;
mod mechanisms;

use std::path::Path;

use arena_platformer_files::Parcel;
use arena_platformer_rules::{Event, Game, Level, Setup, Stage};
use arena_platformer_solver::{Aim, Finding, Solver};
use arena_run::Run;

/// Several times what the hardest of these stages takes.
const AMPLE: u64 = 100_000;
/// The least that is spent on a stage that has no way through.
const BRIEF: u64 = 5_000;

fn stage(name: &str) -> Stage {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solver/stages");
    Parcel::load(&folder.join(name).with_extension("toml")).unwrap().stage().clone()
}

fn without(mut stage: Stage, kind: &str) -> Stage {
    stage.sections.iter_mut().for_each(|it| it.elements.retain(|it| it.kind.name != kind));
    stage
}

fn setup(stage: Stage) -> Setup {
    Setup::casual(Level::new(stage).unwrap())
}

/// The first solution, or the best try after so many nodes.
fn search(stage: Stage, aim: Aim, nodes: u64) -> Finding {
    let mut solver = Solver::with(setup(stage), aim, 0);
    let _ = (0..nodes / 100).find(|_| solver.step(100).is_solved);
    solver.finding()
}

/// What a search that must fail is given: twice what the same stage takes when it can be won.
fn fair_share(winnable: Stage) -> u64 {
    let mut solver = Solver::new(setup(winnable));
    let solved = (0..AMPLE / 100).map(|_| solver.step(100)).find(|it| it.is_solved);
    events_of_win(&solver.finding());
    BRIEF.max(2 * solved.unwrap().nodes)
}

/// All that happens in a run, which must win with no death.
fn events_of_win(finding: &Finding) -> Vec<Event> {
    let name = &finding.replay.setup.level.stage().name;
    assert!(finding.is_solved, "{name}: not found past {}", finding.furthest_cell());
    let mut run = Run::<Game>::new(finding.replay.setup.clone());
    let events = Vec::from_iter(finding.script().buttons().flat_map(|it| run.tick(it).to_vec()));
    assert!(events.contains(&Event::Won) && !events.contains(&Event::Died), "{name}");
    finding.replay.rerun().unwrap();
    events
}
