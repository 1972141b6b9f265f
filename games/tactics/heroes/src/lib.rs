//! The roster and the character builder of Arena, the tactics game.
//!
//! | Part | Job |
//! |---|---|
//! | [`Edit`], [`Work`] | All that can be done to a hero, with no drawing |
//! | [`CharacterBuilder`] | Offers those edits, and previews each before it is made |
//! | [`RosterPage`] | The player's heroes, their battles, their teams and the whole profile |

mod builder;
mod edit;
mod newcomer;
mod paint;
mod roster;
mod trial;
mod work;

use arena_screen::{Config, Language};

pub use builder::CharacterBuilder;
pub use edit::{Edit, Hitch, Slot, Trait, Ware};
pub use roster::RosterPage;
pub use work::Work;

/// Its text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

/// Adds the text of the roster and the character builder to a program.
pub fn install(config: Config) -> Config {
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
