//! Computer players for Arena. A bot is given its side's view and nothing else.
//!
//! ```
//! use arena_hex::{Hex, Size};
//! use arena_tactics_bots::{Bot, Difficulty};
//! use arena_tactics_rules::{Id, Map, Match, Setup, Side, ready_teams};
//!
//! let mut map = Map::filled("Meadow", Size::new(20, 9)?, Id::new("open")?);
//! map.starts = vec![Hex::from_cell(1, 4), Hex::from_cell(18, 4)];
//! let teams = ready_teams().values().take(2).cloned();
//! let (mut game, _opening) = Match::new(Setup::free_for_all(map, teams, 7.into()))?;
//!
//! let mut bots = Side::ALL.map(|side| Bot::new(Difficulty::Normal, side, 1.into()));
//! while game.outcome().is_none() {
//!     let side = game.turn().side;
//!     let action = bots[side.index()].choose(game.view(side));
//!     game.act(side, &action)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `judge` says what things are worth, and `plan` chooses among them for one unit at a time.
//! `hard` plans for the whole team.
#![deny(clippy::float_arithmetic)]

mod bot;
mod difficulty;
mod duel;
mod goal;
mod hard;
mod judge;
mod loot;
mod march;
mod memory;
mod plan;
mod quest;
mod random;

pub use bot::{Bot, NODES_PER_FRAME};
pub use difficulty::{Difficulty, ParseDifficultyError};
pub use duel::{Duels, Finding, Matchup, Score};
pub use hard::Doctrine;
