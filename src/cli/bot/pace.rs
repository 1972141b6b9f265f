//! Staying under a server's rate limit.

use std::time::{Duration, Instant};

use arena_tactics_server::Limits;

/// Allows half of a server's usual burst and rate, which leaves room for pongs and uploads.
pub struct Pace {
    /// When the messages so far would all have gone, at the steady rate.
    paid_off: Instant,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { paid_off: now }
    }

    /// Counts a message, and gives how long to wait before sending it.
    pub fn wait(&mut self, now: Instant) -> Duration {
        let Limits { rate, burst, .. } = Limits::default();
        let each = Duration::from_secs(2) / rate;
        self.paid_off = self.paid_off.max(now) + each;
        (self.paid_off - now).saturating_sub(each * burst / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_match_goes_at_once_and_a_flood_at_half_the_limit() {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        let mut send = |now, count| (0..count).fold(now, |now, _| now + pace.wait(now));
        assert_eq!(send(start, 500), start);
        assert_eq!(send(start, 5000) - start, Duration::from_secs(100));
    }
}
