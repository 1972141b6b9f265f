//! Opening the window, and what the games share in it.

mod builders;
mod menu;
#[cfg(target_family = "wasm")]
mod stored_files;
#[cfg(test)]
mod stories;

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use arena_documents::Source;
use arena_ladders_rules::{Ladders, Mode};
use arena_platformer_menus::Arrival;
use arena_platformer_rules::Game;
use arena_run::{Rules, game_of};
use arena_screen::{Config, Language};
use arena_tactics_files::Recording;
use arena_tactics_rules::Map;
use arena_tactics_screens::Online;

pub use builders::Blueprint;
use menu::MainMenu;

pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../../messages/en.ftl")),
    (Language::Portuguese, include_str!("../../messages/pt-BR.ftl")),
];

/// What the window shows first. The menu waits beneath it.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has no command line"))]
pub enum Start {
    /// The main menu.
    Menu,
    /// A battle against a bot, on this map if one is given.
    Tactics(Option<Arc<Map>>),
    /// A replay.
    Replay(Box<Recording>),
    /// The online room that a link leads to.
    Join(String),
    /// The builder for a file.
    Edit(Blueprint),
    /// A game of Ladders.
    Ladders(Mode),
    /// A replay of one.
    LaddersReplay(Box<arena_run::Replay<Ladders>>),
    /// A stage, a world or a replay of Windfall, or else its adventure.
    Windfall(Option<Arrival>),
}

impl Start {
    /// Whatever is not a replay of another game is left to tactics, which says best what it is instead.
    pub fn watching(source: &Source) -> Result<Self, arena_documents::Error> {
        Ok(match game_of(source).as_deref() {
            Ok(Ladders::NAME) => Self::LaddersReplay(arena_run::Replay::parse(source)?.into()),
            Ok(Game::NAME) => {
                Self::Windfall(Some(Arrival::Replay(arena_run::Replay::parse(source)?.into())))
            }
            _ => Self::Replay(Recording::parse(source)?.into()),
        })
    }
}

/// Runs the window until it is closed.
pub fn open(start: Start) -> Result<(), Box<dyn Error>> {
    let home = arena_documents::home()?;
    Ok(arena_screen::run(config(&home), MainMenu::new(Online::new(&home), start))?)
}

pub fn config(home: &Path) -> Config {
    let config = Config::new("Arena", home)
        .icon(include_str!("../../art/window-icon.svg"))
        .backdrop(include_str!("../../art/backdrop.svg"))
        .sprites([("logo", include_str!("../../art/logo.svg"))]);
    let config =
        MESSAGES.into_iter().fold(config, |it, (language, text)| it.messages(language, text));
    let parts = [
        arena_tactics_screens::install,
        arena_tactics_forge::install,
        arena_tactics_heroes::install,
        arena_tactics_mapper::install,
        arena_tactics_campaign::install,
        arena_kit::install,
        arena_ladders_screens::install,
        arena_platformer_screens::install,
        arena_platformer_editor::install,
        arena_platformer_menus::install,
    ];
    parts.into_iter().fold(config, |config, install| install(config))
}
