//! A recipe and, once they are needed, its samples.

use std::sync::OnceLock;

use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::{RATE, mix, recipe::Recipe};

pub struct Clip {
    recipe: Recipe,
    samples: OnceLock<StaticSoundData>,
    #[cfg(not(target_family = "wasm"))]
    background: std::sync::Once,
}

impl Clip {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            samples: OnceLock::new(),
            #[cfg(not(target_family = "wasm"))]
            background: std::sync::Once::new(),
        }
    }

    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The samples, which the first call has to wait for.
    pub fn samples(&self) -> &StaticSoundData {
        self.samples.get_or_init(|| StaticSoundData {
            sample_rate: RATE,
            frames: mix::render(&self.recipe).into(),
            settings: StaticSoundSettings::default(),
            slice: None,
        })
    }

    /// The samples if they are ready. The first call sets another thread to make them.
    #[cfg(not(target_family = "wasm"))]
    pub fn poll(self: &std::sync::Arc<Self>) -> Option<&StaticSoundData> {
        self.background.call_once(|| {
            let clip = self.clone();
            // If no thread can start, the clip stays silent.
            let _ = std::thread::Builder::new().name("synthesis".into()).spawn(move || {
                clip.samples();
            });
        });
        self.samples.get()
    }
}
