//! Old Tusker charges from wall to wall: once, then twice, then three times, bringing the roof down.

use arena_tiles::Px;

use super::{boss, cave_in, daze, fight, figure, phase};
use crate::behaviours::{face_hero, fall};
use crate::world::World;
use crate::{Actor, Kind, Pose};

/// The ticks after which a charge that meets no wall wears him out.
const LONGEST_CHARGE: i32 = 200;

pub static BOAR: Kind = Kind {
    tick: |me, world| {
        fall(me, world);
        fight(me, world, pattern);
    },
    ..boss("boar", |site| figure(site, 72, 52))
};

fn pattern(me: &mut Actor, world: &mut World) {
    match me.pose {
        Pose::Idle if me.timer >= 70 => {
            face_hero(me, world);
            me.begin(Pose::Warn);
        }
        Pose::Warn if me.timer >= 50 - 10 * phase(me) => me.begin(Pose::Attack),
        Pose::Attack if world.space.blocks(me.rect(), me.facing) || me.timer >= LONGEST_CHARGE => {
            crash(me, world);
        }
        Pose::Attack => me.body.velocity.x = Px::from_num(5 + phase(me)) * me.heading(),
        _ => {}
    }
}

fn crash(me: &mut Actor, world: &mut World) {
    me.count += 1;
    if me.count > phase(me) {
        return daze(me, world);
    }
    me.body.velocity.x = Px::ZERO;
    world.act(me);
    cave_in(me, world, 1 + 2 * (phase(me) - 1));
    me.turn();
    me.begin(Pose::Warn);
}
