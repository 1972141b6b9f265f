//! Opening the window.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use arena_kit::Watch;
use arena_ladders_rules::{Ladders, Mode};
use arena_ladders_screens::Cabinet;
use arena_screen::{Config, Language};
use arena_tactics_files::Recording;
use arena_tactics_rooms::Link;
use arena_tactics_rules::Map;
use arena_tactics_screens::{Battle, Online, Replay};

use crate::builders::Blueprint;
use crate::menu::{MainMenu, Shortcut};

pub const MESSAGES: [(Language, &str); 2] = [
    (Language::English, include_str!("../messages/en.ftl")),
    (Language::Portuguese, include_str!("../messages/pt-BR.ftl")),
];

/// What the window shows first.
pub enum Start {
    /// The main menu.
    Menu,
    /// A battle against a bot, on this map if one is given.
    Tactics(Option<Arc<Map>>),
    /// A replay.
    Replay(Box<Recording>),
    /// An online room.
    Join(Link),
    /// The builder for a file.
    Edit(Blueprint),
    /// A game of Ladders.
    Ladders(Mode),
    /// A replay of one.
    LaddersReplay(Box<arena_run::Replay<Ladders>>),
}

/// Runs the window until it is closed.
pub fn open(start: Start) -> Result<(), Box<dyn Error>> {
    let home = arena_documents::home()?;
    let shortcut = match start {
        Start::Menu => None,
        Start::Edit(blueprint) => Some(Shortcut::Edit(blueprint)),
        Start::Ladders(mode) => Some(Shortcut::Ladders(mode)),
        Start::LaddersReplay(replay) => {
            Some(Shortcut::LaddersReplay(Watch::new(Cabinet::default(), *replay).into()))
        }
        Start::Join(link) => Some(Shortcut::Join(link)),
        Start::Tactics(map) => Some(Shortcut::Battle(Battle::quick(map, &home)?.into())),
        Start::Replay(record) => Some(Shortcut::Replay(Replay::new(*record).into())),
    };
    Ok(arena_screen::run(config(&home), MainMenu::new(Online::new(&home), shortcut))?)
}

pub fn config(home: &Path) -> Config {
    let config = Config::new("Arena", home)
        .icon(include_str!("../art/window-icon.svg"))
        .backdrop(include_str!("../art/backdrop.svg"))
        .sprites([("logo", include_str!("../art/logo.svg"))]);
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
    ];
    parts.into_iter().fold(config, |config, install| install(config))
}
