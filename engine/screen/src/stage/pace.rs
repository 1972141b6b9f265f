//! How many ticks a frame runs, given that the program sleeps between bursts of activity.

use std::time::Duration;

use arena_sim::{Clock, TICKS_PER_SECOND};

const ONE_TICK: Duration =
    Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_PER_SECOND as u64));

#[derive(Default)]
pub(super) struct Pace {
    clock: Clock,
    last_frame: f64,
    /// Whether the last frame asked for this one. Time spent asleep is not caught up on.
    pub is_awake: bool,
}

impl Pace {
    /// The number of ticks to run in a frame that starts at `seconds`.
    pub fn ticks_due(&mut self, seconds: f64) -> u32 {
        let elapsed = Duration::try_from_secs_f64(seconds - self.last_frame).unwrap_or_default();
        self.last_frame = seconds;
        self.clock.advance(if self.is_awake { elapsed } else { elapsed.min(ONE_TICK) })
    }

    pub fn tick_fraction(&self) -> f32 {
        self.clock.thousandths_into_tick() as f32 / 1000.0
    }
}
