//! Foes with roots.

use arena_tiles::{CELL, Direction, Point, Px, Rect};

use super::shots::PELLET;
use super::{FACING, TOUGH, period, toughness};
use crate::args::Number;
use crate::behaviours::{clash, reload, shoot, take_blow};
use crate::kind::Site;
use crate::world::{Contact, World};
use crate::{Actor, Group, Kind, Pose, Touch};

const PERIOD: Number = period(150);

pub static SPITTER: Kind = Kind {
    params: &[FACING.spec, PERIOD.spec, TOUGH.spec],
    tick: |me, world| {
        if reload(me, me.age, PERIOD.of(world.args)) {
            shoot(me, world, &PELLET, me.facing.step(), Px::lit("3.5"));
        }
    },
    ..Kind::new("spitter", Group::Foe, |site| {
        site.standing(24, 28).foe(toughness(site.args)).facing(FACING.direction(site.args))
    })
};

/// It strikes upwards at whoever is above it.
pub static SNAPPER: Kind = Kind {
    tick: snap,
    ..Kind::new("snapper", Group::Foe, |site| site.standing(24, 20).harmful().with_health(1))
};

/// Its head can be hit only once both its leaves are gone.
pub static NETTLE: Kind = Kind {
    parts: |site| {
        Vec::from([(Direction::Left, 36), (Direction::Right, 60)].map(|it| leaf(site, it)))
    },
    tick: |me, _| {
        if me.count == 0 {
            (me.pose, me.touch) = (Pose::Hurt, Touch::Stompable);
        }
    },
    meet: sting,
    struck: |me, world, blow| {
        if me.count == 0 {
            take_blow(me, world, blow);
        }
    },
    ..Kind::new("nettle", Group::Foe, |site| {
        site.standing(24, 96).harmful().with_health(1).counting(2)
    })
};

pub static LEAF: Kind = Kind::new("leaf", Group::Foe, |site| {
    site.standing(32, 10).with_touch(Touch::Soft).with_health(1)
});

fn snap(me: &mut Actor, world: &mut World) {
    let above = me.rect().beside(Direction::Up, 5 * CELL / 2).grown(CELL, 0);
    match me.pose {
        Pose::Idle if me.timer >= 40 && world.is_hero_in(above) => me.begin(Pose::Warn),
        Pose::Warn if me.timer >= 14 => {
            me.begin(Pose::Attack);
            world.act(me);
        }
        Pose::Attack if me.timer >= 30 => me.begin(Pose::Idle),
        _ => {}
    }
    me.body.rect =
        Rect::standing(me.rect().feet(), 24, if me.pose == Pose::Attack { 64 } else { 20 });
}

fn leaf(site: Site, (side, height): (Direction, i32)) -> Actor {
    let mut leaf = Site { kind: &LEAF, ..site }.actor().facing(side);
    leaf.centre_on(site.cell.rect().feet() + Point::new(24 * side.step().x, -height));
    leaf
}

/// Only the head and the roots sting; the stem between them can be passed.
fn sting(me: &mut Actor, world: &mut World, contact: Contact) {
    let head = Rect { height: 22, ..me.rect() };
    let roots = Rect::standing(me.rect().feet(), me.rect().width, 12);
    if contact.touches(head) || contact.touches(roots) {
        clash(me, world, contact);
    }
}
