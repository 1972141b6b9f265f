//! The equipment builder of Arena, the tactics game.

mod piece;

use std::path::PathBuf;

use arena_documents::Draft;
use arena_screen::{Config, Cx, Desk, Scene};
use arena_tactics_rules::{Content, Item};

pub use piece::Piece;

/// Adds the forge's text and pictures to a program.
pub fn install(config: Config) -> Config {
    config
}

/// The equipment builder. By default it starts on a new sword.
#[derive(Default)]
pub struct Forge {
    to_open: Option<PathBuf>,
    desk: Option<Desk<Piece>>,
}

impl Forge {
    /// Starts on an item's file.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { to_open: Some(path.into()), desk: None }
    }
}

impl Scene for Forge {
    fn show(&mut self, ui: &mut egui::Ui, cx: &mut Cx) {
        let desk = self.desk.get_or_insert_with(|| {
            let sword = Content::built_in().items["short-sword"].clone();
            Desk::new(Draft::new(cx.home(), Piece(Item { name: Some("Sword".into()), ..sword })))
        });
        if let Some(path) = self.to_open.take() {
            desk.open(&path, cx);
        }
        desk.show(ui, cx, |_, _, _| {});
    }
}
