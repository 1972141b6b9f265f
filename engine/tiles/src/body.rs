//! Boxes that have a speed.

use fixed::types::I24F8;
use serde::{Deserialize, Serialize};

use crate::{Block, Direction, Firmness, Point, Rect, Space};

/// Pixels, or pixels a tick, to a 256th.
pub type Px = I24F8;

/// `value` moved by at most `step` towards `target`: a force with a top speed, or friction.
pub fn approach(value: Px, target: Px, step: Px) -> Px {
    target.clamp(value - step, value + step)
}

/// Pixels a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Velocity {
    /// Rightwards.
    pub x: Px,
    /// Downwards.
    pub y: Px,
}

impl Velocity {
    /// So fast along a way; at rest if the way is none.
    pub fn along(way: Point, speed: Px) -> Self {
        let bits = way.share(speed.to_bits(), way.length().max(1));
        Self { x: Px::from_bits(bits.x), y: Px::from_bits(bits.y) }
    }
}

/// What stopped a body in one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bumps {
    /// Something at its side.
    pub wall: bool,
    /// Something above it.
    pub ceiling: bool,
}

/// A box that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// Where it is.
    pub rect: Rect,
    /// How fast it goes.
    pub velocity: Velocity,
    /// Whether its last move ended on a floor.
    pub is_grounded: bool,
    /// The fractions of a pixel that it has yet to travel.
    owed: Velocity,
}

impl Body {
    /// At rest, in the air.
    pub fn new(rect: Rect) -> Self {
        Self { rect, velocity: Velocity::default(), is_grounded: false, owed: Velocity::default() }
    }

    /// The fractions of a pixel that it has yet to travel, with which a picture of it moves evenly.
    pub fn owed(&self) -> Velocity {
        self.owed
    }

    /// Speeds up downwards, to no more than `fastest`.
    pub fn fall(&mut self, gravity: Px, fastest: Px) {
        self.velocity.y = (self.velocity.y + gravity).min(fastest);
    }

    /// Moves by its velocity, through everything.
    pub fn drift(&mut self) {
        let way = self.take_whole_pixels();
        self.rect = self.rect.shifted(way);
    }

    /// Moves by its velocity, sideways and then up or down, and loses the speed that a bump takes.
    pub fn advance(&mut self, space: Space) -> Bumps {
        self.advance_round_corners(space, 0)
    }

    /// Like [`advance`](Self::advance), but a body that would catch its head on the last `nudge`
    /// pixels of a ceiling slips past it.
    pub fn advance_round_corners(&mut self, space: Space, nudge: i32) -> Bumps {
        let way = self.take_whole_pixels();
        let is_rising = self.velocity.y < 0;
        self.is_grounded &= !is_rising;
        let wall = !self.slide(space, way.x);
        if wall {
            (self.velocity.x, self.owed.x) = (Px::ZERO, Px::ZERO);
        }
        if way.y < 0 && nudge > 0 {
            self.slip_past_ceiling(space, -way.y, nudge);
        }
        let is_stopped = !self.go(space, Direction::upright(way.y), way.y.abs());
        let has_landed = is_stopped && way.y > 0;
        self.is_grounded = !is_rising && (has_landed || space.blocks(self.rect, Direction::Down));
        if is_stopped || self.is_grounded {
            (self.velocity.y, self.owed.y) = (Px::ZERO, Px::ZERO);
        }
        Bumps { wall, ceiling: is_stopped && is_rising }
    }

    /// Goes so many pixels to the right, or to the left if negative, up and down any ramps. Gives
    /// whether it got there.
    pub fn slide(&mut self, space: Space, pixels: i32) -> bool {
        let (way, distance) = (Direction::sideways(pixels), pixels.abs());
        let around = self.rect.union(self.rect.beside(way, distance)).grown(0, 1);
        if around.cells().all(|cell| space.terrain.ramps_at(cell).is_empty()) {
            self.go(space, way, distance)
        } else {
            // Each way gets its own copy of the loop, with the way known.
            match way {
                Direction::Left => {
                    (0..distance).all(|_| self.step_among_ramps(space, Direction::Left))
                }
                _ => (0..distance).all(|_| self.step_among_ramps(space, Direction::Right)),
            }
        }
    }

