//! Thin floors, and springs.

use arena_tiles::{CELL, Direction, Firmness, Px, Velocity};

use super::{ANY_CHANNEL, PATH, RETRACE, WIDTH, period, width};
use crate::args::{Choice, Flag, Number};
use crate::behaviours::Path;
use crate::hero::launch_speed;
use crate::kind::Site;
use crate::world::{Contact, Message, World};
use crate::{Actor, Args, Group, Kind, Pose};

const WIDE: Number = width(2);
const SPEED: Number = Number::new("speed", 2, [1, 16]);
const PAUSE: Number = Number::new("pause", 30, [0, 3600]);
const PERIOD: Number = period(60);
const LATE: Flag = Flag::new("late");
const PACE: Choice = Choice::new("pace", &["slow", "medium", "fast"]);
const FACING: Choice = Choice::new("facing", &["up", "right", "left"]);
const BOUNCE: Number = Number::new("height", 7, [2, 20]);

/// The ticks for which a crumbler bears weight, and for which it is then away.
const CRUMBLING: i32 = 30;
const MENDING: i32 = 150;

/// With a channel, it moves only while that is on.
pub static LIFT: Kind = Kind {
    params: &[WIDE.spec, PATH.spec, SPEED.spec, PAUSE.spec, RETRACE.spec, ANY_CHANNEL.spec],
    reach: |site, start| route(site.args).cover(start),
    tick: |me, world| {
        let (channel, switches) = (ANY_CHANNEL.of(world.args), &world.memory.switches);
        let ticks = if channel == 0 { world.clock } else { switches.ticks_on(channel) };
        let at = world.home.corner() + route(world.args).after(ticks);
        (me.body.rect.x, me.body.rect.y) = (at.x, at.y);
        me.pose = if channel == 0 || switches.is_on(channel) { Pose::Idle } else { Pose::Off };
    },
    ..Kind::new("lift", Group::Platform, |site| floor(site, WIDE))
};

/// It is there for a period and away for the next. One that is `late` starts away.
pub static BLINKER: Kind = Kind {
    params: &[WIDTH.spec, PERIOD.spec, LATE.spec],
    tick: |me, world| {
        let period = PERIOD.of(world.args);
        let is_there = (world.clock / period % 2 == 1) == LATE.of(world.args);
        me.pose = match is_there {
            true if world.clock % period >= period - period.min(120) / 4 => Pose::Warn,
            true => Pose::Idle,
            false => Pose::Off,
        };
        me.firmness = is_there.then_some(Firmness::OneWay);
    },
    ..Kind::new("blinker", Group::Platform, |site| {
        floor(site, WIDTH).posed(if LATE.of(site.args) { Pose::Off } else { Pose::Idle })
    })
};

pub static SINKER: Kind = Kind {
    params: &[WIDE.spec, PACE.spec],
    tick: |me, world| {
        let pace = [Px::lit("0.5"), Px::lit("2"), Px::lit("4")][PACE.of(world.args)];
        let depth = Px::from_num(me.rect().y - world.home.corner().y);
        me.body.velocity.y =
            if is_ridden(me, world) { pace } else { -pace.max(Px::ONE).min(depth) };
        me.body.advance(world.space.without_one_ways());
    },
    ..Kind::new("sinker", Group::Platform, |site| floor(site, WIDE))
};

pub static BRANCH: Kind =
    Kind { params: &[WIDE.spec], ..Kind::new("branch", Group::Platform, |site| floor(site, WIDE)) };

pub static CRUMBLER: Kind = Kind {
    params: &[WIDTH.spec],
    tick: |me, world| {
        match me.pose {
            Pose::Idle if is_ridden(me, world) => me.begin(Pose::Warn),
            Pose::Warn if me.timer >= CRUMBLING => {
                me.begin(Pose::Off);
                world.act(me);
            }
            Pose::Off if me.timer >= MENDING => me.begin(Pose::Idle),
            _ => {}
        }
        me.firmness = (me.pose != Pose::Off).then_some(Firmness::OneWay);
    },
    ..Kind::new("crumbler", Group::Platform, |site| floor(site, WIDTH))
};

/// One that faces up throws the hero `height` cells high; one that faces aside, about as far.
pub static SPRING: Kind = Kind {
    params: &[FACING.spec, BOUNCE.spec],
    tick: |me, _| {
        if me.timer >= 14 {
            me.pose = Pose::Idle;
        }
    },
    meet: spring,
    ..Kind::new("spring", Group::Platform, |site| {
        site.spanning(1, 1).facing(FACING.direction(site.args))
    })
};

fn floor(site: Site, width: Number) -> Actor {
    site.spanning(width.of(site.args), 1).one_way()
}

fn route(args: &Args) -> Path<'_> {
    Path {
        points: PATH.of(args),
        retraces: RETRACE.of(args),
        speed: SPEED.of(args),
        pause: PAUSE.of(args),
    }
}

fn is_ridden(me: &Actor, world: &World) -> bool {
    let hero = &world.hero.body;
    hero.is_grounded && hero.rect.bottom() == me.rect().y && hero.rect.shares_columns(me.rect())
}

fn spring(me: &mut Actor, world: &mut World, contact: Contact) {
    let back = me.facing.opposite();
    let cap = me.rect().beside(back, CELL / 2).shifted(me.facing.step() * (CELL / 2));
    if !contact.touches(cap) || me.pose == Pose::Attack && me.timer < 6 {
        return;
    }
    let cells = BOUNCE.of(world.args);
    world.tell(match me.facing {
        Direction::Up => {
            let velocity = Velocity { x: Px::ZERO, y: -launch_speed(cells * CELL + CELL / 2) };
            Message::Launch { velocity, ticks: 0 }
        }
        _ => {
            let x = (Px::lit("3") + Px::from_num(cells)) * me.heading();
            Message::Launch { velocity: Velocity { x, y: Px::lit("-7") }, ticks: 14 }
        }
    });
    me.begin(Pose::Attack);
    world.act(me);
}
