//! Running, jumping, falling and swimming. Speeds are in pixels a tick.

use arena_run::Button;
use arena_tiles::{Body, Direction, Px, Space, approach};

use super::{Hero, HeroKind, Input, Medium, Stance};
use crate::Event;
use crate::world::Outbox;

const TOP_SPEED: Px = Px::lit("4.25");
const WADING_SPEED: Px = Px::lit("2.75");
const STUCK_SPEED: Px = Px::lit("2");

/// A standing jump, and what a run at top speed adds to it.
pub(super) const JUMP: Px = Px::lit("10.25");
const RUN_UP: Px = Px::lit("1.875");
const WALL_JUMP: Px = Px::lit("10");
const STROKE: Px = Px::lit("4.25");

/// Gravity is light on the way up, lighter at the top of a held jump, and heavy once Jump is let go.
const RISING: Px = Px::lit("0.5");
const HANGING: Px = Px::lit("0.3");
const FALLING: Px = Px::lit("0.7");
const CUT_SHORT: Px = Px::lit("2.5");
const SINKING: Px = Px::lit("0.2");
/// Slower than this, up or down, a jump is at its top.
const APEX: Px = Px::lit("1.5");

const FASTEST_FALL: Px = Px::lit("12");
const FASTEST_GLIDE: Px = Px::lit("1.25");
const FASTEST_SLIDE: Px = Px::lit("1.5");
const FASTEST_SINK: Px = Px::lit("2");
const UPDRAFT: Px = Px::lit("5");
const CURRENT: Px = Px::lit("4");

/// The ticks after leaving a ledge or a wall in which a jump still works.
const GRACE: u8 = 6;
/// The ticks before landing in which a press of Jump is kept.
const BUFFER: u8 = 9;
/// The pixels by which a head slips round the corner of a ceiling.
const NUDGE: i32 = 7;

/// How hard the hero can speed up, slow down, and lose speed that is more than their own.
struct Grip {
    push: Px,
    brake: Px,
    drag: Px,
}

const FLOOR: Grip = Grip { push: Px::lit("0.55"), brake: Px::lit("0.75"), drag: Px::lit("0.4") };
const AIR: Grip = Grip { push: Px::lit("0.45"), brake: Px::lit("0.35"), drag: Px::lit("0.14") };
const ICE: Grip = Grip { push: Px::lit("0.12"), brake: Px::lit("0.04"), drag: Px::lit("0.04") };

/// The speed upwards that rises so many pixels.
pub(crate) fn launch_speed(height: i32) -> Px {
    (RISING * 2 * height).sqrt()
}

impl Hero {
    pub(super) fn steer(&mut self, input: Input, medium: Medium, space: Space, out: &mut Outbox) {
        self.feel_about(input, space);
        if self.is_ramming() {
            self.keep_ramming();
        } else {
            self.run(input, medium);
            self.fall(input, medium, space);
        }
        self.jump(input, medium, space, out);

        let space = if self.timers.dropping > 0 { space.without_one_ways() } else { space };
        let (was_grounded, speed) = (self.body.is_grounded, self.body.velocity.y.to_num());
        let drift = self.drift(input, medium, space);
        self.body.slide(space, drift);
        self.body.advance_round_corners(space, NUDGE);
        if self.body.is_grounded && !was_grounded {
            out.events.push(Event::Landed { speed });
        }
        if self.trick().is_none() {
            self.take(self.plain_stance(input, space));
        }
    }

    /// Each timer is one more than its ticks, for the tick in which it is set; a kept press needs
    /// one more again, since the jump comes in the tick after the landing.
    fn feel_about(&mut self, input: Input, space: Space) {
        if input.pressed.has(Button::Jump) {
            self.timers.wish = BUFFER + 2;
        }
        if self.body.is_grounded {
            (self.timers.grace, self.is_jumping) = (GRACE + 1, false);
        } else if let Some(side) = self.wall_beside(space) {
            (self.wall, self.timers.wall_grace) = (side, GRACE + 1);
        }
        self.has_air_move |= self.body.is_grounded || self.is_wet;
    }

    /// The side on which Burr has a wall to hold. The edges of a section are no such walls.
    fn wall_beside(&self, space: Space) -> Option<Direction> {
        let (rect, bounds) = (self.rect(), space.terrain.size().rect());
        let may_hold = self.kind == HeroKind::Burr && rect.x > 0 && rect.right() < bounds.right();
        let sides = [self.facing, self.facing.opposite()];
        sides.into_iter().find(|&side| may_hold && space.blocks(rect, side))
    }

    fn run(&mut self, input: Input, medium: Medium) {
        if self.timers.flung > 0 {
            return;
        }
        let (wish, speed) = (input.held.horizontal(), self.body.velocity.x);
        let (grip, top) = match self.body.is_grounded {
            _ if medium.is_wet => (AIR, WADING_SPEED),
            true if medium.is_sticky => (FLOOR, STUCK_SPEED),
            true if medium.is_icy => (ICE, TOP_SPEED),
            true => (FLOOR, TOP_SPEED),
            false => (AIR, TOP_SPEED),
        };
        let force = match wish {
            0 => grip.brake,
            _ if speed * wish < 0 => grip.push + grip.brake,
            _ if speed * wish > top => grip.drag,
            _ => grip.push,
        };
        self.body.velocity.x = approach(speed, top * wish, force);
        if wish != 0 {
            self.facing = Direction::sideways(wish);
        }
    }