    /// Moves with the blocks that have just moved: along with the one beneath it, and out of the
    /// way of solid ones. Gives `false` if it is crushed; even then it is outside every wall.
    #[must_use]
    pub fn ride(&mut self, space: Space) -> bool {
        if let Some(floor) = self.moving_floor(space) {
            let rise = floor.rect.y - self.rect.bottom();
            self.go(space, Direction::upright(rise), rise.abs());
            self.slide(space, floor.moved.x);
        }
        for block in space.blocks.iter().filter(|block| block.firmness == Firmness::Solid) {
            if block.rect.overlaps(self.rect) {
                let Some(out) = self.way_out(space, block) else { return false };
                self.rect = out;
            }
        }
        true
    }

    /// The highest moving block that it stood on before the move, or that has risen into its feet.
    fn moving_floor(&self, space: Space) -> Option<Block> {
        let feet = self.rect.bottom();
        let holds = |block: &&Block| {
            let before = block.rect.shifted(block.moved * -1);
            let was_stood_on = before.y == feet && self.velocity.y >= 0;
            let has_caught = block.rect.y < feet && feet <= before.y;
            block.moved != Point::ZERO
                && before.shares_columns(self.rect)
                && (was_stood_on || has_caught)
        };
        space.blocks.iter().filter(holds).min_by_key(|block| block.rect.y).copied()
    }

    /// The nearest clear place beside a block: ahead of it, or a short squeeze to one side.
    fn way_out(&self, space: Space, block: &Block) -> Option<Rect> {
        let is_new = block.moved == Point::ZERO;
        let ways = Direction::ALL.into_iter().filter_map(|way| {
            let depth = -block.rect.gap(way, self.rect);
            let pushed = block.moved.x * way.step().x + block.moved.y * way.step().y;
            let squeeze = if is_new { depth } else { self.rect.width / 2 };
            let mut out = *self;
            let is_free = depth <= pushed.max(squeeze)
                && match way {
                    Direction::Left | Direction::Right => out.slide(space, way.step().x * depth),
                    Direction::Up | Direction::Down => out.go(space, way, depth),
                };
            (is_free && space.is_clear(out.rect)).then_some((depth, out.rect))
        });
        ways.min_by_key(|&(depth, _)| depth).map(|(_, rect)| rect)
    }

    fn take_whole_pixels(&mut self) -> Point {
        let take = |owed: &mut Px, speed: Px| {
            let whole = (*owed + speed).round_to_zero();
            *owed += speed - whole;
            whole.to_num()
        };
        Point::new(take(&mut self.owed.x, self.velocity.x), take(&mut self.owed.y, self.velocity.y))
    }

    /// Goes straight, as far as there is room, and gives whether that was all the way.
    #[inline(always)]
    fn go(&mut self, space: Space, way: Direction, distance: i32) -> bool {
        let room = space.room(self.rect, way, distance);
        self.rect = self.rect.shifted(way.step() * room);
        room == distance
    }

    /// Goes one pixel sideways: up a slope that is in the way, and down one that it stands on.
    #[inline(always)]
    fn step_among_ramps(&mut self, space: Space, way: Direction) -> bool {
        let next = self.rect.shifted(way.step());
        let (mut climb, mut steepest) = (0, 0);
        for cell in next.union(self.rect).grown(0, 1).cells() {
            for ramp in space.terrain.ramps_at(cell) {
                let rise = ramp.surface_under(next).map_or(0, |surface| next.bottom() - surface);
                steepest = steepest.max(ramp.steepness());
                if rise <= ramp.steepness() {
                    climb = climb.max(rise);
                }
            }
        }
        let mut stepped = *self;
        if !(stepped.go(space, Direction::Up, climb) && stepped.go(space, way, 1)) {
            return false;
        }
        if self.is_grounded {
            let drop = space.room(stepped.rect, Direction::Down, steepest + 1);
            stepped.rect.y += if drop <= steepest { drop } else { 0 };
        }
        self.rect = stepped.rect;
        true
    }

    fn slip_past_ceiling(&mut self, space: Space, rise: i32, nudge: i32) {
        if space.room(self.rect, Direction::Up, rise) == rise {
            return;
        }
        // A nudge against the way that it is going would feel like a bump.
        let ways = [-1, 1].into_iter().filter(|sign| self.velocity.x * sign >= 0);
        let shifts = (1..=nudge).flat_map(|pixels| ways.clone().map(move |sign| pixels * sign));
        let mut slipped = shifts.filter_map(|shift| {
            let mut aside = *self;
            aside.slide(space, shift).then_some(aside.rect)
        });
        let clear = slipped.find(|&rect| space.room(rect, Direction::Up, rise) == rise);
        self.rect = clear.unwrap_or(self.rect);
    }
}
