//! What a game tells the engine of itself.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Buttons, Spot};

/// The state of a game, and how it moves on. It must depend on its set-up and the buttons alone: no
/// clock, no float, no `HashMap`, and randomness only from an [`arena_sim::Seed`] in the set-up.
///
/// The state is cloned often, so whatever never changes belongs in the set-up.
pub trait Rules: Clone + Serialize + DeserializeOwned + 'static {
    /// What replays call the game.
    const NAME: &str;
    /// Raise it whenever the same set-up and buttons could come to another state.
    const VERSION: u32 = 1;

    /// All that is settled before the first tick, such as the level. A replay holds a copy.
    type Setup: Clone + Serialize + DeserializeOwned;
    /// Something that has happened, for a screen to show or sound.
    type Event;

    /// The state before the first tick.
    fn start(setup: &Self::Setup) -> Self;

    /// Moves on by a sixtieth of a second. It is not called once there is an outcome.
    fn tick(&mut self, setup: &Self::Setup, held: Buttons, events: &mut Vec<Self::Event>);

    /// A word for how the game has ended, such as `won`, once it has.
    fn outcome(&self) -> Option<&'static str> {
        None
    }

    /// Where the hero is. A replay keeps it, so that a ghost can be raced under any later rules.
    fn hero(&self) -> Spot {
        Spot::default()
    }

    /// Why a set-up that came from a file is not safe to play, if it is not.
    fn flaw(_: &Self::Setup) -> Option<String> {
        None
    }

    /// What the next tick costs, in turns of one small actor, if a set-up can make that large. A file
    /// is played through for at most [`MOST_WORK`](crate::Run::MOST_WORK).
    fn work(&self) -> usize {
        0
    }
}
