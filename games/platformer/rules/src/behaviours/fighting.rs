//! Hurting, shooting and being hit.

use arena_tiles::{Direction, Point, Px, Velocity};

use crate::world::{Address, Contact, Message, World};
use crate::{Actor, Blow, Event, Kind, Pose, Touch};

/// The pixels at each side of a foe or a hazard that only graze.
const MERCY: i32 = 3;
const REELING: u8 = 30;
/// The ticks for which a shooter warns before a shot, and recoils after it.
const WARNING: i32 = 24;
const RECOIL: i32 = 12;

/// Does to the hero what the actor's [`Touch`] says.
pub(crate) fn clash(me: &mut Actor, world: &mut World, contact: Contact) {
    let is_rammed = me.health > 0 && world.hero.is_ramming();
    match me.touch {
        _ if me.reeling > 0 || is_rammed => {}
        Touch::Soft | Touch::Stompable if contact.lands_on(me.rect()) => {
            // Being thrown on to a foe by its own blow is no stomp.
            if !world.hero.is_staggered() {
                world.out.queue.send(Address::Actor(me.id), Message::Struck(Blow::Stomp));
            }
            world.tell(Message::Bounce);
        }
        Touch::Harmless | Touch::Soft => {}
        _ if !contact.touches(me.rect().grown(-MERCY, -MERCY)) => {}
        Touch::Stompable | Touch::Harmful => world.hurt_hero(me),
        Touch::Deadly => world.tell(Message::Kill),
    }
}

/// Hurts a hero who is against the face that it points with.
pub(crate) fn prick(me: &mut Actor, world: &mut World, _: Contact) {
    let face = me.rect().beside(me.facing, 1);
    let points = match me.facing {
        Direction::Up | Direction::Down => face.grown(-MERCY, 0),
        Direction::Left | Direction::Right => face.grown(0, -MERCY),
    };
    if world.is_hero_in(points) {
        world.hurt_hero(me);
    }
}

/// Loses a point of health, and ends with the last.
pub(crate) fn take_blow(me: &mut Actor, world: &mut World, _: Blow) {
    me.health = me.health.saturating_sub(1);
    if me.health == 0 {
        return world.end(me);
    }
    me.reeling = REELING;
    world.out.events.push(Event::Struck { kind: me.kind, at: me.rect().centre() });
}

/// Goes through the poses of a shooter, and gives whether this is the tick to fire.
pub(crate) fn reload(me: &mut Actor, ticks: i32, period: i32) -> bool {
    let since = ticks % period;
    me.pose = match since {
        _ if since >= period - WARNING => Pose::Warn,
        ..RECOIL if ticks >= period => Pose::Attack,
        _ => Pose::Idle,
    };
    since == 0 && ticks > 0
}

/// Lets a shot fly from its middle, along a way.
pub(crate) fn shoot(me: &Actor, world: &mut World, shot: &'static Kind, way: Point, speed: Px) {
    world.out.spawn(shot, me.rect().centre(), Velocity::along(way, speed));
    world.act(me);
}
