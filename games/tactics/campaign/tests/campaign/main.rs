//! Campaigns, played by clicks.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod journeys;
mod player;
mod text;
mod troubles;
