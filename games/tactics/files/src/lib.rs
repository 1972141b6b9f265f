//! The files of Arena, the tactics game: what players make and keep, and the receipts that
//! their characters earn.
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

mod blame;
mod campaign;
mod catalogue;
mod experience;
mod generator;
mod hero;
mod import;
mod item;
mod journey;
mod legend;
mod map;
mod payment;
mod player;
mod profile;
mod record;
mod roster;
mod shelf;
mod stored;
mod survey;
mod team;
mod tiled;
mod trust;
pub mod wesnoth;

pub use campaign::{Campaign, Chapter, built_in_campaign};
pub use catalogue::{built_in_maps, find_map, find_source};
pub use experience::{Audit, Fate, Receipt, Seal, Signer, Void};
pub use generator::{GenerateError, generate};
pub use hero::{Hero, fresh_id};
pub use import::{Import, Warning, import_map};
pub use item::{item_text, parse_item, parse_unchecked_item};
pub use journey::{Aftermath, Companion, Hindrance, Journey, Spoil};
pub use legend::{LEGEND, terrain_at};
pub use map::{load_map, map_text, parse_map, parse_unchecked_map, save_map, unchecked_map_text};
pub use payment::{enlist, pay};
pub use player::Player;
pub use profile::{Arrival, Inventory, KeyFate, Merger, Profile};
pub use record::{Pieces, RecordedMatch, Recording, RerunError, Step, check_layout};
pub use roster::{Lineup, Member, Pick, Roster};
pub use shelf::{Filed, Shelf};
pub use stored::Stored;
pub use survey::{Finding, Severity, Survey};
pub use team::Muster;
pub use trust::Trust;

use arena_documents::{Error, Source};

/// An error about something that has no text to point into.
fn error_about(name: &str, cause: impl std::fmt::Display) -> Error {
    Source::new(name, "").error(cause)
}

/// Bytes from the operating system that nobody can guess.
fn random<const COUNT: usize>() -> Result<[u8; COUNT], Error> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|why| error_about("the system's randomness", why))?;
    Ok(bytes)
}
