//! What leads somewhere, or says something.

use arena_run::Button;
use arena_tiles::{CELL, Direction};

use crate::args::{Choice, Link};
use crate::world::{Contact, Message, World};
use crate::{Actor, Event, Form, Group, Kind, Pose, Spec};

const TO: Link = Link::new("to", false);
const ENTRANCE: Link = Link::new("entrance", true);
/// After `none`, these are the [`KEY_COLOURS`](crate::KEY_COLOURS).
const LOCK: Choice =
    Choice::new("lock", &["none", "gold", "red", "blue", "green", "violet", "white"]);
const LOOK: Choice = Choice::new(
    "look",
    &[
        "bush", "tree", "flowers", "rock", "mushroom", "fence", "crystal", "lamp", "pine",
        "snowman", "pipe", "cog", "banner", "arrow", "knot",
    ],
);
const FACING: Choice = Choice::new("facing", &["right", "left"]);

pub static GOAL: Kind = Kind {
    meet: |_, world, _| world.tell(Message::Win),
    ..Kind::new("goal", Group::Way, |site| site.standing(40, 150))
};

pub static CHECKPOINT: Kind = Kind {
    params: &[ENTRANCE.spec],
    tick: watch_for_hero,
    ..Kind::new("checkpoint", Group::Way, |site| site.standing(24, 48).posed(Pose::Off))
};

pub static DOOR: Kind = Kind {
    params: &[TO.spec, LOCK.spec],
    look: Some(LOCK),
    stays: true,
    tick: |me, world| {
        if me.origin.is_some_and(|door| world.memory.spent.has(door)) {
            me.look = 0;
        }
    },
    meet: open_door,
    ..Kind::new("door", Group::Way, |site| site.standing(32, 64))
};

/// It takes only a hero who has been outside it, so it may stand on an entrance.
pub static WHIRL: Kind = Kind {
    params: &[TO.spec],
    tick: |me, world| me.count |= i32::from(!world.is_hero_in(me.rect().grown(1, 1))),
    meet: |me, world, _| {
        if me.count > 0 {
            travel(me, world);
        }
    },
    ..Kind::new("whirl", Group::Way, |site| site.spanning(1, 1))
};

pub static SIGN: Kind = Kind {
    params: &[text("text"), text("portuguese")],
    ..Kind::new("sign", Group::Way, |site| site.standing(28, 30))
};

pub static SCENERY: Kind = Kind {
    params: &[LOOK.spec, FACING.spec],
    look: Some(LOOK),
    ..Kind::new("scenery", Group::Way, |site| {
        site.spanning(1, 1).facing(FACING.direction(site.args))
    })
};

/// Keeps the place of something imported that has no kind here.
pub static MARKER: Kind =
    Kind { params: &[text("was")], ..Kind::new("marker", Group::Way, |site| site.centred(20, 20)) };

const fn text(name: &'static str) -> Spec {
    Spec { name, form: Form::Text }
}

/// A checkpoint is reached by jumping over it too.
fn watch_for_hero(me: &mut Actor, world: &mut World) {
    let is_lit = world.checkpoint == me.origin;
    me.pose = if is_lit { Pose::Idle } else { Pose::Off };
    if let (false, true, Some(element)) =
        (is_lit, world.hero.rect().shares_columns(me.rect()), me.origin)
    {
        let headroom = world.space.room(me.rect(), Direction::Up, 5 * CELL);
        if world.is_hero_in(me.rect().union(me.rect().beside(Direction::Up, headroom))) {
            world.tell(Message::Checkpoint { element, entrance: ENTRANCE.of(world.args) });
            world.act(me);
        }
    }
}

fn open_door(me: &mut Actor, world: &mut World, _: Contact) {
    if !world.pressed.has(Button::Up) {
        return;
    }
    if let (Some(colour), Some(door)) = (usize::from(me.look).checked_sub(1), me.origin) {
        if world.memory.inventory.keys[colour] == 0 {
            return world.out.events.push(Event::Lacked);
        }
        me.look = 0;
        world.tell(Message::Unlock { colour, door });
    }
    travel(me, world);
}

fn travel(me: &Actor, world: &mut World) {
    world.act(me);
    world.tell(Message::Travel { entrance: TO.of(world.args).unwrap_or(0) });
}