    fn fall(&mut self, input: Input, medium: Medium, space: Space) {
        let (speed, is_held) = (self.body.velocity.y, input.held.has(Button::Jump));
        if medium.wind.y < 0 && self.is_spread(input) && !medium.is_wet {
            self.body.velocity.y = approach(speed, -UPDRAFT, FALLING);
            return;
        }
        if medium.is_wet && medium.wind.y != 0 {
            self.body.velocity.y = approach(speed, CURRENT * medium.wind.y, SINKING);
            return;
        }
        let gravity = match (self.is_jumping, is_held) {
            _ if medium.is_wet => SINKING,
            (true, true) if speed.abs() < APEX => HANGING,
            _ if speed >= 0 => FALLING,
            // A kick off a wall gains height however briefly Jump is pressed.
            (true, false) if self.timers.flung == 0 => CUT_SHORT.min(FALLING - speed),
            _ => RISING,
        };
        let fastest = match self.plain_stance(input, space) {
            Stance::Swim if input.held.has(Button::Down) => FASTEST_SINK * 2,
            Stance::Swim => FASTEST_SINK,
            Stance::Glide if medium.wind.y > 0 => UPDRAFT,
            Stance::Glide => FASTEST_GLIDE,
            Stance::Cling => FASTEST_SLIDE,
            _ if medium.wind.y < 0 => UPDRAFT,
            _ => FASTEST_FALL,
        };
        self.body.fall(gravity, fastest);
    }

    fn jump(&mut self, input: Input, medium: Medium, space: Space, out: &mut Outbox) {
        if self.timers.wish == 0 || self.trick() == Some(Stance::Pound) {
            return;
        }
        let is_on_one_way = || {
            self.body.is_grounded && !space.without_one_ways().blocks(self.rect(), Direction::Down)
        };
        let velocity = self.body.velocity;
        if input.held.has(Button::Down) && is_on_one_way() {
            (self.timers.dropping, self.body.velocity.y) = (3, Px::lit("4"));
        } else if medium.is_deep {
            self.leap(STROKE, false);
            out.events.push(Event::Jumped);
        } else if self.timers.grace > 0 || medium.is_wet {
            self.leap(JUMP + RUN_UP * velocity.x.abs().min(TOP_SPEED) / TOP_SPEED, true);
            out.events.push(Event::Jumped);
        } else if self.timers.wall_grace > 0 {
            self.leap(WALL_JUMP, true);
            self.facing = self.wall.opposite();
            (self.body.velocity.x, self.timers.flung) = (TOP_SPEED * self.facing.step().x, 8);
            out.events.push(Event::WallJumped);
        } else {
            return;
        }
        self.timers.wish = 0;
    }

    /// Sets off upwards. A dash that is ended by this keeps its speed.
    pub(super) fn leap(&mut self, speed: Px, may_be_cut_short: bool) {
        (self.body.velocity.y, self.body.is_grounded) = (-speed, false);
        (self.timers.grace, self.timers.wall_grace, self.timers.trick) = (0, 0, 0);
        self.is_jumping = may_be_cut_short;
    }

    /// The pixels to the right by which the wind, a belt or a steep slope moves the hero.
    fn drift(&self, input: Input, medium: Medium, space: Space) -> i32 {
        let wind = medium.wind.x * if self.is_spread(input) { 3 } else { 2 };
        let ramp = self.body.is_grounded.then(|| space.ramp_under(self.rect())).flatten();
        let slip = ramp.filter(|it| it.height > it.width).map_or(0, |it| 2 * it.downhill());
        wind + medium.belt + slip
    }

    /// Whether Tuft's down is open to the air.
    fn is_spread(&self, input: Input) -> bool {
        self.kind == HeroKind::Tuft && !self.body.is_grounded && input.held.has(Button::Jump)
    }

    fn plain_stance(&self, input: Input, space: Space) -> Stance {
        let is_falling = self.body.velocity.y >= 0;
        let pushes = |side: Direction| side.step().x == input.held.horizontal();
        // Against a wall, speed builds for a tick before it amounts to a pixel and is lost.
        let leans = |mut probe: Body| !probe.slide(space, probe.velocity.x.to_bits().signum());
        match self.body.is_grounded {
            true if self.body.velocity.x == 0 || leans(self.body) => Stance::Idle,
            true => Stance::Run,
            false if self.is_wet => Stance::Swim,
            false if self.is_spread(input) && (is_falling || self.stance == Stance::Glide) => {
                Stance::Glide
            }
            false if !is_falling => Stance::Jump,
            false if self.wall_beside(space).is_some_and(pushes) => Stance::Cling,
            false => Stance::Fall,
        }
    }
}
