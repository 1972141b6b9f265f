//! The fixed step that makes a game run at one speed on every display.

use std::time::Duration;

/// How often game logic runs.
pub const TICKS_PER_SECOND: u32 = 60;

/// Time is counted in sixtieths of a nanosecond, which makes a tick a whole number.
const TICK: u128 = 1_000_000_000;

/// Time beyond this many ticks in one frame is dropped, so that a stall is not followed by a race.
const MOST_TICKS_PER_FRAME: u32 = 6;

/// Turns the time between frames into a whole number of ticks.
///
/// ```
/// use std::time::Duration;
///
/// let mut clock = arena_sim::Clock::default();
/// assert_eq!(clock.advance(Duration::from_millis(25)), 1);
/// assert_eq!(clock.thousandths_into_tick(), 500);
/// assert_eq!(clock.advance(Duration::from_millis(25)), 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clock {
    unspent: u128,
}

impl Clock {
    /// Adds the time since the last frame and returns how many ticks to run now.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let time = self.unspent + elapsed.as_nanos() * u128::from(TICKS_PER_SECOND);
        self.unspent = time % TICK;
        (time / TICK).min(MOST_TICKS_PER_FRAME.into()) as u32
    }

    /// How far the present lies between the last tick and the next, for drawing in between.
    pub fn thousandths_into_tick(&self) -> u32 {
        (self.unspent * 1000 / TICK) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for hertz in [30, 60, 144] {
            let frame = Duration::from_nanos(1_000_000_000_u64.div_ceil(hertz));
            let mut clock = Clock::default();
            let ticks: u32 = (0..hertz * 10).map(|_| clock.advance(frame)).sum();
            assert_eq!(ticks, 600, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(2)), MOST_TICKS_PER_FRAME);
        assert_eq!(clock.advance(Duration::from_millis(17)), 1);
    }
}
