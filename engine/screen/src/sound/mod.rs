//! Effects and tunes, synthesised from text recipes. `docs/sound.md` describes the format.

#[cfg(target_family = "wasm")]
mod browser;
mod clip;
#[cfg(target_os = "linux")]
mod linux;
mod mix;
mod orders;
mod pattern;
#[cfg(not(target_family = "wasm"))]
mod player;
mod recipe;
#[cfg(test)]
mod tests;
mod voice;

use std::{collections::BTreeMap, sync::Arc};

use arena_documents::{Error, Source};

#[cfg(target_family = "wasm")]
use browser::Speaker;
use clip::Clip;
use orders::{Order, Volumes};
#[cfg(not(target_family = "wasm"))]
use player::Speaker;
use recipe::Kind;

/// Samples a second.
const RATE: u32 = 32_000;
/// A minute of a tune takes 15 MB. With two, going back to a menu makes nothing again.
const TUNES_KEPT: usize = 2;
const INTERFACE: &str = include_str!("../../sounds/interface.toml");

/// The program's sound. It always knows the effects `click` and `refuse` and the tune `menu`.
///
/// On a desktop nothing here waits: another thread opens the device and synthesises each recipe when it is
/// first played. Dropping this stops all sound.
pub struct Sound {
    clips: BTreeMap<String, Arc<Clip>>,
    /// The tunes whose samples are kept, the latest last.
    recent_tunes: Vec<String>,
    speaker: Option<Speaker>,
}

impl Sound {
    /// Plays on the default device, or silently if there is none.
    pub fn open() -> Self {
        Self { speaker: Speaker::open(), ..Self::silent() }
    }

    /// Knows its recipes, but plays nothing and never touches a device.
    pub fn silent() -> Self {
        let mut sound = Self { clips: BTreeMap::new(), recent_tunes: Vec::new(), speaker: None };
        sound.add_recipes(INTERFACE).expect("the built-in recipes are valid");
        sound
    }

    /// Plays an effect once. A name that is not an effect's does nothing.
    pub fn play(&mut self, name: &str) {
        if let Some(clip) = self.clip(name, Kind::Effect) {
            self.send(Order::Effect(clip));
        }
    }

    /// Loops a tune, crossfading from the one before. The tune that is already playing carries
    /// on, and a name that is not a tune's does nothing.
    pub fn play_tune(&mut self, name: &str) {
        if let Some(clip) = self.clip(name, Kind::Tune) {
            self.send(Order::Tune(clip));
            self.keep_only_recent_tunes(name);
        }
    }

    /// Sets the volumes, from 0 (off) to 1 (as at the start), on a scale that follows the ear.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.send(Order::Volumes(Volumes { music, effects }));
    }

    /// Adds the recipes of an `arena-sounds` document, replacing any of the same names.
    /// After an error, none is added.
    pub fn add_recipes(&mut self, toml_text: &str) -> Result<(), Error> {
        for (name, recipe) in recipe::read(&Source::new("sound recipes", toml_text))? {
            // Keeping an unchanged clip keeps its samples, and its place if it is playing.
            if self.clips.get(&name).is_none_or(|clip| *clip.recipe() != recipe) {
                self.clips.insert(name, Arc::new(Clip::new(recipe)));
            }
        }
        Ok(())
    }

    /// Whether an effect or a tune has this name.
    pub fn has(&self, name: &str) -> bool {
        self.clips.contains_key(name)
    }

    fn clip(&self, name: &str, kind: Kind) -> Option<Arc<Clip>> {
        self.clips.get(name).filter(|clip| clip.recipe().kind == kind).cloned()
    }

    fn keep_only_recent_tunes(&mut self, latest: &str) {
        self.recent_tunes.retain(|name| name != latest);
        self.recent_tunes.push(latest.to_owned());
        if self.recent_tunes.len() > TUNES_KEPT
            && let Some(clip) = self.clips.get_mut(&self.recent_tunes.remove(0))
        {
            *clip = Arc::new(Clip::new(clip.recipe().clone()));
        }
    }

    fn send(&mut self, order: Order) {
        if let Some(speaker) = &mut self.speaker {
            speaker.send(order);
        }
    }
}
