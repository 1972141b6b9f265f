//! The screens of Arena, the tactics game. They hold no rules: all that they show comes from a
//! [`View`](arena_tactics_rules::View), and all that they do is an action.
//!
//! | Part | Job |
//! |---|---|
//! | [`board`] | Draws terrain, fog, figures and markings |
//! | `theatre` | Plays events on the board, one after another |
//! | [`hud`] | Panels, portraits and forms |
//! | [`words`] | Names and descriptions, in the player's language |
//! | `battle` | Turns clicks and keys into actions, and runs a match on this machine |
//! | `online` | Hosting, joining, the lobby, and a battle whose match is on a server |
//! | `pages` | Menus: set-up, saved games and help |

#[macro_use]
extern crate arena_screen;

pub use arena_screen::say;

mod battle;
pub mod board;
pub mod hud;
mod keys;
mod online;
mod pages;
mod replay;
mod store;
mod theatre;
pub mod words;

use arena_screen::{Config, Language};

pub use battle::{Battle, Occasion, Settle};
pub use online::{Online, OnlinePage, QuitWarning, RoomScene};
pub use pages::{Help, MapPreview, SavedGames, SetupPage, TeamPicker};
pub use replay::Replay;
pub use store::latest_save;

/// The game's text in each language.
pub const MESSAGES: [(Language, &str); 6] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::English, include_str!("../messages/content.en.ftl")),
    (Language::English, include_str!("../messages/online.en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
    (Language::Portuguese, include_str!("../messages/online.pt-BR.ftl")),
    (Language::Portuguese, include_str!("../messages/content.pt-BR.ftl")),
];

/// Adds the game's sprites, sounds, keys and text to a program.
pub fn install(config: Config) -> Config {
    let config = config
        .sprites(arena_tactics_art::sprites())
        .sounds(include_str!("../sounds/battle.toml"))
        .controls("battle", &keys::battle());
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
