//! Everything of Windfall that is round a stage.
//!
//! | Part | Job |
//! |---|---|
//! | [`progress`] | How far an adventure has got, and what wins and deaths do to it |
//! | [`saves`] | The files of slots and ghosts |
//! | [`Title`], [`WorldMap`], [`Story`], [`Attempt`], [`Results`], [`Credits`] | The scenes, in the order in which they are met |
//! | [`Outing`], [`Arrival`] | Stages, worlds and replays outside any slot |
//! | [`MyStages`] | The shelf of those that the player has made or been sent |

mod arrival;
mod pages;
mod paint;
mod play;
pub mod progress;
pub mod saves;
mod set;
mod shelf;
mod story;
mod words;

use arena_kit::{Config, Language};
use include_dir::{Dir, include_dir};

pub use arrival::Arrival;
pub use pages::{Results, Title, WorldMap};
pub use play::{Attempt, Outing};
pub use shelf::MyStages;
pub use story::{Credits, Story};

/// The menus' text in each language, and then the story's and the shelf's.
pub const MESSAGES: [(Language, &str); 6] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
    (Language::English, include_str!("../messages/story-en.ftl")),
    (Language::Portuguese, include_str!("../messages/story-pt-BR.ftl")),
    (Language::English, include_str!("../messages/shelf-en.ftl")),
    (Language::Portuguese, include_str!("../messages/shelf-pt-BR.ftl")),
];

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/sprites");

/// The name and the SVG text of each of the menus' own sprites.
pub fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SPRITES.dirs().flat_map(Dir::files);
    files.filter_map(|it| it.path().to_str()?.strip_suffix(".svg").zip(it.contents_utf8()))
}

/// Adds the menus' sprites, text and tunes to a program that has [`arena_kit::install`] and those
/// of the game's screens and editor.
pub fn install(config: Config) -> Config {
    let config = config.sprites(sprites()).sounds(include_str!("../sounds/tunes.toml"));
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}
