//! The rules of Ladders: climb to the captive before the timer runs out.
//!
//! Classic and Arcade are one engine. A [`Setup`] holds the [`Screen`]s and the [`Mode`], and
//! [`Ladders`] is the state that moves on by a tick. Everything is in whole pixels, with y
//! downwards, on a field of [`WIDTH`] by [`HEIGHT`].
//!
//! ```
//! use arena_ladders_rules::{Ladders, Point, Setup};
//! use arena_run::Run;
//!
//! let script = "20 left\n40 up".parse()?;
//! let run = Run::<Ladders>::of_script(Setup::classic(), &script);
//! assert_eq!(run.state().stage.hero.at, Point::new(60, 320));
//! # Ok::<(), arena_run::ScriptError>(())
//! ```
#![deny(clippy::float_arithmetic)]

mod enemy;
mod event;
mod flaw;
mod game;
mod geometry;
mod ground;
mod hero;
mod parts;
mod screen;
mod setup;
mod stage;

pub use arena_sim::Seed;
pub use enemy::{Enemy, Gait};
pub use event::{Event, Mishap};
pub use game::{Ending, Ladders, Phase};
pub use geometry::{Circle, HEIGHT, Heading, Point, Rect, WIDTH};
pub use hero::{Hero, Pose, Stance};
pub use parts::{Girder, Ladder, Lift};
pub use screen::{Barrels, Patrol, Screen};
pub use setup::{Mode, Setup};
pub use stage::Stage;
