//! The screens of Ladders, the arcade game. They hold no rules.
//!
//! | Part | Job |
//! |---|---|
//! | [`Cabinet`] | Draws and sounds a game, whether it is played or watched |
//! | [`scores`] | Keeps runs as replays, and ranks them |
//! | [`Title`], [`ScoresPage`] | The menus |

mod cabinet;
mod game;
mod pages;
mod picture;
pub mod scores;

use arena_kit::{Config, Control, Cx, Language};
use arena_ladders_rules::Mode;
use arena_screen::Pad;
use egui::Key;
use include_dir::{Dir, include_dir};

pub use cabinet::Cabinet;
pub use pages::{ScoresPage, Title};

/// Switches between the art and the hit boxes.
pub const BOXES: Control = Control::new("ladders-boxes", &[Key::B]).on_pad(&[Pad::North]);

/// The game's text in each language.
pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/sprites");

/// The name and the SVG text of every sprite.
pub fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = SPRITES.dirs().flat_map(Dir::files);
    files.filter_map(|it| it.path().to_str()?.strip_suffix(".svg").zip(it.contents_utf8()))
}

/// Adds the game's sprites, sounds, key and text to a program that has [`arena_kit::install`].
pub fn install(config: Config) -> Config {
    let config = config
        .sprites(sprites())
        .sounds(include_str!("../sounds/ladders.toml"))
        .controls(arena_kit::keys::GROUP, &[BOXES]);
    MESSAGES.into_iter().fold(config, |config, (language, text)| config.messages(language, text))
}

/// What a mode is called in files and in the ids of messages.
fn mode_word(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "classic",
        Mode::Arcade => "arcade",
    }
}

fn mode_name(cx: &Cx, mode: Mode) -> String {
    cx.text.get(&format!("ladders-{}", mode_word(mode)))
}
