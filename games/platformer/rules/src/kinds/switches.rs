//! What turns a channel on or off.

use super::{CHANNEL, HEIGHT, WIDTH};
use crate::args::{Choice, Number};
use crate::world::{Message, World};
use crate::{Actor, Group, Kind, Pose};

const TURNS: Choice = Choice::new("turns", &["on", "off", "toggle"]);
/// After so long the channel goes off again; 0 is never.
const SECONDS: Number = Number::new("seconds", 0, [0, 600]);

pub static BUTTON: Kind = Kind {
    params: &[CHANNEL.spec, TURNS.spec, SECONDS.spec],
    tick: feel_for_hero,
    ..Kind::new("button", Group::Way, |site| site.standing(24, 8).posed(Pose::Off))
};

pub static TARGET: Kind = Kind {
    params: &[CHANNEL.spec, TURNS.spec, SECONDS.spec],
    tick: |me, world| show_channel(me, world),
    struck: |me, world, _| {
        // A dash strikes in each of its ticks, and must switch only once.
        me.reeling = 20;
        switch(me, world);
    },
    ..Kind::new("target", Group::Way, |site| site.centred(24, 24).with_health(1).posed(Pose::Off))
};

/// An unseen zone.
pub static TRIGGER: Kind = Kind {
    params: &[WIDTH.spec, HEIGHT.spec, CHANNEL.spec, TURNS.spec, SECONDS.spec],
    tick: feel_for_hero,
    ..Kind::new("trigger", Group::Way, |site| {
        site.spanning(WIDTH.of(site.args), HEIGHT.of(site.args))
    })
};

/// Switches when the hero comes in, and not again until they have been out.
fn feel_for_hero(me: &mut Actor, world: &mut World) {
    let is_in = world.hero.rect().has_swept(world.hero.moved, me.rect());
    if is_in && me.count == 0 {
        switch(me, world);
    }
    me.count = is_in.into();
    show_channel(me, world);
}

/// What the channel would become.
fn wanted(world: &World) -> bool {
    [true, false, !is_on(world)][TURNS.of(world.args)]
}

fn is_on(world: &World) -> bool {
    world.memory.switches.is_on(CHANNEL.of(world.args))
}

fn switch(me: &Actor, world: &mut World) {
    let (channel, seconds) = (CHANNEL.of(world.args), SECONDS.of(world.args));
    let ticks = (seconds > 0 && wanted(world)).then_some(60 * seconds);
    if channel != 0 && (wanted(world) != is_on(world) || ticks.is_some()) {
        world.tell(Message::Switch { channel, is_on: wanted(world), ticks });
        world.act(me);
    }
}

/// One that turns its channel off looks pressed while it is off.
fn show_channel(me: &mut Actor, world: &World) {
    let turns_off = TURNS.words[TURNS.of(world.args)] == "off";
    me.pose = if is_on(world) == turns_off { Pose::Off } else { Pose::Idle };
}
