//! Queen Gloom flits overhead dripping poison, and then dives. Later she spits fans of pellets too,
//! and last calls a wisp.

use arena_tiles::{CELL, Point, Px, Velocity};

use super::super::fliers::WISP;
use super::super::shots::{DROPLET, PELLET};
use super::{boss, daze, fight, figure, phase};
use crate::behaviours::{face_hero, fall, shoot};
use crate::world::World;
use crate::{Actor, Kind, Pose};

/// How far she flies to each side of where she starts.
const SWEEP: i32 = 8 * CELL;
const FLITTING: i32 = 280;

pub static MOTH: Kind = Kind {
    tick: |me, world| {
        if me.pose == Pose::Hurt {
            fall(me, world);
        }
        fight(me, world, pattern);
    },
    ..boss("moth", |site| figure(site, 72, 48))
};

fn pattern(me: &mut Actor, world: &mut World) {
    let roost = world.home.rect().feet();
    let depth = me.rect().bottom() - roost.y;
    match me.pose {
        Pose::Idle if depth > 0 => me.body.rect.y -= depth.min(3),
        Pose::Idle if me.timer >= 70 => {
            me.begin(Pose::Move);
            if phase(me) == 2 {
                world.out.spawn(&WISP, me.rect().centre(), Velocity::default());
            }
        }
        Pose::Move if me.timer >= FLITTING => me.begin(Pose::Warn),
        Pose::Move => flit(me, world, roost),
        // She comes over the hero, and then hangs still for long enough to be dodged.
        Pose::Warn if me.timer < 10 => {
            let across = world.to_hero(me).x;
            face_hero(me, world);
            if me.body.slide(world.space, across.clamp(-6, 6)) && across.abs() > 6 {
                me.timer = 0;
            }
        }
        Pose::Warn if me.timer >= 44 - 6 * phase(me) => {
            me.body.velocity = Velocity { x: Px::ZERO, y: Px::lit("4") };
            me.begin(Pose::Attack);
        }
        Pose::Attack => {
            me.body.fall(Px::lit("0.5"), Px::lit("12"));
            me.body.advance(world.space.without_one_ways());
            if me.body.is_grounded || depth > 12 * CELL {
                daze(me, world);
            }
        }
        _ => {}
    }
}

fn flit(me: &mut Actor, world: &mut World, roost: Point) {
    let is_free = me.body.slide(world.space, (3 + phase(me)) * me.heading());
    if !is_free || (me.rect().centre().x - roost.x) * me.heading() > SWEEP {
        me.turn();
    }
    if me.timer % (40 - 6 * phase(me)) == 0 {
        world.out.spawn(&DROPLET, me.rect().feet(), Velocity::default());
    }
    if phase(me) > 0 && me.timer % 110 == 0 {
        let aim = world.to_hero(me);
        for spread in [-1, 0, 1] {
            let aside = Point::new(-aim.y, aim.x).share(2 * spread, 5);
            shoot(me, world, &PELLET, aim + aside, Px::lit("3"));
        }
    }
}
