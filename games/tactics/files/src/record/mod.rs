//! Matches on record: replays, and saved matches that go on.

mod reading;
mod recorded_match;
mod recording;
mod soundness;
mod writing;

pub use recorded_match::RecordedMatch;
pub use recording::{Recording, RerunError, Step};
pub use soundness::check_layout;
pub use writing::Pieces;

/// The version of both `arena-replay` and `arena-match`, which differ only by the snapshot.
const VERSION: u32 = 1;
