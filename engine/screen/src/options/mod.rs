//! The player's preferences.

mod fields;
mod keeper;
mod keys_tab;
mod scene;

use arena_documents::Document;
use serde::{Deserialize, Serialize};

pub(crate) use keeper::Keeper;
pub use scene::OptionsScene;

use crate::{Language, input::Bindings};

/// The player's preferences, kept as `options.toml` in the home folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// From 0 to 100.
    #[serde(deserialize_with = "fields::percent::<0, 100, _>")]
    pub music_volume: u8,
    /// From 0 to 100.
    #[serde(deserialize_with = "fields::percent::<0, 100, _>")]
    pub effects_volume: u8,
    /// Whether the window fills the display.
    pub full_screen: bool,
    /// The size of everything, from 80 to 120 per cent.
    #[serde(deserialize_with = "fields::percent::<80, 120, _>")]
    pub interface_scale: u8,
    /// How fast a game plays the animations that the player waits for.
    pub animation_speed: AnimationSpeed,
    /// Whether [`Camera::shake`](crate::Camera::shake) does anything.
    pub screen_shake: bool,
    /// Whether a game shows advice for newcomers.
    pub hints: bool,
    #[serde(with = "fields::keys", skip_serializing_if = "Bindings::is_empty")]
    pub(crate) keys: Bindings,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            music_volume: 70,
            effects_volume: 100,
            full_screen: false,
            interface_scale: 100,
            animation_speed: AnimationSpeed::Normal,
            screen_shake: true,
            hints: true,
            keys: Bindings::new(),
        }
    }
}

impl Document for Options {
    const KIND: &'static str = "options";
    const VERSION: u32 = 1;
}

/// How fast a game plays the animations that the player waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnimationSpeed {
    /// As designed.
    #[serde(alias = "Normal")]
    Normal,
    /// Twice as fast.
    #[serde(alias = "Fast")]
    Fast,
    /// Four times as fast.
    #[serde(alias = "Fastest")]
    Fastest,
}

impl AnimationSpeed {
    /// How many steps an animation takes each tick.
    pub fn factor(self) -> u32 {
        match self {
            Self::Normal => 1,
            Self::Fast => 2,
            Self::Fastest => 4,
        }
    }
}
