//! Walking, falling and flying.

use arena_tiles::{Bumps, CELL, Direction, Firmness, Point, Px, Space, Velocity};

use crate::Actor;
use crate::actor::Role;
use crate::world::World;

const GRAVITY: Px = Px::lit("0.5");
const FASTEST_FALL: Px = Px::lit("12");

/// Moves with what it stands on, and by its velocity, under gravity. An element waits where its
/// floor may be asleep.
pub(crate) fn fall(me: &mut Actor, world: &World) -> Bumps {
    let near = me.rect().grown(CELL / 2, CELL / 2);
    if me.role != Role::Loose && world.waking.union(near) != world.waking {
        return Bumps::default();
    }
    // Only the hero is crushed.
    _ = me.body.ride(world.space);
    me.body.fall(GRAVITY, FASTEST_FALL);
    me.body.advance(world.space)
}

/// Walks, and turns at a wall; and at a ledge, unless it is `bold`.
pub(crate) fn patrol(me: &mut Actor, world: &World, speed: Px, is_bold: bool) {
    let turns_back = me.body.is_grounded && !is_bold && is_at_ledge(me, world.space);
    me.body.velocity.x = if turns_back { Px::ZERO } else { speed * me.heading() };
    if fall(me, world).wall || turns_back {
        me.turn();
    }
}

fn is_at_ledge(me: &Actor, space: Space) -> bool {
    let ahead = me.rect().beside(me.facing, 1);
    // On a slope it rests on its uphill corner, so the floor at its nose may be well below.
    let depth = if space.ramp_under(me.rect()).is_some() { 2 * me.rect().width + 4 } else { 1 };
    let below = ahead.beside(Direction::Down, depth);
    space.room(ahead, Direction::Down, depth) == depth
        && space.terrain.ramps_in(below).next().is_none()
}

/// Puts its middle at a point, and faces the way that it has gone.
pub(crate) fn fly_to(me: &mut Actor, centre: Point) {
    let way = centre - me.rect().centre();
    if way.x != 0 {
        me.facing = Direction::sideways(way.x);
    }
    me.centre_on(centre);
}

/// Flies straight at the hero, through walls.
pub(crate) fn chase(me: &mut Actor, world: &World, speed: Px) {
    face_hero(me, world);
    me.body.velocity = Velocity::along(world.to_hero(me), speed);
    me.body.drift();
}

pub(crate) fn face_hero(me: &mut Actor, world: &World) {
    me.facing = Direction::sideways(world.to_hero(me).x);
}

/// Becomes solid, or stops being so. It waits for the hero to be out of it, and so crushes nobody.
pub(crate) fn harden(me: &mut Actor, world: &World, is_wanted: bool) {
    me.firmness = (is_wanted && !world.is_hero_in(me.rect())).then_some(Firmness::Solid);
}
