//! Solvers on threads of their own.

use std::num::NonZero;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use arena_platformer_rules::Setup;

use super::STRIDE;
use crate::guide::Chart;
use crate::{Aim, Finding, Progress, Solver};

/// Each has an archive of its own, so this bounds the memory.
const MOST_THREADS: usize = 16;
/// Each has distances for every cell too, so a vast stage gets fewer: this is their cells together.
const MOST_CELLS: usize = 8_000_000;

/// A search in the background. Dropping it cancels it.
pub struct Job {
    board: Arc<Board>,
    workers: Vec<JoinHandle<Solver>>,
}

/// What the workers share.
struct Board {
    /// The first worker draws it, so that starting a job takes no time.
    chart: OnceLock<Arc<Chart>>,
    is_cancelled: AtomicBool,
    reports: Mutex<Vec<Progress>>,
}

impl Job {
    /// Searches for at most so long, and leaves a core free for a window.
    pub fn start(setup: Setup, aim: Aim, limit: Duration) -> Self {
        Self::on_threads(cores() - 1, &setup, aim, limit)
    }

    /// Searches for at most so long, with all that the machine has.
    pub fn on_every_core(setup: Setup, aim: Aim, limit: Duration) -> Self {
        Self::on_threads(cores(), &setup, aim, limit)
    }

    fn on_threads(count: usize, setup: &Setup, aim: Aim, limit: Duration) -> Self {
        let count =
            threads(count, setup.level.stage().sections.iter().map(|it| it.size().area()).sum());
        let reports = Mutex::new(vec![Progress::default(); count]);
        let (chart, is_cancelled) = Default::default();
        let board = Arc::new(Board { chart, is_cancelled, reports });
        let began = Instant::now();
        let workers = (0..count).map(|seat| {
            let (board, setup) = (Arc::clone(&board), setup.clone());
            thread::spawn(move || {
                let chart = Arc::clone(board.chart.get_or_init(|| Chart::new(&setup).into()));
                let mut solver = Solver::on_chart(setup, chart, aim, seat as u64);
                while board.report(seat, solver.step(STRIDE)) && began.elapsed() < limit {}
                solver
            })
        });
        Self { workers: workers.collect(), board }
    }

    /// Lets it get on, and gives how soon to call again. Threads need no help.
    pub fn advance(&mut self) -> Duration {
        Duration::MAX
    }

    /// How it stands. Once it [is done](Progress::is_done), [`finish`](Self::finish) does not wait.
    pub fn progress(&self) -> Progress {
        let is_done = self.workers.iter().all(JoinHandle::is_finished);
        let reports = self.board.reports();
        let best = reports.iter().max_by_key(|it| it.percent).copied().unwrap_or_default();
        Progress { nodes: reports.iter().map(|it| it.nodes).sum(), is_done, ..best }
    }

    /// Asks it to stop. It is done a moment later, and keeps what it has found.
    pub fn cancel(&self) {
        self.board.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// Waits until it is done, and gives the best that any thread has found.
    pub fn finish(mut self) -> Finding {
        let joined = std::mem::take(&mut self.workers).into_iter().map(JoinHandle::join);
        let solvers = joined.map(|it| it.unwrap_or_else(|why| panic::resume_unwind(why)));
        let mut findings = Vec::from_iter(solvers.map(|it| (it.distance(), it.finding())));
        findings.sort_by_key(|(distance, it)| (*distance, it.script().ticks()));
        let (_, mut best) = findings.remove(0);
        best.unreached.retain(|it| findings.iter().all(|(_, other)| other.unreached.contains(it)));
        best
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Board {
    fn reports(&self) -> MutexGuard<'_, Vec<Progress>> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives whether that worker should go on. Once one has a solution, the rest stop.
    fn report(&self, seat: usize, progress: Progress) -> bool {
        let mut reports = self.reports();
        reports[seat] = progress;
        let is_beaten = !progress.is_solved && reports.iter().any(|it| it.is_solved);
        !(progress.is_done || is_beaten || self.is_cancelled.load(Ordering::Relaxed))
    }
}

fn threads(cores: usize, cells: usize) -> usize {
    cores.min(MOST_CELLS / cells).clamp(1, MOST_THREADS)
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_vast_stage_gets_fewer_threads() {
        let threads = [72_000, 2_000_000, 8_000_000].map(|cells| super::threads(64, cells));
        assert_eq!(threads, [16, 4, 1]);
    }
}
