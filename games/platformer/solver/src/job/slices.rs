//! A solver that shares the one thread of a page with its frames.

use std::cell::Cell;

use arena_platformer_rules::Setup;
use arena_system::time::{Duration, Instant};

use super::STRIDE;
use crate::{Aim, Finding, Progress, Solver};

/// How long it holds up each frame.
const SLICE: Duration = Duration::from_millis(30);

/// A search that goes on while it is [advanced](Self::advance).
pub struct Job {
    solver: Box<Solver>,
    progress: Progress,
    time_left: Cell<Duration>,
}

impl Job {
    /// Searches for at most so long.
    pub fn start(setup: Setup, aim: Aim, limit: Duration) -> Self {
        let solver = Solver::with(setup, aim, 0).into();
        Self { solver, progress: Progress::default(), time_left: limit.into() }
    }

    /// Lets it get on, and gives how soon to call again.
    pub fn advance(&mut self) -> Duration {
        let began = Instant::now();
        while began.elapsed() < SLICE && !self.progress().is_done {
            self.progress = self.solver.step(STRIDE);
        }
        self.time_left.update(|left| left.saturating_sub(began.elapsed()));
        Duration::ZERO
    }

    /// How it stands.
    pub fn progress(&self) -> Progress {
        let is_done = self.progress.is_done || self.time_left.get().is_zero();
        Progress { is_done, ..self.progress }
    }

    /// Stops it. It keeps what it has found.
    pub fn cancel(&self) {
        self.time_left.set(Duration::ZERO);
    }

    /// The best that it has found.
    pub fn finish(self) -> Finding {
        self.solver.finding()
    }
}
