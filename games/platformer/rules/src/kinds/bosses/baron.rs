//! Baron Rust stalks the hero and throws coals until he overheats. Later he pounces first, and last
//! he charges as well. Until he is dazed he is too hot to stand on.

use arena_tiles::{Point, Px, Velocity};

use super::super::shots::COAL;
use super::{boss, cave_in, daze, fight, figure, phase, pounce, slam};
use crate::behaviours::{face_hero, fall};
use crate::world::World;
use crate::{Actor, Kind, Pose};

const BETWEEN_VOLLEYS: i32 = 64;
/// The ticks that a coal takes to come down to the height that it was thrown from.
const COAL_FLIGHT: i32 = 64;

/// One part of his pattern.
#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Stalk,
    Pounce,
    Charge,
    Throw,
}

const PATTERNS: [&[Deed]; 3] = [
    &[Deed::Stalk, Deed::Throw],
    &[Deed::Pounce, Deed::Stalk, Deed::Pounce, Deed::Throw],
    &[Deed::Charge, Deed::Pounce, Deed::Charge, Deed::Throw],
];

pub static BARON: Kind = Kind {
    tick: |me, world| {
        fall(me, world);
        fight(me, world, pattern);
    },
    ..boss("baron", |site| figure(site, 64, 84).harmful())
};

fn pattern(me: &mut Actor, world: &mut World) {
    let deeds = PATTERNS[phase(me) as usize];
    match (me.pose, deeds[me.count as usize % deeds.len()]) {
        (Pose::Idle, _) if me.timer >= if me.count == 0 { 70 } else { 30 } => {
            face_hero(me, world);
            me.begin(Pose::Warn);
        }
        (Pose::Warn, deed) if me.timer >= 36 => {
            me.begin(if deed == Deed::Throw { Pose::Attack } else { Pose::Move });
            if deed == Deed::Pounce {
                pounce(me, world);
            }
        }
        (Pose::Move, Deed::Pounce) if me.body.is_grounded => {
            slam(me, world);
            go_on(me);
        }
        (Pose::Move, Deed::Stalk) if me.timer >= 110 => go_on(me),
        (Pose::Move, Deed::Stalk) => me.body.velocity.x = Px::lit("2") * me.heading(),
        (Pose::Move, Deed::Charge)
            if world.space.blocks(me.rect(), me.facing) || me.timer >= 140 =>
        {
            world.act(me);
            cave_in(me, world, 3);
            go_on(me);
        }
        (Pose::Move, Deed::Charge) => me.body.velocity.x = Px::lit("6") * me.heading(),
        (Pose::Attack, _) if me.timer >= BETWEEN_VOLLEYS * (2 + phase(me) / 2) + 20 => {
            daze(me, world)
        }
        (Pose::Attack, _) if me.timer % BETWEEN_VOLLEYS == 21 => throw(me, world),
        _ => {}
    }
}

fn go_on(me: &mut Actor) {
    me.body.velocity.x = Px::ZERO;
    me.count += 1;
    me.begin(Pose::Idle);
}

/// One coal at the hero and one to each side, with room to stand between them.
fn throw(me: &mut Actor, world: &mut World) {
    face_hero(me, world);
    world.act(me);
    let (chimney, across) = (Point::new(me.rect().centre().x, me.rect().y), world.to_hero(me).x);
    for miss in [-96, 0, 96] {
        let x = Px::from_num(across.clamp(-600, 600) + miss) / (COAL_FLIGHT + 9);
        world.out.spawn(&COAL, chimney, Velocity { x, y: Px::from_num(-COAL_FLIGHT / 8) });
    }
}
