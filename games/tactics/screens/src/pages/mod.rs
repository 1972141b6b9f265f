//! The menus of the game.

mod help;
mod maps;
mod preview;
mod saved;
mod setup;

pub use help::Help;
pub(crate) use maps::MapPicker;
pub use saved::SavedGames;
pub use setup::SetupPage;
