//! The stage editor of Windfall.
//!
//! | Part | Job |
//! |---|---|
//! | [`edit`] | What can be done to a stage, with no drawing |
//! | [`Work`] | How a stage and its proof are undone, autosaved and saved |
//! | [`Problem`], [`jumps`] | What is wrong with it, and how far the hero can jump in it |
//! | `bench` | The canvas, tools and panels |
//! | [`Editor`], [`Trial`] | The scene, and the play-test above it |

mod bench;
pub mod edit;
mod editor;
mod foreign;
pub mod jumps;
mod keys;
mod problem;
mod trial;
mod words;
mod work;

use arena_screen::{Config, Language};

pub use editor::Editor;
pub use foreign::note_in_words;
pub use problem::Problem;
pub use trial::Trial;
pub use work::Work;

/// The editor's text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

macro_rules! icons {
    ($($name:literal)*) => {
        [$((concat!("windfall-edit/", $name), include_str!(concat!("../sprites/", $name, ".svg")))),*]
    };
}

/// Adds the editor's icons, keys and text to a program that has
/// [`arena_platformer_screens::install`].
pub fn install(config: Config) -> Config {
    let icons = icons![
        "air" "arc" "arrow" "brush" "close" "copy" "cut" "dark" "decor" "delete" "entrance" "erase"
        "fill" "fine" "fit" "flaw" "grid" "ground" "hand" "link" "new" "paste" "pick" "play" "plus"
        "proof" "rain" "rectangle" "section" "select" "solve" "stage" "start" "try" "warning"
    ];
    let config = config.sprites(icons).controls("windfall-edit", &keys::all());
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
