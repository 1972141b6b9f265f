//! What a speaker is asked for, and what every kind of speaker does about it.

use std::sync::Arc;

use arena_system::time::{Duration, Instant};

use super::clip::Clip;

pub const CROSSFADE: Duration = Duration::from_millis(1500);
/// Copies of an effect that start closer together than this would only add up to a louder one.
const TOGETHER: Duration = Duration::from_millis(30);
/// Successive effects stray by these shares of their `vary`.
const STRAYS: [f32; 7] = [0.0, 0.7, -0.5, 1.0, -1.0, 0.3, -0.8];

pub enum Order {
    Effect(Arc<Clip>),
    Tune(Arc<Clip>),
    Volumes(Volumes),
}

#[derive(Clone, Copy)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

/// It follows the square of the volume, so half way sounds about half as loud.
pub fn amplitude(volume: f32) -> f32 {
    volume.clamp(0.0, 1.0).powi(2)
}

/// Keeps repeated effects from sounding alike.
#[derive(Default)]
pub struct Variety {
    recent: Vec<(Arc<Clip>, Instant)>,
    played: usize,
}

impl Variety {
    /// The semitones by which to shift an effect, or `None` if it has only just started.
    pub fn stray(&mut self, clip: &Arc<Clip>, now: Instant) -> Option<f32> {
        self.recent.retain(|&(_, started)| now < started + TOGETHER);
        if self.recent.iter().any(|(other, _)| Arc::ptr_eq(other, clip)) {
            return None;
        }
        let stray = clip.recipe().score.vary * STRAYS[self.played % STRAYS.len()];
        self.played += 1;
        self.recent.push((clip.clone(), now));
        Some(stray)
    }
}
