//! The deterministic core of the Arena engine.
//!
//! Nothing here reads a clock, a file or the system's randomness, so the same input gives the same
//! result on every machine.
//!
//! | Need | Take |
//! |---|---|
//! | Sixty ticks a second at any frame rate | [`Clock`] |
//! | Messages between objects, in order of arrival | [`EventQueue`] |
//! | Randomness that a replay can repeat | [`Seed`], [`Dice`] |
//! | Proof that two runs agree | [`Game`], [`rerun`], [`StateHash`] |
#![deny(clippy::float_arithmetic)]

mod clock;
mod dice;
mod digest;
mod game;
mod queue;

pub use clock::{Clock, TICKS_PER_SECOND};
pub use dice::{Dice, Seed};
pub use digest::{ParseDigestError, StateHash};
pub use game::{Divergence, Game, rerun};
pub use queue::EventQueue;
