//! All that a real-time game needs of the Arena engine, in one dependency.
//!
//! A game implements [`Rules`] and [`Screen`]. [`launch`] then gives it a window, a fixed loop, keys
//! that can be rebound, pause, rewind and replays. `docs/tutorial.md` starts from an empty folder.
//!
//! ```no_run
#![doc = include_str!("../examples/ball.rs")]
//! ```
//!
//! | Need | Take |
//! |---|---|
//! | A whole program | [`launch`] |
//! | The game as one scene among others | [`Play`], [`Watch`], [`install`] |
//! | Drawing | [`Canvas`], [`Moment`], [`Sprite`], [`palette`] |
//! | Messages between objects | [`EventQueue`] |
//! | Randomness that a replay can repeat | [`Seed`] |
//! | Tests with no window | [`Run`], [`Script`], [`Replay`], [`check_determinism`] |
//! | Anything else | [`screen`], [`documents`], [`egui`] |

mod canvas;
pub mod keys;
mod looks;
mod play;
mod program;
mod reel;
mod signs;
mod watch;

pub use arena_run::*;
pub use arena_screen::{Config, Control, Cx, Language, Pad, Scene, Sprite, palette};
pub use arena_sim::{Dice, EventQueue, Seed, StateHash, TICKS_PER_SECOND};
pub use {arena_documents as documents, arena_screen as screen, egui};

pub use canvas::Canvas;
pub use looks::{Ghost, Moment, Screen};
pub use play::{Play, save_replay};
pub use program::{install, launch};
pub use watch::Watch;

/// Ticks as minutes and seconds.
///
/// ```
/// assert_eq!(arena_kit::clock_face(65 * 60 + 59), "1:05");
/// ```
pub fn clock_face(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Embeds `FOLDER/NAME.svg` for each name, for [`Config::sprites`]. The folder is relative to the
/// source file.
///
/// ```
/// let [(name, svg)] = arena_kit::sprites!("../sprites", ["kit/play"]);
/// assert!(name == "kit/play" && svg.starts_with("<svg"));
/// ```
#[macro_export]
macro_rules! sprites {
    ($folder:literal, [$($name:literal),* $(,)?]) => {
        [$(($name, include_str!(concat!($folder, "/", $name, ".svg")))),*]
    };
}
