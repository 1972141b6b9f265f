//! The files of Arena, the tactics game: maps, teams, characters, replays and saved matches.
//!
//! ```
//! use arena_documents::Source;
//! use arena_tactics_files::{Player, RecordedMatch, Recording, find_map};
//! use arena_tactics_rules::{Action, Setup, Side, ready_teams};
//!
//! let teams = ready_teams().values().take(2).cloned();
//! let setup = Setup::free_for_all(find_map("greenford".as_ref())?, teams, 7.into());
//! let mut played = RecordedMatch::start(setup, vec![Player::Human; 2])?;
//! played.act(Side::ALL[0], &Action::End)?;
//!
//! let replay = Recording::parse(&Source::new("replay", played.recording().text()?))?;
//! assert_eq!(replay.steps()[0].action, Action::End);
//! replay.rerun()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod legend;
mod map;
mod player;
mod record;
mod stored;
mod team;
pub mod wesnoth;

pub use catalogue::{built_in_maps, find_map};
pub use legend::{LEGEND, terrain_at};
pub use map::{load_map, map_text, parse_map, save_map};
pub use player::Player;
pub use record::{Pieces, RecordedMatch, Recording, RerunError, Step, check_layout};
pub use stored::Stored;
pub use team::{load_team, parse_team, team_text};

use arena_documents::{Error, Source};

/// An error about something that has no text to point into.
fn error_about(name: &str, cause: impl std::fmt::Display) -> Error {
    Source::new(name, "").error(cause)
}
