//! Finding state that a replay would not repeat.

use arena_sim::StateHash;

use crate::{Rules, Script};

/// Two goes at one script have parted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the game is not deterministic: two runs differ after {ticks} ticks; look for a clock, ambient \
     randomness, a HashMap, or state that is not serialised"
)]
pub struct Drift {
    /// The ticks after which they first differed.
    pub ticks: u32,
}

/// Plays a script twice, side by side, with one of the two saved and loaded before every tick, and
/// checks that they never differ.
///
/// ```
#[doc = include_str!("race.rs.txt")]
/// arena_run::check_determinism::<Race>(&100, &"10 left\n500 right".parse()?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_determinism<R: Rules>(setup: &R::Setup, script: &Script) -> Result<(), Drift> {
    let (mut straight, mut reloaded) = (R::start(setup), R::start(setup));
    let mut buttons = script.buttons();
    for ticks in 0.. {
        let saved = postcard::to_allocvec(&reloaded).ok();
        reloaded = saved.and_then(|it| postcard::from_bytes(&it).ok()).ok_or(Drift { ticks })?;
        if StateHash::of(&straight) != StateHash::of(&reloaded) {
            return Err(Drift { ticks });
        }
        let Some(held) = buttons.next().filter(|_| straight.outcome().is_none()) else { break };
        for state in [&mut straight, &mut reloaded] {
            state.tick(setup, held, &mut Vec::new());
        }
    }
    Ok(())
}
