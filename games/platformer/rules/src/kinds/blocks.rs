//! Solid things that are no tiles.

use arena_tiles::{CELL, Direction, Px};

use super::{CHANNEL, DELAY, POINTING, height, period, width};
use crate::actor::Influence;
use crate::args::{Choice, Flag, Number};
use crate::behaviours::{harden, prick};
use crate::world::{Message, World};
use crate::{Actor, Blow, Group, Kind, Pose};

const LENGTH: Number = width(4);
const CARRIES: Choice = Choice::new("facing", &["right", "left"]);
const SPEED: Number = Number::new("speed", 2, [1, 4]);
const TALL: Number = height(3);
const OPEN: Flag = Flag::new("open");
const RADIUS: Number = Number::new("radius", 60, [16, 320]);
const FUSE: Number = Number::new("fuse", 120, [1, 600]);
const PERIOD: Number = period(150);
const OUT: Flag = Flag::new("out");

/// The furthest that a crusher looks, and drops.
const DROP: i32 = 12 * CELL;

pub static CONVEYOR: Kind = Kind {
    params: &[LENGTH.spec, CARRIES.spec, SPEED.spec],
    ..Kind::new("conveyor", Group::Platform, |site| {
        let belt = site.spanning(LENGTH.of(site.args), 1).solid().exerting(Influence::Belt);
        belt.facing(CARRIES.direction(site.args)).counting(SPEED.of(site.args))
    })
};

/// Its channel opens it; or shuts it, if it starts `open`.
pub static GATE: Kind = Kind {
    params: &[TALL.spec, CHANNEL.spec, OPEN.spec],
    tick: |me, world| {
        harden(
            me,
            world,
            world.memory.switches.is_on(CHANNEL.of(world.args)) == OPEN.of(world.args),
        );
        let pose = if me.firmness.is_some() { Pose::Idle } else { Pose::Off };
        if pose != me.pose && me.age > 0 {
            world.act(me);
        }
        me.pose = pose;
    },
    ..Kind::new("gate", Group::Platform, |site| {
        site.spanning(1, TALL.of(site.args)).posed(if OPEN.of(site.args) {
            Pose::Off
        } else {
            Pose::Idle
        })
    })
};

pub static CRACK: Kind = Kind {
    struck: |me, world, blow| {
        if matches!(blow, Blow::Ram | Blow::Blast) {
            world.end(me);
        }
    },
    ..Kind::new("crack", Group::Platform, |site| site.spanning(1, 1).solid().with_health(1))
};

pub static KEG: Kind = Kind {
    params: &[RADIUS.spec, FUSE.spec],
    struck: |me, world, _| {
        if me.pose == Pose::Idle {
            me.begin(Pose::Warn);
            me.influence = Some(Influence::Fuse(RADIUS.of(world.args)));
            world.act(me);
        }
    },
    tick: |me, world| {
        if me.pose == Pose::Warn && me.timer >= FUSE.of(world.args) {
            let (at, radius) = (me.rect().centre(), RADIUS.of(world.args));
            world.tell(Message::Blast { at, radius, hurts_hero: true });
            world.end(me);
        }
    },
    ..Kind::new("keg", Group::Platform, |site| site.spanning(1, 1).solid().with_health(1))
};

pub static CRUSHER: Kind = Kind {
    reach: |_, start| start.union(start.beside(Direction::Down, DROP)),
    tick: crush,
    ..Kind::new("crusher", Group::Platform, |site| site.spanning(2, 2).solid())
};

pub static THORNS: Kind = Kind {
    params: &[POINTING.spec],
    meet: prick,
    ..Kind::new("thorns", Group::Hazard, |site| {
        site.spanning(1, 1).solid().facing(POINTING.direction(site.args))
    })
};

/// Thorns that are away for a period and `out` for the next.
pub static TRAP: Kind = Kind {
    params: &[POINTING.spec, PERIOD.spec, OUT.spec, DELAY.spec],
    tick: snap_in_and_out,
    meet: |me, world, contact| match me.pose {
        Pose::Idle if world.is_hero_in(me.rect().grown(-3, -3)) => world.hurt_hero(me),
        Pose::Idle => prick(me, world, contact),
        _ => {}
    },
    ..Kind::new("trap", Group::Hazard, |site| {
        site.spanning(1, 1).facing(POINTING.direction(site.args))
    })
};

fn snap_in_and_out(me: &mut Actor, world: &mut World) {
    let (ticks, period) = ((world.clock - DELAY.of(world.args)).max(0), PERIOD.of(world.args));
    let is_out = (ticks / period % 2 == 0) == OUT.of(world.args);
    if is_out && me.pose == Pose::Warn {
        world.act(me);
    }
    me.pose = match is_out {
        true => Pose::Idle,
        false if ticks % period >= period - 25 => Pose::Warn,
        false => Pose::Off,
    };
    harden(me, world, is_out);
}

/// Shakes when the hero is beneath it, drops, rests, and is wound back up.
fn crush(me: &mut Actor, world: &mut World) {
    let depth = me.rect().y - world.home.corner().y;
    match me.pose {
        Pose::Idle => {
            let shaft = me.rect().beside(Direction::Down, DROP).grown(CELL, 0);
            let room = || world.space.room(me.rect(), Direction::Down, DROP);
            if world.is_hero_in(shaft) && me.rect().gap(Direction::Down, world.hero.rect()) < room()
            {
                me.begin(Pose::Warn);
            }
        }
        Pose::Warn if me.timer >= 20 => me.begin(Pose::Attack),
        Pose::Attack => {
            me.body.fall(Px::ONE, Px::lit("12"));
            me.body.advance(world.space);
            if me.body.is_grounded || depth >= DROP {
                me.body.velocity.y = Px::ZERO;
                me.begin(Pose::Move);
                world.act(me);
            }
        }
        Pose::Move if depth == 0 => me.begin(Pose::Idle),
        Pose::Move if me.timer >= 50 => me.body.rect.y -= depth.min(2),
        _ => {}
    }
}
