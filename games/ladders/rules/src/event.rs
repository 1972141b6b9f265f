//! What a screen may show or sound.

use serde::{Deserialize, Serialize};

use crate::{Ending, Enemy, Point};

/// What went wrong for the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mishap {
    /// An enemy touched them.
    Hit,
    /// They fell off the bottom of the field.
    Fell,
    /// The timer came to 0.
    OutOfTime,
}

/// Something that has happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A screen has been laid out, for the first time or after a lost life.
    Ready,
    /// Play begins, or goes on after Classic's card.
    Go,
    /// A footfall, a few times a second while the hero walks.
    Stepped,
    /// The same, on a ladder.
    Climbed,
    /// The hero left the ground.
    Jumped,
    /// The hero is back on it.
    Landed,
    /// In Arcade, the hero jumped over an enemy for the first time.
    Vaulted {
        /// The enemy's centre.
        at: Point,
        /// What it scored.
        points: u32,
    },
    /// The kidnapper let go of a barrel.
    Thrown,
    /// A barrel came down on a girder, with its centre here.
    Bounced(Point),
    /// A barrel turned down a ladder, with its centre here.
    TookLadder(Point),
    /// The hero took a hammer.
    HammerTaken,
    /// The hammer's time is up.
    HammerSpent,
    /// The hammer met an enemy.
    Smashed {
        /// The enemy as it last was.
        enemy: Enemy,
        /// What it scored.
        points: u32,
    },
    /// The timer has come down to [`Stage::HURRY`](crate::Stage::HURRY).
    Hurry,
    /// A card goes up, and in Arcade a life is lost.
    Mishap(Mishap),
    /// The hero reached the captive.
    Rescued {
        /// The timer, which has been added to the score.
        bonus: u32,
    },
    /// The score has earned a life.
    ExtraLife,
    /// The game is over.
    Ended(Ending),
}
