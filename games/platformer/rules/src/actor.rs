//! An element that is awake, or something that one has let fly.

use arena_tiles::{Block, Body, Direction, Firmness, Point, Rect};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{KEY_COLOURS, Kind};

/// What an actor is doing, which is both the state of its machine and the picture to show.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    /// At rest, or simply there.
    #[default]
    Idle,
    /// On its way.
    Move,
    /// About to act.
    Warn,
    /// Acting.
    Attack,
    /// Open to a blow.
    Hurt,
    /// Away, or switched off.
    Off,
}

/// What touching an actor does to the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Touch {
    /// Nothing, unless its kind says otherwise.
    #[default]
    Harmless,
    /// Nothing, and it can be stomped.
    Soft,
    /// It hurts, but it can be stomped.
    Stompable,
    /// It hurts from every side.
    Harmful,
    /// It kills.
    Deadly,
}

/// How an actor changes the space that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Influence {
    Water,
    Wind,
    Ice,
    Sap,
    Belt,
    Spores,
    /// It is about to blow up, so it and all within so many pixels stay awake.
    Fuse(i32),
}

/// How an actor is tied to its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// It is the element.
    Main,
    /// It wakes, sleeps and ends with the main one.
    Part,
    /// It lasts until it is over or far away.
    Loose,
}

/// Anything in play but the hero and the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    /// What it is.
    pub kind: &'static Kind,
    /// Tells it from every other actor since the hero came into the section. They are in order.
    pub id: u32,
    /// The index, in [`Level::element`](crate::Level::element), of the element that it comes from.
    pub origin: Option<u32>,
    /// Where it is, and how fast it goes.
    pub body: Body,
    /// The way that it has come in the last tick.
    pub moved: Point,
    /// Left or right for a figure; any way for what points.
    pub facing: Direction,
    /// What it is doing.
    pub pose: Pose,
    /// The ticks for which it has been doing that.
    pub timer: i32,
    /// The ticks for which it has been awake, and not stopped by an hourglass.
    pub age: i32,
    /// What touching it does.
    pub touch: Touch,
    /// Whether it is stood on or bumped into.
    pub firmness: Option<Firmness>,
    /// The blows that end it. With none, blows pass through it.
    pub health: u8,
    /// The ticks for which it still reels from a blow, harming nobody and taking no harm.
    pub reeling: u8,
    pub(crate) look: u8,
    pub(crate) influence: Option<Influence>,
    pub(crate) role: Role,
    /// Whatever its kind counts: hops, shots, the parts that it has left.
    pub(crate) count: i32,
    pub(crate) is_over: bool,
}

impl Actor {
    /// The blows that a boss takes.
    pub const BOSS_HEALTH: u8 = 6;

    pub(crate) fn new(kind: &'static Kind, rect: Rect) -> Self {
        Self {
            kind,
            id: 0,
            origin: None,
            body: Body::new(rect),
            moved: Point::ZERO,
            facing: Direction::Right,
            pose: Pose::Idle,
            timer: 0,
            age: 0,
            touch: Touch::Harmless,
            firmness: None,
            health: 0,
            reeling: 0,
            look: 0,
            influence: None,
            role: Role::Main,
            count: 0,
            is_over: false,
        }
    }

    /// Its box.
    pub fn rect(&self) -> Rect {
        self.body.rect
    }

    /// The one of its kind's [`looks`](Kind::looks) that it has.
    pub fn look(&self) -> Option<&'static str> {
        self.kind.looks().get(usize::from(self.look)).copied()
    }

    /// The index in [`KEY_COLOURS`] of a key, or of the key that a door still needs.
    pub fn key_colour(&self) -> Option<usize> {
        KEY_COLOURS.iter().position(|colour| Some(*colour) == self.look())
    }

    /// What others bump into or stand on, if it is firm.
    pub fn block(&self) -> Option<Block> {
        self.firmness.map(|firmness| Block { rect: self.rect(), firmness, moved: self.moved })
    }

    /// Takes a pose, and counts its ticks afresh.
    pub(crate) fn begin(&mut self, pose: Pose) {
        (self.pose, self.timer) = (pose, 0);
    }

    /// -1 if it faces left, and 1 if right.
    pub(crate) fn heading(&self) -> i32 {
        self.facing.step().x
    }

    pub(crate) fn turn(&mut self) {
        self.facing = self.facing.opposite();
    }

    pub(crate) fn centre_on(&mut self, centre: Point) {
        self.body.rect = Rect::centred(centre, self.rect().width, self.rect().height);
    }

    pub(crate) fn with_touch(self, touch: Touch) -> Self {
        Self { touch, ..self }
    }

    pub(crate) fn with_health(self, health: u8) -> Self {
        Self { health, ..self }
    }

    /// A foe that can be stomped and shot.
    pub(crate) fn foe(self, health: u8) -> Self {
        self.with_touch(Touch::Stompable).with_health(health)
    }

    pub(crate) fn harmful(self) -> Self {
        self.with_touch(Touch::Harmful)
    }

    pub(crate) fn solid(self) -> Self {
        Self { firmness: Some(Firmness::Solid), ..self }
    }

    pub(crate) fn one_way(self) -> Self {
        Self { firmness: Some(Firmness::OneWay), ..self }
    }

    pub(crate) fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    pub(crate) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub(crate) fn counting(self, count: i32) -> Self {
        Self { count, ..self }
    }

    pub(crate) fn exerting(self, influence: Influence) -> Self {
        Self { influence: Some(influence), ..self }
    }
}
