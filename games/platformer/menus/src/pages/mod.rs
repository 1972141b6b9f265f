//! The menus.

mod game_over;
mod ghost_switch;
mod help;
pub(crate) mod hill;
mod map;
mod results;
mod slots;
mod title;

pub(crate) use game_over::GameOver;
pub use map::WorldMap;
pub use results::Results;
pub use title::Title;
