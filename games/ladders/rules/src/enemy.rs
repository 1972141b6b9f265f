//! How patrols and barrels move.

use serde::{Deserialize, Serialize};

use crate::ground::Ground;
use crate::{Circle, Event, Heading, Ladder, Patrol, Point, Screen};

/// The pixels that a barrel falls for each that it would roll.
const FALL_SPEED: i32 = 2;

/// What an enemy is, and what it is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    /// A patrol.
    Patrolling {
        /// The x at which it turns right.
        left: i32,
        /// The x at which it turns left.
        right: i32,
    },
    /// A barrel on a girder.
    Rolling,
    /// A barrel that has dropped off an end.
    Falling,
    /// A barrel on a ladder.
    Descending,
}

/// Something that must not touch the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// Its own number in this stage: the patrols from 0, and then the barrels as they are thrown.
    pub id: u32,
    /// Its middle.
    pub centre: Point,
    /// The way that it moves, or last rolled.
    pub heading: Heading,
    /// What it is doing.
    pub gait: Gait,
    /// Whether it has hit the hero, and the two have yet to part.
    pub harmless: bool,
    /// Whether it has been jumped over, which scores only once.
    pub vaulted: bool,
}

impl Enemy {
    /// The radius of every enemy.
    pub const RADIUS: i32 = 10;

    pub(crate) fn patrol(id: u32, Patrol { at, left, right, heading }: Patrol) -> Self {
        Self::new(id, at, heading, Gait::Patrolling { left, right })
    }

    /// A barrel at the kidnapper's feet, on the side that he throws it to.
    pub(crate) fn barrel(id: u32, kidnapper: Point, heading: Heading) -> Self {
        let half = Screen::KIDNAPPER_SIZE / 2;
        let x = kidnapper.x + half + heading.sign() * (half + Self::RADIUS);
        let y = kidnapper.y + Screen::KIDNAPPER_SIZE - Self::RADIUS;
        Self::new(id, Point::new(x, y), heading, Gait::Rolling)
    }

    fn new(id: u32, centre: Point, heading: Heading, gait: Gait) -> Self {
        Self { id, centre, heading, gait, harmless: false, vaulted: false }
    }

    /// Its shape. The square round it is the hit box.
    pub fn circle(&self) -> Circle {
        Circle { centre: self.centre, radius: Self::RADIUS }
    }

    /// Whether it is a barrel, and not a patrol.
    pub fn is_barrel(&self) -> bool {
        !matches!(self.gait, Gait::Patrolling { .. })
    }

    /// Moves by the least amount. `takes` says whether a barrel turns down a ladder.
    pub(crate) fn step(
        &mut self,
        ground: Ground,
        takes: impl Fn(&Ladder) -> bool,
    ) -> Option<Event> {
        match self.gait {
            Gait::Patrolling { left, right } => {
                self.centre.x += self.heading.sign();
                if self.centre.x <= left {
                    self.heading = Heading::Right;
                } else if self.centre.x >= right {
                    self.heading = Heading::Left;
                }
                None
            }
            Gait::Rolling => self.roll(ground, takes),
            Gait::Falling => self.sink(ground, FALL_SPEED),
            Gait::Descending => self.sink(ground, 1),
        }
    }

    fn foot(&self) -> Point {
        Point::new(self.centre.x, self.centre.y + Self::RADIUS)
    }

    fn roll(&mut self, ground: Ground, takes: impl Fn(&Ladder) -> bool) -> Option<Event> {
        self.centre.x += self.heading.sign();
        let Some(level) = ground.level_near(self.foot()) else {
            self.gait = Gait::Falling;
            return None;
        };
        self.centre.y = level - Self::RADIUS;
        let is_under = |it: &&Ladder| {
            it.x + Ladder::WIDTH / 2 == self.centre.x && (it.top..it.bottom).contains(&level)
        };
        ground.screen.ladders.iter().find(is_under).filter(|ladder| takes(ladder))?;
        self.gait = Gait::Descending;
        Some(Event::TookLadder(self.centre))
    }

    /// Goes down. On meeting a girder it rolls downhill, or back if the girder is level.
    fn sink(&mut self, ground: Ground, depth: i32) -> Option<Event> {
        self.centre.y += 1;
        let Some((level, girder)) = ground.below(self.foot(), depth - 1) else {
            self.centre.y += depth - 1;
            return None;
        };
        self.centre.y = level - Self::RADIUS;
        self.heading = Heading::of(girder.drop).unwrap_or(self.heading.reversed());
        self.gait = Gait::Rolling;
        Some(Event::Bounced(self.centre))
    }
}
