//! The three heroes, who share one body.

mod medium;
mod motion;
mod tricks;
mod vitals;

use arena_run::Buttons;
use arena_tiles::{Body, Cell, Direction, Point, Rect, Space, Terrain};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::world::{Message, Outbox};
use crate::{Event, Inventory};
pub(crate) use medium::Medium;
pub(crate) use motion::launch_speed;

/// All three run and jump alike.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum HeroKind {
    /// The acorn, who slings seeds and pounds the ground.
    Pip,
    /// The dandelion seed, who glides and flutters.
    Tuft,
    /// The burr, who clings to walls and dashes.
    Burr,
}

impl HeroKind {
    /// In the order in which they join.
    pub const ALL: [Self; 3] = [Self::Pip, Self::Tuft, Self::Burr];
}

/// What the hero is doing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each is the name of a picture")]
pub enum Stance {
    Idle,
    Run,
    Jump,
    Fall,
    Swim,
    Hurt,
    Dead,
    Cheer,
    Sling,
    Pound,
    Glide,
    Flutter,
    Cling,
    Dash,
}

/// The buttons of one tick.
#[derive(Clone, Copy)]
pub(crate) struct Input {
    pub held: Buttons,
    pub pressed: Buttons,
}

/// Whoever is being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// Which of the three.
    pub kind: HeroKind,
    /// Where they are, and how fast they go.
    pub body: Body,
    /// The way that they have come in the last tick.
    pub moved: Point,
    /// Left or right.
    pub facing: Direction,
    /// What they are doing.
    pub stance: Stance,
    /// The ticks for which they have been doing it.
    pub stance_ticks: u16,
    /// Hearts.
    pub health: u8,
    /// Whether a bubble will take the next hit.
    pub has_bubble: bool,
    /// The ticks for which nothing hurts.
    pub sheltered: u8,
    /// The ticks until they burst, or 0.
    pub fuse: u16,
    /// The ticks spent among spores; at [`Hero::BREATH`] it costs a heart.
    pub choking: u8,
    /// Whether the one flutter or dash of a jump is still to come.
    pub has_air_move: bool,
    /// Whether they are in water.
    pub is_wet: bool,
    /// Whether letting go of Jump would cut the rise short.
    is_jumping: bool,
    /// The side on which a wall was last touched.
    wall: Direction,
    timers: Timers,
}

/// Each counts down to 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Timers {
    /// A press of Jump is waiting for a floor.
    wish: u8,
    /// A floor has just been left, and can still be jumped from.
    grace: u8,
    /// Likewise a wall.
    wall_grace: u8,
    /// Left and Right do nothing.
    flung: u8,
    /// One-way floors do not hold.
    dropping: u8,
    /// The stance holds, whatever the motion.
    trick: u8,
    /// Action does nothing.
    rest: u8,
}

impl Hero {
    /// In pixels.
    pub const WIDTH: i32 = 16;
    /// In pixels.
    pub const HEIGHT: i32 = 24;
    /// The hearts at a start or a checkpoint.
    pub const HEALTH: u8 = 3;
    /// The most hearts.
    pub const MOST_HEALTH: u8 = 5;
    /// The ticks among spores that cost a heart.
    pub const BREATH: u8 = 180;

    pub(crate) fn new(kind: HeroKind) -> Self {
        Self {
            kind,
            body: Body::new(Rect::default()),
            moved: Point::ZERO,
            facing: Direction::Right,
            stance: Stance::Idle,
            stance_ticks: 0,
            health: Self::HEALTH,
            has_bubble: false,
            sheltered: 0,
            fuse: 0,
            choking: 0,
            has_air_move: true,
            is_wet: false,
            is_jumping: false,
            wall: Direction::Right,
            timers: Timers::default(),
        }
    }

    /// Their box.
    pub fn rect(&self) -> Rect {
        self.body.rect
    }

    /// Stands them at rest on the bottom of a cell, or on the ramp that runs through it.
    pub(crate) fn appear(&mut self, cell: Cell, terrain: &Terrain) {
        let mut rect = Rect::standing(cell.rect().feet(), Self::WIDTH, Self::HEIGHT);
        let slope = terrain.ramps_in(rect).filter_map(|ramp| ramp.surface_under(rect)).min();
        let space = Space::new(terrain, &[]);
        rect.y -= space.room(rect, Direction::Up, slope.map_or(0, |slope| rect.bottom() - slope));
        let Self { kind, health, has_bubble, fuse, .. } = *self;
        *self = Self { body: Body::new(rect), health, has_bubble, fuse, ..Self::new(kind) };
        self.body.is_grounded = space.blocks(rect, Direction::Down);
    }

    pub(crate) fn swap_to(&mut self, kind: HeroKind) {
        self.kind = kind;
        (self.timers.trick, self.timers.wall_grace) = (0, 0);
    }

    pub(crate) fn tick(
        &mut self,
        input: Input,
        medium: Medium,
        space: Space,
        inventory: &mut Inventory,
        out: &mut Outbox,
    ) {
        let before = self.rect().corner();
        self.timers.count_down();
        self.stance_ticks = self.stance_ticks.saturating_add(1);
        self.endure(medium, out);
        if self.is_wet != medium.is_wet {
            self.is_wet = medium.is_wet;
            out.events.push(Event::Splashed);
        }
        if !self.body.ride(space) {
            out.tell(Message::Kill);
        }
        self.start_trick(input, inventory, out);
        self.steer(input, medium, space, out);
        self.ram(out);
        self.moved = self.rect().corner() - before;
    }

    fn take(&mut self, stance: Stance) {
        if self.stance != stance {
            (self.stance, self.stance_ticks) = (stance, 0);
        }
    }

    /// Takes a stance and holds it.
    fn hold(&mut self, stance: Stance, ticks: u8) {
        (self.stance, self.stance_ticks, self.timers.trick) = (stance, 0, ticks);
    }

    /// The stance that is being held.
    fn trick(&self) -> Option<Stance> {
        (self.timers.trick > 0).then_some(self.stance)
    }
}

impl Timers {
    fn count_down(&mut self) {
        let Self { wish, grace, wall_grace, flung, dropping, trick, rest } = self;
        for timer in [wish, grace, wall_grace, flung, dropping, trick, rest] {
            *timer = timer.saturating_sub(1);
        }
    }
}
