//! The equipment builder of Arena, the tactics game.
//!
//! | Part | Job |
//! |---|---|
//! | [`edit`] | Every change to an item, with no drawing |
//! | `scene` | The [`Forge`]: a desk, and the three columns on it |
//! | `rack`, `smithy`, `bench` | The player's items; the item and its price; its properties |
//! | `bearer` | The figures of a hero who wears the item |
//! | `trial` | "Try it": duels against a built-in item |
//! | `labels` | The words and icons of edits, charges and refusals |

mod bearer;
mod bench;
pub mod edit;
mod labels;
mod piece;
mod rack;
mod scene;
mod smithy;
mod trial;

use arena_screen::{Config, Language};

pub use piece::Piece;
pub use scene::Forge;

/// The forge's text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

macro_rules! sprites {
    ($($name:literal),*) => {
        [$((concat!("forge/", $name), include_str!(concat!("../sprites/", $name, ".svg")))),*]
    };
}

/// Adds the forge's text and pictures to a program.
pub fn install(config: Config) -> Config {
    let config = config.sprites(sprites!("smithy", "hex", "line", "arc", "area", "cone"));
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
