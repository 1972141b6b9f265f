//! What a screen is told.

use arena_tiles::Point;

use crate::{HeroKind, Item, Kind, Stance};

/// A way of hitting an actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// Landing on it.
    Stomp,
    /// A seed or a flame.
    Shot,
    /// A dash or a pound.
    Ram,
    /// An explosion.
    Blast,
}

/// Something that has happened in a tick. What has no place happened to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`kind` is of the actor, and `at` is its centre")]
pub enum Event {
    /// From a floor, or as a stroke in water.
    Jumped,
    /// From a wall.
    WallJumped,
    /// At so many pixels a tick.
    Landed { speed: i32 },
    /// Began a sling, a pound, a flutter or a dash.
    Began(Stance),
    /// A pound has reached the floor.
    Pounded,
    /// Became another hero.
    Swapped(HeroKind),
    /// Went into or out of water.
    Splashed,
    /// Lost a heart.
    Hurt,
    /// Lost a bubble instead.
    Popped,
    /// Lost a life.
    Died,
    /// Began to leave by a door, a whirl or an edge.
    Departed,
    /// Appeared at an entrance or a checkpoint.
    Arrived,
    /// Used an item.
    Used(Item),
    /// Chose another item.
    Chose(Item),
    /// Tried something and lacked the seed, key or item for it.
    Lacked,
    /// Gained a life.
    ExtraLife,
    /// Came behind a false wall for the first time.
    FoundSecret,
    /// Finished the stage.
    Won,
    /// A pickup was collected.
    Took { kind: &'static Kind, at: Point },
    /// An actor did its thing: fired, sprang, slammed, lit up, opened or was pressed.
    Acted { kind: &'static Kind, at: Point },
    /// A blow landed on an actor, and did not end it.
    Struck { kind: &'static Kind, at: Point },
    /// A foe was beaten, a block broke or a shot hit something.
    Ended { kind: &'static Kind, at: Point },
    /// An explosion, with its radius in pixels.
    Blast { at: Point, radius: i32 },
}
