//! Stepping, shortening, and jobs.

use std::time::Duration;

use arena_platformer_rules::Setup;
use arena_platformer_solver::{Aim, Job, Solver};
use arena_tiles::Cell;

use crate::{AMPLE, BRIEF, events_of_win, search, setup, stage};

const NO_LIMIT: Duration = Duration::MAX;

#[test]
fn the_answer_is_the_same_however_the_steps_are_split() {
    for name in ["climb-and-glide", "too-high"] {
        let [mut whole, mut split] = [(); 2].map(|()| Solver::new(setup(stage(name))));
        let last = (0..4 * BRIEF / 8).map(|_| split.step(8)).last();
        assert_eq!(Some(whole.step(4 * BRIEF)), last, "{name}");
        assert_eq!(whole.finding().script(), split.finding().script(), "{name}");
    }
}

#[test]
fn a_solution_is_shortened() {
    let first = search(stage("key"), Aim::default(), AMPLE);
    let mut solver = Solver::new(setup(stage("key")));
    let progress = solver.step(AMPLE);
    assert!(progress.is_done && progress.percent == 100);
    events_of_win(&solver.finding());
    assert!(solver.finding().script().ticks() < first.script().ticks());
}

#[test]
fn a_search_may_start_anywhere() {
    let on_the_cliff = Setup { start: Some((0, Cell::new(21, 1))), ..setup(stage("too-high")) };
    assert!(Solver::new(on_the_cliff).step(BRIEF).is_solved);
}

#[test]
fn a_job_finds_a_win() {
    events_of_win(&Job::on_every_core(setup(stage("key")), Aim::default(), NO_LIMIT).finish());
}

#[test]
fn a_job_that_is_cancelled_stops_and_keeps_its_best_try() {
    let job = Job::start(setup(stage("too-high")), Aim::default(), NO_LIMIT);
    while job.progress().percent < 50 {
        assert!(!job.progress().is_done);
        std::thread::yield_now();
    }
    job.cancel();
    let finding = job.finish();
    assert!(!finding.is_solved && finding.furthest_cell().x > 10);
}

#[test]
fn a_job_stops_when_its_time_is_up() {
    let job = Job::start(setup(stage("too-high")), Aim::default(), Duration::ZERO);
    while !job.progress().is_done {
        std::thread::yield_now();
    }
    assert!(job.progress().nodes > 0 && !job.finish().is_solved);
}
