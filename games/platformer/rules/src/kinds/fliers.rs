//! Foes on the wing.

use arena_tiles::{CELL, Direction, Point, Px, Rect};

use super::{FACING, TOUGH, toughness};
use crate::args::{Flag, Number};
use crate::behaviours::{arc, chase, circle, fly_to, to_and_fro};
use crate::kind::Site;
use crate::world::{Message, World};
use crate::{Actor, Args, Group, Kind, Pose};

/// The cells that it flies, the way that it faces, before it comes back.
const RANGE: Number = Number::new("range", 4, [1, 100]);
const SWOOP: Number = Number::new("range", 6, [1, 20]);
const DEPTH: Number = Number::new("depth", 3, [1, 12]);
/// It flies a wide figure of eight in place of a ring.
const EIGHT: Flag = Flag::new("eight");

const SWOOP_TICKS: i32 = 80;
const SHIELDS: i32 = 4;
const ORBIT: i32 = 40;

pub static BEE: Kind = Kind {
    params: &[FACING.spec, RANGE.spec, TOUGH.spec],
    reach: |site, start| beat(site, start, RANGE),
    tick: |me, world| fly_to(me, commute(world, 5 * me.age / 2)),
    ..Kind::new("bee", Group::Foe, |site| {
        site.centred(24, 20).foe(toughness(site.args)).facing(FACING.direction(site.args))
    })
};

/// Nothing harms it.
pub static HORNET: Kind = Kind {
    params: &[EIGHT.spec],
    reach: |site, start| {
        if EIGHT.of(site.args) { start.grown(112, 48) } else { start.grown(48, 48) }
    },
    tick: |me, world| {
        let way = match EIGHT.of(world.args) {
            true => Point::new(circle(me.age, 200, 112).x, circle(me.age, 100, 48).x),
            false => circle(me.age, 160, 48),
        };
        fly_to(me, world.home.rect().centre() + way);
    },
    ..Kind::new("hornet", Group::Foe, |site| site.centred(24, 20).harmful())
};

/// It swoops between two perches whenever the hero is below them.
pub static BAT: Kind = Kind {
    params: &[FACING.spec, SWOOP.spec, DEPTH.spec],
    reach: hunting_ground,
    tick: swoop,
    ..Kind::new("bat", Group::Foe, |site| {
        site.hanging(22, 18).foe(1).facing(FACING.direction(site.args))
    })
};

pub static WISP: Kind = Kind {
    tick: |me, world| {
        if world.to_hero(me).length() < 10 * CELL {
            chase(me, world, Px::lit("1.25"));
        }
    },
    ..Kind::new("wisp", Group::Foe, |site| site.centred(20, 20).foe(1))
};

/// It wakes when the hero is near, gives chase, and blows up.
pub static SEEKER: Kind = Kind {
    tick: |me, world| match me.pose {
        Pose::Idle if world.to_hero(me).length() < 100 => {
            me.begin(Pose::Move);
            world.act(me);
        }
        Pose::Move if me.timer >= 120 => me.begin(Pose::Warn),
        Pose::Move => chase(me, world, Px::lit("1.75")),
        Pose::Warn if me.timer >= 30 => {
            world.tell(Message::Blast { at: me.rect().centre(), radius: 90, hurts_hero: true });
            me.is_over = true;
        }
        _ => {}
    },
    ..Kind::new("seeker", Group::Foe, |site| site.centred(20, 20).foe(1))
};

/// It lasts as long as any of its shields does.
pub static WARDEN: Kind = Kind {
    params: &[FACING.spec, RANGE.spec],
    reach: |site, start| beat(site, start, RANGE).grown(ORBIT, ORBIT),
    parts: |site| {
        let shield = |number| {
            let mut shield = Site { kind: &SHIELD, ..site }.actor().counting(number);
            shield.centre_on(site.cell.rect().centre() + orbit(&shield));
            shield
        };
        (0..SHIELDS).map(shield).collect()
    },
    tick: |me, world| {
        fly_to(me, commute(world, me.age));
        if me.count == 0 {
            world.end(me);
        }
    },
    ..Kind::new("warden", Group::Foe, |site| site.centred(22, 22).harmful().counting(SHIELDS))
};

pub static SHIELD: Kind = Kind {
    tick: |me, world| me.centre_on(commute(world, me.age) + orbit(me)),
    ..Kind::new("shield", Group::Foe, |site| site.centred(16, 16).foe(1))
};

/// The way to the far end of a range.
fn far_end(args: &Args, range: Number) -> Point {
    FACING.direction(args).step() * (range.of(args) * CELL)
}

fn beat(site: Site, start: Rect, range: Number) -> Rect {
    start.union(start.shifted(far_end(site.args, range)))
}

/// Where a flier is after so many pixels to and fro along its range.
fn commute(world: &World, travelled: i32) -> Point {
    let along = to_and_fro(travelled, RANGE.of(world.args) * CELL);
    world.home.rect().centre() + FACING.direction(world.args).step() * along
}

fn orbit(shield: &Actor) -> Point {
    circle(shield.age + shield.count * 180 / SHIELDS, 180, ORBIT)
}

fn hunting_ground(site: Site, perch: Rect) -> Rect {
    let perches = beat(site, perch, SWOOP);
    perches.union(perches.beside(Direction::Down, DEPTH.of(site.args) * CELL))
}

fn swoop(me: &mut Actor, world: &mut World) {
    let site = Site { kind: me.kind, cell: world.home, args: world.args };
    let perch = site.actor().rect();
    if me.pose == Pose::Idle {
        if me.timer >= 50 && world.is_hero_in(hunting_ground(site, perch).grown(0, CELL)) {
            me.begin(Pose::Move);
            world.act(me);
        }
        return;
    }
    let along = to_and_fro(me.count * SWOOP_TICKS + me.timer, SWOOP_TICKS);
    let dip = Point::new(0, arc(me.timer, SWOOP_TICKS, DEPTH.of(world.args) * CELL));
    fly_to(me, perch.centre() + far_end(world.args, SWOOP).share(along, SWOOP_TICKS) + dip);
    if me.timer >= SWOOP_TICKS {
        me.count += 1;
        me.begin(Pose::Idle);
    }
}
