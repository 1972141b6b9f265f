//! The menus of the game.

mod help;
mod preview;
mod saved;
mod setup;

pub use help::Help;
pub use saved::SavedGames;
pub use setup::SetupPage;
