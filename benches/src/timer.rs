//! Timing by criterion.

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use tempfile::TempDir;

use crate::figure::{Figure, Goal, time};

/// Criterion, set to take a second or two over each piece of work.
pub struct Timer {
    criterion: Criterion,
    /// Criterion keeps its samples here. A run is compared with no earlier one.
    _samples: TempDir,
}

impl Timer {
    pub fn new() -> Self {
        let samples = TempDir::new().expect("a temporary folder");
        let criterion = Criterion::default()
            .output_directory(samples.path())
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_millis(1500))
            .sample_size(30)
            .nresamples(2000)
            .without_plots();
        Self { criterion, _samples: samples }
    }

    /// The seconds that `work` takes in the fastest sample, as other programs can only slow it.
    pub fn seconds<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> f64 {
        let mut fastest = f64::INFINITY;
        let mut group = self.criterion.benchmark_group("arena");
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|times| {
                let start = Instant::now();
                (0..times).for_each(|_| drop(std::hint::black_box(work())));
                let elapsed = start.elapsed();
                fastest = fastest.min(elapsed.as_secs_f64() / times as f64);
                elapsed
            });
        });
        group.finish();
        fastest
    }

    /// The mean seconds that `work` takes on one of `cases`.
    pub fn each<C, T>(&mut self, name: &str, cases: &[C], mut work: impl FnMut(&C) -> T) -> f64 {
        let all = || cases.iter().for_each(|case| drop(std::hint::black_box(work(case))));
        self.seconds(name, all) / cases.len() as f64
    }
}

/// The seconds that we and a peer take over the same work.
pub struct Race {
    pub ground: &'static str,
    pub ours: f64,
    pub peer: f64,
}

/// How many times as fast as a peer we are, on the ground where we lead by least.
pub fn lead(key: &'static str, goal: f64, races: &[Race]) -> Figure {
    let lead = races.iter().map(|race| race.peer / race.ours).fold(f64::INFINITY, f64::min);
    let detail = |it: &Race| format!("{}: {} against {}", it.ground, time(it.ours), time(it.peer));
    Goal::AtLeast(goal).figure(key, lead, Vec::from_iter(races.iter().map(detail)).join("; "))
}

/// How the seconds for a job grow when something is ten times as large.
pub fn growth(key: &'static str, most: f64, job: &str, [small, large]: [f64; 2]) -> Figure {
    let detail = format!("{job}: {}, then {}", time(small), time(large));
    Goal::AtMost(most).figure(key, large / small, detail)
}
