//! What may be asked besides a win, and what is said when it is not found.

use arena_platformer_rules::{Element, Event, Kind};
use arena_platformer_solver::{Aim, Solver};
use arena_tiles::Cell;

use crate::{AMPLE, BRIEF, events_of_win, fair_share, search, setup, stage, without};

const COLLECT: Aim = Aim { collect: true, unhurt: false };

#[test]
fn an_impossible_stage_is_not_found_and_shows_how_far_it_got() {
    let mut solver = Solver::new(setup(stage("too-high")));
    let (progress, finding) = (solver.step(BRIEF), solver.finding());
    assert!(!progress.is_solved && !progress.is_done && !finding.is_solved);
    assert!((50..100).contains(&progress.percent), "{progress:?}");
    let Cell { x, y } = finding.furthest_cell();
    assert!((17..20).contains(&x) && y < 7, "it should be high up by the cliff, not at {x},{y}");
    assert_eq!(finding.trail().after(finding.script().ticks()), Some(finding.furthest));
    assert_eq!(
        finding.replay.rerun().unwrap().state().phase,
        arena_platformer_rules::Phase::Playing
    );
}

#[test]
fn a_stage_that_nothing_wins_is_not_searched() {
    let progress = Solver::new(setup(without(stage("key"), "goal"))).step(AMPLE);
    assert!(progress.is_done && !progress.is_solved && progress.nodes < 100, "{progress:?}");
}

#[test]
fn a_way_that_costs_a_heart_is_no_way_to_win_unhurt() {
    assert!(events_of_win(&search(stage("mire"), Aim::default(), AMPLE)).contains(&Event::Hurt));
    let nodes = fair_share(stage("mire"));
    assert!(!search(stage("mire"), Aim { unhurt: true, collect: false }, nodes).is_solved);
}

#[test]
fn collecting_goes_out_of_the_way_before_there_is_no_way_back() {
    let taken = |aim| {
        let events = events_of_win(&search(stage("treasures"), aim, AMPLE));
        events.iter().filter(|it| matches!(it, Event::Took { .. })).count()
    };
    assert_eq!(taken(COLLECT), 2);
    assert!(taken(Aim::default()) < 2);
}

#[test]
fn only_the_treasure_that_is_out_of_reach_is_reported() {
    let (mut stage, high) = (stage("treasures"), Cell::new(0, 0));
    stage.sections[1].elements.push(Element::new(Kind::named("blossom").unwrap(), high));
    let finding = search(stage, COLLECT, 2 * AMPLE);
    let level = &finding.replay.setup.level;
    assert!(!finding.is_solved);
    assert_eq!(Vec::from_iter(finding.unreached.iter().map(|it| level.element(*it).at)), [high]);
}
