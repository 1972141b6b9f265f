//! The map and campaign builders of Arena, the tactics game.
//!
//! | Part | Job |
//! |---|---|
//! | [`edit`] | What can be done to a map, with no drawing |
//! | [`MapWork`], [`CampaignWork`] | How each is undone, autosaved and saved |
//! | [`Obstacle`], [`Trial`] | Why a map cannot be played yet, and the match that tries it out |
//! | `bench` | The board, tools and panels with which both builders edit a map |
//! | [`MapBuilder`], [`CampaignBuilder`] | The two scenes |

mod bench;
mod campaign;
pub mod edit;
mod foreign;
mod forms;
mod gallery;
mod keys;
mod map_builder;
mod obstacle;
mod overview;
mod trial;
mod work;

use arena_screen::{Config, Language};

pub use campaign::CampaignBuilder;
pub use map_builder::MapBuilder;
pub use obstacle::Obstacle;
pub use trial::Trial;
pub use work::{CampaignWork, MapWork};

/// The builders' text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

macro_rules! sprites {
    ($($name:literal)*) => {
        [$((concat!("mapper/", $name), include_str!(concat!("../sprites/", $name, ".svg")))),*]
    };
}

/// Adds the builders' own sprites, keys and text to a program.
pub fn install(config: Config) -> Config {
    let sprites = sprites![
        "select" "eyedropper" "none" "half-turn" "left-right" "top-bottom" "four-way" "arrow"
    ];
    let config = config.sprites(sprites).controls("mapper", &keys::all());
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
