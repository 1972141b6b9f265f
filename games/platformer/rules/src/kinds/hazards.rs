//! What hurts, and cannot be beaten.

use arena_tiles::{CELL, Direction, Point, Rect};

use super::shots::DROPLET;
use super::zones::area;
use super::{DELAY, HEIGHT, PATH, RETRACE, WIDTH, period};
use crate::actor::{Influence, Role};
use crate::args::{Flag, Number};
use crate::behaviours::{Path, arc, circle, fall, reload};
use crate::world::{Message, World};
use crate::{Actor, Args, Group, Kind, Pose};

const FROM_ABOVE: Flag = Flag::new("from-above");
const RADIUS: Number = Number::new("radius", 2, [1, 8]);
const TURN: Number = period(180);
const BACKWARDS: Flag = Flag::new("backwards");
const SPEED: Number = Number::new("speed", 2, [1, 16]);
const DRIPPING: Number = period(100);
const LEAP: Number = Number::new("height", 4, [1, 12]);
const LEAPING: Number = period(150);

/// How far a stalactite feels the hero.
const FEEL: i32 = 9 * CELL;

pub static LAVA: Kind = Kind {
    params: &[WIDTH.spec, HEIGHT.spec],
    meet: |me, world, contact| {
        let rect = me.rect().grown(-4, 0);
        if contact.touches(Rect { y: rect.y + 12, height: rect.height - 16, ..rect }) {
            world.tell(Message::Kill);
        }
    },
    ..Kind::new("lava", Group::Hazard, area)
};

pub static MIRE: Kind = Kind {
    params: &[WIDTH.spec],
    meet: |me, world, contact| {
        if contact.touches(Rect { y: me.rect().bottom() - 6, height: 6, ..me.rect().grown(-3, 0) })
        {
            world.tell(Message::Hurt { from: world.hero.rect().feet() });
        }
    },
    ..Kind::new("mire", Group::Hazard, area)
};

pub static SPORES: Kind =
    Kind::new("spores", Group::Hazard, |site| site.centred(68, 68).exerting(Influence::Spores));

/// It falls once the hero passes below it, or above it. One that a boss lets go falls unasked.
pub static STALACTITE: Kind = Kind {
    params: &[FROM_ABOVE.spec],
    tick: |me, world| match me.pose {
        Pose::Idle if me.role == Role::Loose || is_passed(me, world) => {
            me.begin(Pose::Warn);
            world.act(me);
        }
        Pose::Warn if me.timer >= 30 => me.begin(Pose::Move),
        Pose::Move => {
            fall(me, world);
            if me.body.is_grounded || me.timer > 300 {
                world.end(me);
            }
        }
        _ => {}
    },
    ..Kind::new("stalactite", Group::Hazard, |site| site.hanging(16, 32).harmful())
};

pub static URCHIN: Kind = Kind::new("urchin", Group::Hazard, |site| site.centred(24, 24).harmful());

/// It circles the middle of its cell, once a period.
pub static MACE: Kind = Kind {
    params: &[RADIUS.spec, TURN.spec, BACKWARDS.spec, DELAY.spec],
    reach: |site, start| {
        let radius = RADIUS.of(site.args) * CELL;
        start.union(site.cell.rect().grown(radius, radius))
    },
    tick: |me, world| me.centre_on(world.home.rect().centre() + swing(world.args, world.clock)),
    ..Kind::new("mace", Group::Hazard, |site| {
        let mut mace = site.centred(24, 24).harmful();
        mace.body.rect = mace.rect().shifted(swing(site.args, 0));
        mace
    })
};

pub static SAW: Kind = Kind {
    params: &[PATH.spec, SPEED.spec, RETRACE.spec],
    reach: |site, start| track(site.args).cover(start),
    tick: |me, world| {
        me.centre_on(world.home.rect().centre() + track(world.args).after(world.clock))
    },
    ..Kind::new("saw", Group::Hazard, |site| site.centred(28, 28).harmful())
};

pub static DRIP: Kind = Kind {
    params: &[DRIPPING.spec, DELAY.spec],
    tick: |me, world| {
        if reload(me, (world.clock - DELAY.of(world.args)).max(0), DRIPPING.of(world.args)) {
            let spout = Point::new(me.rect().centre().x, me.rect().bottom());
            world.out.spawn(&DROPLET, spout, Default::default());
        }
    },
    ..Kind::new("drip", Group::Hazard, |site| site.hanging(16, 8))
};

/// It leaps from its cell and falls back, once a period.
pub static EMBER: Kind = Kind {
    params: &[LEAP.spec, LEAPING.spec, DELAY.spec],
    reach: |site, start| start.union(start.beside(Direction::Up, LEAP.of(site.args) * CELL)),
    tick: |me, world| {
        let (height, period) = (LEAP.of(world.args) * CELL, LEAPING.of(world.args));
        let flight = (7 * height.isqrt()).min(period);
        let since = (world.clock - DELAY.of(world.args)).rem_euclid(period).min(flight);
        me.centre_on(world.home.rect().centre() - Point::new(0, arc(since, flight, height)));
        if since == 1 {
            world.act(me);
        }
    },
    ..Kind::new("ember", Group::Hazard, |site| site.centred(20, 20).harmful())
};

fn is_passed(me: &Actor, world: &World) -> bool {
    let (hero, near) = (world.hero.rect(), me.rect().grown(2 * CELL, 0));
    if FROM_ABOVE.of(world.args) {
        return hero.overlaps(me.rect().beside(Direction::Up, 3 * CELL).grown(CELL / 2, 0));
    }
    let room = || world.space.without_one_ways().room(me.rect(), Direction::Down, FEEL);
    hero.shares_columns(near) && (0..room()).contains(&me.rect().gap(Direction::Down, hero))
}

fn swing(args: &Args, clock: i32) -> Point {
    let ticks = (clock - DELAY.of(args)) * if BACKWARDS.of(args) { -1 } else { 1 };
    circle(ticks, TURN.of(args), RADIUS.of(args) * CELL)
}

fn track(args: &Args) -> Path<'_> {
    Path { points: PATH.of(args), retraces: RETRACE.of(args), speed: SPEED.of(args), pause: 0 }
}
