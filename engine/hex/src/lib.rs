//! Hex geometry in integers.
//!
//! Hexes are flat-topped and named by doubled coordinates: x grows to the right, y downwards, and
//! the two always have the same parity.
//!
//! ```
//! use arena_hex::{Board, FieldOfView, Hex, Size, WALL};
//!
//! let [eye, wall, beyond] = [0, 1, 2].map(|row| Hex::from_cell(0, row));
//! let mut blocking = Board::filled(Size::new(8, 8)?, 0);
//! blocking.set(wall, WALL);
//!
//! let mut sight = FieldOfView::default();
//! sight.look(eye, 5, |hex| blocking.blocking(hex));
//! assert!(sight.visible().any(|(hex, _)| hex == wall));
//! assert!(sight.visible().all(|(hex, _)| hex != beyond));
//! # Ok::<(), arena_hex::SizeError>(())
//! ```
//!
//! [`FieldOfView`], [`Reach`] and [`Pathfinder`] keep their buffers, so a query made with one that
//! has been used before allocates nothing.
#![deny(clippy::float_arithmetic)]

mod board;
mod direction;
mod frontier;
mod hex;
mod path;
mod reach;
mod sextants;
mod trace;
mod vision;

pub use board::{Board, Size, SizeError};
pub use direction::{Bearing, Direction};
pub use hex::{Hex, ParseHexError};
pub use path::Pathfinder;
pub use reach::Reach;
pub use sextants::MAX_RADIUS;
pub use trace::{Passage, Trace, WALL, obstruction, trace};
pub use vision::FieldOfView;
