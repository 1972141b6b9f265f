//! What is thrown, spat and rolled.

use arena_tiles::Px;

use crate::behaviours::{clash, fall};
use crate::kind::Site;
use crate::world::{Message, World};
use crate::{Actor, Blow, Group, Kind};

/// The ticks for which the hero's shots fly, which is about half a screen.
const RANGE: i32 = 48;
/// The ticks after which any other is gone.
const LIFETIME: i32 = 300;

pub static SEED: Kind = Kind {
    tick: |me, world| strike(me, world, Some(me.id)),
    ..Kind::new("seed", Group::Hazard, |site| site.centred(8, 8))
};

pub static FLAME: Kind = Kind {
    tick: |me, world| strike(me, world, None),
    ..Kind::new("flame", Group::Hazard, |site| site.centred(16, 12))
};

pub static PELLET: Kind = Kind {
    tick: |me, world| fly(me, world, Px::ZERO, LIFETIME),
    ..missile("pellet", |site| site.centred(10, 10).harmful())
};

pub static ARROW: Kind = Kind {
    tick: |me, world| fly(me, world, Px::lit("0.12"), LIFETIME),
    ..missile("arrow", |site| site.centred(14, 6).harmful())
};

pub static DROPLET: Kind = Kind {
    tick: |me, world| fly(me, world, Px::lit("0.25"), LIFETIME),
    ..missile("droplet", |site| site.centred(8, 12).harmful())
};

pub static COAL: Kind = Kind {
    tick: |me, world| fly(me, world, Px::lit("0.25"), LIFETIME),
    ..missile("coal", |site| site.centred(16, 16).harmful())
};

pub static SHOCKWAVE: Kind = Kind {
    tick: roll,
    ..Kind::new("shockwave", Group::Foe, |site| site.centred(20, 20).harmful())
};

pub static SNOWBALL: Kind =
    Kind { tick: roll, ..Kind::new("snowball", Group::Foe, |site| site.centred(28, 28).foe(1)) };

/// A foe's shot, which is spent on the hero.
const fn missile(name: &'static str, build: fn(Site) -> Actor) -> Kind {
    Kind {
        meet: |me, world, contact| {
            clash(me, world, contact);
            if contact.touches(me.rect().grown(-3, -3)) {
                world.end(me);
            }
        },
        ..Kind::new(name, Group::Foe, build)
    }
}

/// Goes through one-way floors, and ends on anything else.
fn fly(me: &mut Actor, world: &mut World, gravity: Px, lifetime: i32) {
    me.body.fall(gravity, Px::lit("10"));
    let was_falling = me.body.velocity.y > 0;
    let bumps = me.body.advance(world.space.without_one_ways());
    if bumps.wall || bumps.ceiling || was_falling && me.body.is_grounded || me.age >= lifetime {
        world.end(me);
    }
}

/// Hits all that it has passed, and what is solid just ahead.
fn strike(me: &mut Actor, world: &mut World, shot: Option<u32>) {
    let before = me.rect();
    fly(me, world, Px::ZERO, RANGE);
    world.tell(Message::Strike {
        area: before.union(me.rect()).grown(2, 3),
        blow: Blow::Shot,
        shot,
    });
}

fn roll(me: &mut Actor, world: &mut World) {
    if fall(me, world).wall || me.age >= LIFETIME {
        world.end(me);
    }
}
