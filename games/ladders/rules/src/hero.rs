//! How the hero moves: the first four steps of a tick.

use arena_run::{Button, Buttons};
use serde::{Deserialize, Serialize};

use crate::ground::Ground;
use crate::{Event, Heading, Point, Rect};

const SPEED: i32 = 2;
const FALL_SPEED: i32 = 4;
/// How far to either side of a ladder it can be taken from.
const LADDER_REACH: i32 = 5;
const LEFTMOST: i32 = 40;
const RIGHTMOST: i32 = 580;
/// The pixels from one footfall to the next.
const STRIDE: i32 = 24;

/// What holds the hero up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stance {
    /// A girder or a lift.
    Standing,
    /// A jump, which has lasted so many ticks: from 1 to [`Hero::JUMP_TICKS`].
    Jumping(u32),
    /// A ladder, between two girders.
    Hanging,
    /// Nothing.
    Falling,
}

/// What the hero is seen to be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pose {
    Standing,
    Walking,
    Climbing,
    Jumping,
    Falling,
}

/// The player's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    /// The top-left.
    pub at: Point,
    /// What holds them up.
    pub stance: Stance,
    /// What to draw.
    pub pose: Pose,
    /// The way that they last walked.
    pub facing: Heading,
    /// The ticks for which they will still hold a hammer.
    pub hammer: u32,
}

impl Hero {
    /// From left to right.
    pub const WIDTH: i32 = 20;
    /// From head to foot.
    pub const HEIGHT: i32 = 40;
    /// How high a jump is, from its first tick to its last.
    pub const JUMP_HEIGHT: i32 = 25;
    /// How long a jump lasts.
    pub const JUMP_TICKS: u32 = 50;
    /// How long a hammer lasts.
    pub const HAMMER_TICKS: u32 = 480;

    pub(crate) fn new(at: Point) -> Self {
        Self {
            at,
            stance: Stance::Standing,
            pose: Pose::Standing,
            facing: Heading::Right,
            hammer: 0,
        }
    }

    /// The hit box.
    pub fn rect(&self) -> Rect {
        Rect::new(self.at, Self::WIDTH, Self::HEIGHT)
    }

    /// What the hammer smashes: ahead and overhead, unless both hands are on a ladder.
    pub fn hammer_rect(&self) -> Option<Rect> {
        let (reach, overhead) = (24, 12);
        let x = self.at.x + if self.facing == Heading::Left { -reach } else { Self::WIDTH / 2 };
        let corner = Point::new(x, self.at.y - overhead);
        (self.hammer > 0 && self.pose != Pose::Climbing).then_some(Rect::new(
            corner,
            Self::WIDTH / 2 + reach,
            Self::HEIGHT + overhead,
        ))
    }

    /// The point between the feet; in a jump, where it would be without the jump. That point
    /// follows slopes and lifts, so a jump clears as much on them as on the level.
    pub fn foot(&self) -> Point {
        let raised = if self.is_jumping() { Self::JUMP_HEIGHT } else { 0 };
        Point::new(self.at.x + Self::WIDTH / 2, self.at.y + Self::HEIGHT + raised)
    }

    pub(crate) fn is_jumping(&self) -> bool {
        matches!(self.stance, Stance::Jumping(_))
    }

    /// Rides, lands, jumps, climbs and walks, in that order.
    pub(crate) fn act(
        &mut self,
        ground: Ground,
        held: Buttons,
        pressed: Buttons,
        events: &mut Vec<Event>,
    ) {
        self.ride(ground);
        self.land(ground, events);
        if pressed.has(Button::Jump) && self.stance == Stance::Standing {
            self.at.y -= Self::JUMP_HEIGHT;
            self.stance = Stance::Jumping(1);
            events.push(Event::Jumped);
        }
        let before = self.at;
        let climbed = self.climb(ground, held.vertical());
        if !climbed && self.is_sure_footed() {
            self.walk(ground, held.horizontal());
        }
        self.pose = match self.stance {
            Stance::Jumping(_) => Pose::Jumping,
            Stance::Falling => Pose::Falling,
            Stance::Hanging => Pose::Climbing,
            Stance::Standing if climbed => Pose::Climbing,
            Stance::Standing if self.at.x != before.x => Pose::Walking,
            Stance::Standing => Pose::Standing,
        };
        events.extend(self.footfall(before));
    }

    fn is_sure_footed(&self) -> bool {
        self.stance == Stance::Standing || self.is_jumping()
    }

    fn ride(&mut self, ground: Ground) {
        if let Some(by) = ground.carriage(self.foot()).filter(|_| self.is_sure_footed()) {
            self.shift(by.x);
            self.at.y += by.y;
        }
    }

    fn land(&mut self, ground: Ground, events: &mut Vec<Event>) {
        let depth = match &mut self.stance {
            Stance::Jumping(Self::JUMP_TICKS) => Self::JUMP_HEIGHT,
            Stance::Jumping(ticks) => return *ticks += 1,
            Stance::Falling => FALL_SPEED,
            Stance::Standing | Stance::Hanging => return,
        };
        self.stance = Stance::Falling;
        match ground.below(self.foot(), depth) {
            Some((level, _)) => {
                self.at.y = level - Self::HEIGHT;
                self.stance = Stance::Standing;
                events.push(Event::Landed);
            }
            None => self.at.y += depth,
        }
    }

    fn climb(&mut self, ground: Ground, way: i32) -> bool {
        if way == 0 || self.is_jumping() {
            return false;
        }
        let ladders = ground.screen.ladders.iter();
        let reached =
            ladders.filter(|it| (it.x - self.at.x).abs() <= LADDER_REACH).find_map(|it| {
                let mut foot = Point::new(it.x + Self::WIDTH / 2, self.foot().y);
                if self.stance == Stance::Standing {
                    // On a slope, the ladder's end is a little above or below the feet.
                    foot.y = ground.level_near(foot).unwrap_or(foot.y);
                }
                let span = it.spans().find(|span| span.contains(&foot.y))?;
                let steps = (1..=SPEED).map(|step| Point::new(foot.x, foot.y + way * step));
                let steps = steps.filter(|step| span.contains(&step.y));
                // A girder on the way is never skipped, whatever its height.
                steps.reduce(|near, far| if ground.holds(near) { near } else { far })
            });
        let Some(foot) = reached else { return false };
        self.at = Point::new(foot.x - Self::WIDTH / 2, foot.y - Self::HEIGHT);
        self.stance = if ground.holds(foot) { Stance::Standing } else { Stance::Hanging };
        true
    }

    fn walk(&mut self, ground: Ground, way: i32) {
        self.facing = Heading::of(way).unwrap_or(self.facing);
        self.shift(way * SPEED);
        let foot = self.foot();
        match ground.level_near(foot) {
            Some(level) => self.at.y += level - foot.y,
            None if self.is_jumping() => {}
            None => self.stance = Stance::Falling,
        }
    }

    fn shift(&mut self, by: i32) {
        self.at.x = (self.at.x + by).clamp(LEFTMOST, RIGHTMOST);
    }

    fn footfall(&self, before: Point) -> Option<Event> {
        let (event, was, is) = match self.pose {
            Pose::Walking => (Event::Stepped, before.x, self.at.x),
            Pose::Climbing => (Event::Climbed, before.y, self.at.y),
            _ => return None,
        };
        (was / STRIDE != is / STRIDE).then_some(event)
    }
}
