//! A file that is brought to the game.

use arena_kit::{Cx, Replay, Watch};
use arena_platformer_rules::Game;
use arena_platformer_screens::View;

use crate::Outing;

/// Something to play or watch.
pub enum Arrival {
    /// A stage or a world.
    Outing(Outing),
    /// A run.
    Replay(Box<Replay<Game>>),
}

impl Arrival {
    /// Shows it, above the present scene.
    pub fn open(self, cx: &mut Cx) {
        match self {
            Self::Outing(outing) => outing.start(cx),
            Self::Replay(replay) => cx.push(Watch::new(View::default(), *replay)),
        }
    }
}
