//! Sound by Web Audio. It is handed whole clips and mixes them itself, so a slow frame makes no gap.

use std::sync::Arc;

use arena_system::time::Instant;
use wasm_bindgen::prelude::*;

use super::RATE;
use super::clip::Clip;
use super::orders::{CROSSFADE, Order, Variety, amplitude};

#[wasm_bindgen(module = "/src/sound/browser.js")]
extern "C" {
    type Mixer;

    #[wasm_bindgen(constructor, catch)]
    fn new(rate: u32, crossfade_seconds: f32) -> Result<Mixer, JsValue>;
    #[wasm_bindgen(method, js_name = setVolumes)]
    fn set_volumes(this: &Mixer, music: f32, effects: f32);
    #[wasm_bindgen(method, js_name = playEffect)]
    fn play_effect(this: &Mixer, samples: JsValue, semitones: f32);
    #[wasm_bindgen(method, js_name = playTune)]
    fn play_tune(this: &Mixer, samples: JsValue);
}

pub struct Speaker {
    mixer: Mixer,
    variety: Variety,
    tune: Option<Arc<Clip>>,
}

impl Speaker {
    pub fn open() -> Option<Self> {
        let mixer = Mixer::new(RATE, CROSSFADE.as_secs_f32()).ok()?;
        Some(Self { mixer, variety: Variety::default(), tune: None })
    }

    pub fn send(&mut self, order: Order) {
        match order {
            Order::Effect(clip) => {
                if let Some(stray) = self.variety.stray(&clip, Instant::now()) {
                    self.mixer.play_effect(when_needed(clip), stray);
                }
            }
            Order::Tune(clip) if self.tune.as_ref().is_some_and(|it| Arc::ptr_eq(it, &clip)) => {}
            Order::Tune(clip) => self.mixer.play_tune(when_needed(self.tune.insert(clip).clone())),
            Order::Volumes(it) => {
                self.mixer.set_volumes(amplitude(it.music), amplitude(it.effects))
            }
        }
    }
}

/// A function that gives all the left samples and then all the right. Synthesis holds up the page,
/// so it waits until there is someone to hear.
fn when_needed(clip: Arc<Clip>) -> JsValue {
    let samples = move || {
        let frames = clip.samples().frames.iter();
        Vec::from_iter(frames.clone().map(|it| it.left).chain(frames.map(|it| it.right)))
    };
    Closure::<dyn Fn() -> Vec<f32>>::new(samples).into_js_value()
}
