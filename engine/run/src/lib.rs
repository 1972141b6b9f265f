//! Real-time games as pure rules.
//!
//! A game implements [`Rules`]: a small state that moves on by one tick, given the buttons that are
//! held. Everything else here follows from that, and needs no window.
//!
//! ```
//! use arena_run::{Buttons, Replay, Rules, Run, Script, check_determinism};
//!
//! #[derive(Clone, serde::Serialize, serde::Deserialize)]
//! struct Race {
//!     metres: i32,
//! }
//!
//! impl Rules for Race {
//!     const NAME: &str = "race";
//!     type Setup = i32; // The length of the track.
//!     type Event = ();
//!
//!     fn start(length: &i32) -> Self {
//!         Race { metres: -length }
//!     }
//!
//!     fn tick(&mut self, _: &i32, held: Buttons, _: &mut Vec<()>) {
//!         self.metres += held.horizontal();
//!     }
//!
//!     fn outcome(&self) -> Option<&'static str> {
//!         (self.metres >= 0).then_some("won")
//!     }
//! }
//!
//! let script: Script = "10 left\n500 right".parse()?;
//! let mut run = Run::<Race>::of_script(100, &script);
//! assert_eq!((run.ticks(), run.state().outcome()), (120, Some("won")));
//!
//! check_determinism::<Race>(&100, &script)?;
//! Replay::of(&run).rerun()?;
//! run.rewind_to(10);
//! assert_eq!(run.state().metres, -110);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![deny(clippy::float_arithmetic)]

mod buttons;
mod determinism;
mod replay;
mod rules;
mod run;
mod script;
mod trail;

pub use buttons::{Button, Buttons};
pub use determinism::{Drift, check_determinism};
pub use replay::{Replay, RerunError, game_of};
pub use rules::Rules;
pub use run::Run;
pub use script::{Script, ScriptError};
pub use trail::{Spot, Trail};
