//! Synthesis of a single note.

use std::f32::consts::{PI, TAU};

use serde::{Deserialize, Serialize};

use super::RATE;

/// Seconds a sample.
const TICK: f32 = 1.0 / RATE as f32;
/// Hertz above which nothing is generated, safely short of aliasing.
const HIGHEST: f32 = 0.4 * RATE as f32;
const VIBRATO_HERTZ: f32 = 5.0;
/// The level, 60 dB down, that `decay` is measured to.
const FADED: f32 = 0.001;

/// An instrument. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    pub wave: Wave,
    pub attack: f32,
    /// How long a note takes to die away. Without it, the note sustains.
    pub decay: Option<f32>,
    pub release: f32,
    /// Hertz above which the sound is softened.
    pub cutoff: f32,
    /// Semitones each way.
    pub vibrato: f32,
}

impl Default for Voice {
    fn default() -> Self {
        let wave = Wave::Sine;
        Self { wave, attack: 0.005, decay: None, release: 0.1, cutoff: 4000.0, vibrato: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wave {
    Sine,
    Flute,
    String,
    Ensemble,
    Bell,
    Metal,
    Wood,
    Drum,
    Noise,
}

impl Wave {
    /// The frequency of each partial as a multiple of the note's, and its level.
    fn partials(self) -> &'static [(f32, f32)] {
        match self {
            Self::Sine => &[(1.0, 1.0)],
            Self::Flute => &[(1.0, 1.0), (2.0, 0.25), (3.0, 0.14), (4.0, 0.04)],
            Self::String => {
                &[(1.0, 0.8), (2.0, 0.5), (3.0, 0.33), (4.0, 0.2), (5.0, 0.13), (6.0, 0.08)]
            }
            Self::Ensemble => {
                &[(1.0, 0.7), (1.004, 0.3), (1.994, 0.25), (2.003, 0.3), (3.006, 0.2), (3.99, 0.1)]
            }
            Self::Bell => &[(1.0, 1.0), (2.0, 0.3), (3.01, 0.12), (4.16, 0.14), (5.43, 0.05)],
            Self::Metal => &[(1.0, 0.6), (1.48, 0.5), (2.09, 0.45), (2.76, 0.4), (3.93, 0.3)],
            Self::Wood => &[(1.0, 1.0), (2.57, 0.3), (4.0, 0.25)],
            Self::Drum => &[(1.0, 1.0), (1.59, 0.5), (2.14, 0.35), (2.65, 0.2)],
            Self::Noise => &[],
        }
    }
}

impl Voice {
    /// A note `pitch` semitones above A4 that glides by `slide` while it is held for `held`
    /// seconds. It starts and ends at zero, so it cannot click.
    pub fn note(&self, pitch: i32, slide: f32, held: f32) -> Vec<f32> {
        let length = held + self.release;
        let times = || (0..(length / TICK) as usize).map(|index| index as f32 * TICK);
        let hertz = |time: f32| {
            // Vibrato grows as the note settles, as a player's does.
            let wobble = self.vibrato * (time * 2.0).min(1.0) * (time * VIBRATO_HERTZ * TAU).sin();
            440.0 * ((pitch as f32 + slide * (time / held).min(1.0) + wobble) / 12.0).exp2()
        };
        let course: Vec<f32> = times().map(hertz).collect();
        let mut samples =
            if self.wave == Wave::Noise { self.noise(&course) } else { self.tone(&course) };
        for (sample, time) in samples.iter_mut().zip(times()) {
            *sample *= ease(time / self.attack) * ease((length - time) / self.release);
        }
        samples
    }

    /// A sum of sines that follows `course`, the frequency at each sample.
    fn tone(&self, course: &[f32]) -> Vec<f32> {
        let mut samples = vec![0.0; course.len()];
        let top = course.iter().copied().fold(0.0, f32::max);
        for &(ratio, level) in self.wave.partials().iter().filter(|p| p.0 * top < HIGHEST) {
            let mut level = level / (top * ratio / self.cutoff).powi(2).hypot(1.0);
            // High partials die first, which is what makes a note sound plucked or struck.
            let fade = self.fade().powf(ratio.powf(0.7));
            let mut phase = 0.0;
            for (sample, hertz) in samples.iter_mut().zip(course) {
                *sample += level * (phase * TAU).sin();
                phase = (phase + hertz * ratio * TICK).fract();
                level *= fade;
                if level < FADED * FADED {
                    break;
                }
            }
        }
        samples
    }

    /// White noise through a band-pass filter that follows `course`, and then a low-pass one.
    fn noise(&self, course: &[f32]) -> Vec<f32> {
        const DAMPING: f32 = 0.7;
        let (fade, smoothing) = (self.fade(), 1.0 - (-TAU * self.cutoff * TICK).exp());
        let (mut seed, mut level) = (0x9e37_79b9_u32, 1.0);
        let (mut band, mut low, mut smooth) = (0.0, 0.0, 0.0);
        let next = |hertz: &f32| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = seed.cast_signed() as f32 / i32::MAX as f32;
            // A trapezoidal state-variable filter, which stays stable however fast it sweeps.
            let tuning = (PI * hertz.min(HIGHEST) * TICK).tan();
            let passed = (band + tuning * (white - low)) / (1.0 + tuning * (tuning + DAMPING));
            band = 2.0 * passed - band;
            low += 2.0 * tuning * passed;
            // A low band is narrower, so it needs more gain to be as loud.
            smooth += smoothing * (passed / tuning.sqrt() - smooth);
            level *= fade;
            smooth * level
        };
        course.iter().map(next).collect()
    }

    /// What the level is multiplied by at each sample.
    fn fade(&self) -> f32 {
        self.decay.map_or(1.0, |decay| FADED.powf(TICK / decay))
    }
}

/// A smooth rise from 0 to 1.
fn ease(progress: f32) -> f32 {
    let x = progress.clamp(0.0, 1.0);
    x * x * (3.0 - 2.0 * x)
}
