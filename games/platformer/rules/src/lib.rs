//! The rules of Windfall, the platformer.
//!
//! | Part | Job |
//! |---|---|
//! | [`Stage`] | What a maker draws: sections of tiles, ramps, entrances and elements |
//! | [`KINDS`] | The table of elements: each [`Kind`] with its typed arguments and its constructor |
//! | [`Level`] | A stage that has been checked and indexed. It never changes |
//! | [`Game`] | All that does change: the [`Hero`], and an [`Actor`] for each element that is awake |
#![deny(clippy::float_arithmetic)]

mod actor;
mod args;
mod behaviours;
mod event;
mod game;
mod hero;
mod inventory;
mod kind;
mod kinds;
mod level;
mod memory;
mod stage;
mod world;

pub use actor::{Actor, Pose, Touch};
pub use args::{Args, Form, Spec, Value};
pub use event::{Blow, Event};
pub use game::{Game, Phase, Setup, Tally};
pub use hero::{Hero, HeroKind, Stance};
pub use inventory::{Inventory, Item, KEY_COLOURS};
pub use kind::{Group, Kind};
pub use kinds::{KINDS, SPAWNED};
pub use level::{BoxIndex, Level};
pub use memory::{Marks, Memory, Switches};
pub use stage::*;
