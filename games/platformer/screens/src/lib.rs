//! How a stage of Windfall looks and sounds in play. It holds no rules.
//!
//! | Part | Job |
//! |---|---|
//! | [`View`] | Draws and sounds a game, whether it is played or watched |
//! | [`Brush`] | Puts the game's art on any [`Batch`](arena_screen::Batch) |
//! | [`stage_name`] | What a stage is called in the player's language |

mod brush;
mod camera;
mod effects;
mod fades;
mod footing;
mod hud;
mod picture;
mod shapes;
mod sounds;
mod speech;
mod track;
mod view;

use arena_kit::{Config, Cx, Language};
use arena_platformer_rules::Stage;

pub use brush::Brush;
pub use view::View;

/// The text that is shown in play, in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

/// Adds the game's sprites, effects and text to a program that has [`arena_kit::install`].
pub fn install(config: Config) -> Config {
    let sprites = arena_platformer_art::sprites();
    let config = config.sprites(sprites).sounds(include_str!("../sounds/effects.toml"));
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}

/// What a stage is called in the player's language.
pub fn stage_name<'a>(cx: &Cx, stage: &'a Stage) -> &'a str {
    translated(cx, &stage.name, &stage.portuguese)
}

/// Either text stands in for the other if that is empty.
fn translated<'a>(cx: &Cx, english: &'a str, portuguese: &'a str) -> &'a str {
    let is_wanted = cx.text.language() == Language::Portuguese && !portuguese.is_empty();
    if is_wanted || english.is_empty() { portuguese } else { english }
}
