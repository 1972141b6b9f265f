//! Finds a way through a stage of Windfall, by playing it under the real rules.
//!
//! | Part | Job |
//! |---|---|
//! | [`Solver`] | The search, which goes on by [`step`](Solver::step) and needs no thread or clock |
//! | [`Job`] | Solvers in the background, with [`Progress`], a time limit and a way to cancel |
//! | [`Aim`] | What a run must do besides winning |
//! | [`Finding`] | The run that wins, or else the one that got furthest |
#![deny(clippy::float_arithmetic)]

mod archive;
mod digest;
mod expedition;
mod finding;
mod guide;
mod job;
mod pilot;
mod probe;
mod route;
mod search;
mod sighting;
mod solver;
mod tree;

pub use finding::{Aim, Finding, Progress};
pub use job::Job;
pub use solver::Solver;
