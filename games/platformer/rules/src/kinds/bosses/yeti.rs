//! Big Shiver pounces, and then bowls snowballs until he is out of breath. Later his landings bring
//! down icicles, and there is more of everything.

use super::super::shots::SNOWBALL;
use super::{boss, bowl, cave_in, daze, fight, figure, phase, pounce, slam};
use crate::behaviours::{face_hero, fall};
use crate::world::World;
use crate::{Actor, Kind, Pose};

const BETWEEN_SNOWBALLS: i32 = 50;

pub static YETI: Kind = Kind {
    tick: |me, world| {
        fall(me, world);
        fight(me, world, pattern);
    },
    ..boss("yeti", |site| figure(site, 60, 72))
};

fn pattern(me: &mut Actor, world: &mut World) {
    match me.pose {
        Pose::Idle if me.timer >= 64 => {
            face_hero(me, world);
            me.begin(if me.count < 2 + phase(me) / 2 { Pose::Warn } else { Pose::Attack });
        }
        Pose::Warn if me.timer >= 34 - 6 * phase(me) => {
            pounce(me, world);
            me.begin(Pose::Move);
        }
        Pose::Move if me.body.is_grounded => {
            slam(me, world);
            cave_in(me, world, (2 * phase(me) - 1).max(0));
            me.count += 1;
            me.begin(Pose::Idle);
        }
        Pose::Attack if me.timer >= BETWEEN_SNOWBALLS * (2 + phase(me)) => daze(me, world),
        Pose::Attack if me.timer % BETWEEN_SNOWBALLS == BETWEEN_SNOWBALLS / 2 => {
            face_hero(me, world);
            bowl(me, world, &SNOWBALL, me.facing, 3 + phase(me));
        }
        _ => {}
    }
}
