//! Playing over a network: hosting, joining, the lobby, and a battle whose match is on a server.

mod chat;
mod hosting;
mod keepsake;
mod links;
mod lobby;
mod matches;
#[cfg_attr(target_family = "wasm", path = "no_server.rs")]
mod own_server;
mod page;
mod purse;
mod remote;
mod room;
mod sidebar;
mod tickets;
mod waker;

pub use hosting::{Online, QuitWarning};
pub use page::OnlinePage;
pub use room::RoomScene;
