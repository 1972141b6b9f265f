//! Foes on legs.

use arena_tiles::{Point, Px, Rect, Velocity};

use super::shots::ARROW;
use super::{FACING, period};
use crate::args::{Flag, Number};
use crate::behaviours::{face_hero, fall, patrol, reload, shoot, whim};
use crate::world::World;
use crate::{Actor, Group, Kind, Pose};

/// It walks off ledges.
const BOLD: Flag = Flag::new("bold");
/// The hops that it makes before it turns.
const HOPS: Number = Number::new("hops", 1, [1, 20]);
const PERIOD: Number = period(120);

pub static BEETLE: Kind = Kind {
    params: &[FACING.spec, BOLD.spec],
    tick: |me, world| patrol(me, world, Px::lit("1.6"), BOLD.of(world.args)),
    ..Kind::new("beetle", Group::Foe, |site| {
        site.standing(24, 20).foe(1).facing(FACING.direction(site.args)).posed(Pose::Move)
    })
};

pub static GUARD: Kind = Kind {
    params: &[FACING.spec, BOLD.spec],
    tick: stand_guard,
    ..Kind::new("guard", Group::Foe, |site| {
        site.standing(20, 28).foe(2).facing(FACING.direction(site.args))
    })
};

/// Too spiny to stomp.
pub static TOAD: Kind = Kind {
    params: &[FACING.spec, HOPS.spec],
    tick: hop,
    ..Kind::new("toad", Group::Foe, |site| {
        site.standing(24, 20).harmful().with_health(1).facing(FACING.direction(site.args))
    })
};

pub static ARCHER: Kind = Kind {
    params: &[PERIOD.spec],
    tick: |me, world| {
        face_hero(me, world);
        if reload(me, me.age, PERIOD.of(world.args)) {
            // Thirty degrees above the level.
            shoot(me, world, &ARROW, Point::new(866 * me.heading(), -500), Px::lit("6"));
        }
    },
    ..Kind::new("archer", Group::Foe, |site| site.standing(20, 28).foe(1))
};

/// Marches and rests by turns, with a spear held out.
fn stand_guard(me: &mut Actor, world: &mut World) {
    let is_marching = me.pose == Pose::Move;
    if me.timer >= 40 + whim(world.home, me.count, if is_marching { 160 } else { 40 }) {
        me.count += 1;
        me.begin(if is_marching { Pose::Idle } else { Pose::Move });
    }
    if is_marching {
        patrol(me, world, Px::lit("1.25"), BOLD.of(world.args));
    } else {
        me.body.velocity.x = Px::ZERO;
        fall(me, world);
    }
    let spear = Rect { y: me.rect().centre().y, height: 6, ..me.rect().beside(me.facing, 8) };
    if me.reeling == 0
        && !world.hero.is_ramming()
        && world.is_hero_in(spear)
        && world.hero.moved.y <= 0
    {
        world.hurt_hero(me);
    }
}

fn hop(me: &mut Actor, world: &mut World) {
    match me.pose {
        Pose::Idle if me.timer >= 30 + whim(world.home, me.count, 60) => me.begin(Pose::Warn),
        Pose::Warn if me.timer >= 18 => {
            me.body.velocity = Velocity { x: Px::lit("2") * me.heading(), y: Px::lit("-8.5") };
            me.begin(Pose::Move);
            world.act(me);
        }
        Pose::Move if me.body.is_grounded => {
            me.body.velocity.x = Px::ZERO;
            me.count += 1;
            me.begin(Pose::Idle);
            if me.count % HOPS.of(world.args) == 0 {
                me.turn();
            }
        }
        _ => {}
    }
    fall(me, world);
}
