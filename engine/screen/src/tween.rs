//! Movement that is counted in ticks.

use std::f32::consts::PI;

/// The share of the remaining distance that an ease-out covers each tick.
pub(crate) const APPROACH: f32 = 0.2;

/// One tick of an ease-out: a fifth of the way from `value` to `target`, or all of it once less
/// than a hundredth remains.
pub fn approach(value: f32, target: f32) -> f32 {
    if (target - value).abs() < 0.01 { target } else { value + (target - value) * APPROACH }
}

/// The shape of a movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// At one speed.
    Linear,
    /// Speeding up.
    In,
    /// Slowing down.
    Out,
    /// Speeding up, then slowing down.
    InOut,
    /// A little too far, then settling.
    Overshoot,
    /// There and back, like a hop.
    Arc,
}

impl Ease {
    /// How far the movement has come at `time`, which is held between 0 and 1.
    pub fn at(self, time: f32) -> f32 {
        let time = time.clamp(0.0, 1.0);
        let left = 1.0 - time;
        match self {
            Self::Linear => time,
            Self::In => time.powi(3),
            Self::Out => 1.0 - left.powi(3),
            Self::InOut => (1.0 - (time * PI).cos()) / 2.0,
            Self::Overshoot => 1.0 - 2.7 * left.powi(3) + 1.7 * left.powi(2),
            Self::Arc => 4.0 * time * left,
        }
    }
}

/// Progress from 0 to 1 over a number of ticks.
///
/// ```
/// use arena_screen::{Ease, Tween};
///
/// let mut walk = Tween::new(4, Ease::Linear);
/// walk.tick();
/// assert_eq!(egui::lerp(100.0..=180.0, walk.progress(0.0)), 120.0);
/// assert_eq!(egui::lerp(100.0..=180.0, walk.progress(0.5)), 130.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tween {
    elapsed: u32,
    ticks: u32,
    ease: Ease,
}

impl Tween {
    /// A movement that lasts `ticks`.
    pub fn new(ticks: u32, ease: Ease) -> Self {
        Self { elapsed: 0, ticks, ease }
    }

    /// Advances by one tick.
    pub fn tick(&mut self) {
        self.elapsed += u32::from(!self.is_done());
    }

    /// Whether the time is up.
    pub fn is_done(&self) -> bool {
        self.elapsed == self.ticks
    }

    /// How far the movement has come, given [`Cx::tick_fraction`](crate::Cx::tick_fraction).
    pub fn progress(&self, tick_fraction: f32) -> f32 {
        let elapsed = self.elapsed as f32 + tick_fraction;
        self.ease.at(if self.is_done() { 1.0 } else { elapsed / self.ticks as f32 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eases_start_at_nought_and_end_at_one() {
        for ease in [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Overshoot] {
            assert!(ease.at(-1.0).abs() < 1e-6 && (ease.at(2.0) - 1.0).abs() < 1e-6, "{ease:?}");
        }
        assert_eq!([0.0, 0.5, 1.0].map(|time| Ease::Arc.at(time)), [0.0, 1.0, 0.0]);
    }

    #[test]
    fn approach_covers_a_fifth_and_arrives() {
        assert_eq!(approach(0.0, 100.0), 20.0);
        assert_eq!((0..60).fold(0.0, |value, _| approach(value, 100.0)), 100.0);
    }

    #[test]
    fn a_tween_of_no_ticks_is_over() {
        let mut tween = Tween::new(0, Ease::Out);
        tween.tick();
        assert!(tween.is_done());
        assert_eq!(tween.progress(0.0), 1.0);
    }
}
