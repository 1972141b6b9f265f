//! The menus of the game.

mod help;
mod maps;
mod picker;
mod preview;
mod saved;
mod setup;

pub use help::Help;
pub(crate) use maps::MapPicker;
pub use picker::TeamPicker;
pub use preview::MapPreview;
pub use saved::SavedGames;
pub use setup::SetupPage;
