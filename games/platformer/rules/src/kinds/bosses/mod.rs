//! The four bosses. Each goes through a pattern that leaves it dazed and open to one blow. Every two
//! blows bring a new phase, which is faster and adds to the pattern.

mod baron;
mod boar;
mod moth;
mod yeti;

use arena_tiles::{CELL, Direction, Point, Px, Rect, Velocity};

use super::hazards::STALACTITE;
use super::shots::SHOCKWAVE;
use crate::behaviours::{clash, whim};
use crate::kind::Site;
use crate::world::{Message, World};
use crate::{Actor, Blow, Event, Group, Kind, Pose, Touch};
pub use {baron::BARON, boar::BOAR, moth::MOTH, yeti::YETI};

/// The ticks from the last blow to the end of the stage.
const DOWNFALL: i32 = 100;

const fn boss(name: &'static str, build: fn(Site) -> Actor) -> Kind {
    Kind {
        reach: |_, start| start.grown(8 * CELL, 4 * CELL),
        meet: |me, world, contact| {
            let awake = me.touch;
            me.touch = if me.pose == Pose::Hurt { Touch::Soft } else { awake };
            clash(me, world, contact);
            me.touch = awake;
        },
        struck: take_blow,
        ..Kind::new(name, Group::Boss, build)
    }
}

fn figure(site: Site, width: i32, height: i32) -> Actor {
    site.standing(width, height).foe(Actor::BOSS_HEALTH).facing(Direction::Left)
}

/// 0, 1 or 2.
fn phase(me: &Actor) -> i32 {
    i32::from(Actor::BOSS_HEALTH - me.health.max(1)) / 2
}

fn take_blow(me: &mut Actor, world: &mut World, _: Blow) {
    if me.pose != Pose::Hurt {
        return;
    }
    me.health -= 1;
    (me.reeling, me.count) = (if me.health == 0 { u8::MAX } else { 60 }, 0);
    me.begin(if me.health == 0 { Pose::Hurt } else { Pose::Idle });
    world.out.events.push(Event::Struck { kind: me.kind, at: me.rect().centre() });
}

/// Waits out a daze or a defeat, or else follows its pattern.
fn fight(me: &mut Actor, world: &mut World, pattern: fn(&mut Actor, &mut World)) {
    let has_fallen = me.rect().y > world.space.terrain.size().rect().bottom();
    match me.pose {
        _ if has_fallen || me.health == 0 && me.timer >= DOWNFALL => {
            world.end(me);
            world.tell(Message::Win);
        }
        Pose::Hurt if me.health > 0 && me.timer >= 200 - 30 * phase(me) => {
            // It does not hurt a hero who was just too late.
            (me.count, me.reeling) = (0, 30);
            me.begin(Pose::Idle);
        }
        Pose::Hurt => {}
        _ => pattern(me, world),
    }
}

fn daze(me: &mut Actor, world: &mut World) {
    me.body.velocity.x = Px::ZERO;
    me.begin(Pose::Hurt);
    world.act(me);
}

/// Jumps so as to come down about where the hero is now.
fn pounce(me: &mut Actor, world: &World) {
    const FLIGHT: i32 = 52;
    let across = world.to_hero(me).x.clamp(-9 * CELL, 9 * CELL);
    me.body.velocity = Velocity { x: Px::from_num(across) / FLIGHT, y: Px::from_num(-FLIGHT / 4) };
    me.body.is_grounded = false;
}

/// Sends something along the floor.
fn bowl(me: &Actor, world: &mut World, kind: &'static Kind, way: Direction, speed: i32) {
    let velocity = Velocity::along(way.step(), Px::from_num(speed));
    world.out.spawn(kind, me.rect().feet() - Point::new(0, 16), velocity);
}

/// Lands heavily, with a shockwave each way.
fn slam(me: &mut Actor, world: &mut World) {
    me.body.velocity.x = Px::ZERO;
    world.act(me);
    for way in [Direction::Left, Direction::Right] {
        bowl(me, world, &SHOCKWAVE, way, 4);
    }
}

/// Shakes stalactites from the roof: one above the hero, and the rest round about.
fn cave_in(me: &Actor, world: &mut World, count: i32) {
    let above_hero = Rect::standing(world.hero.rect().feet(), 16, 32);
    for number in 0..count {
        let side = if number % 2 == 0 { -1 } else { 1 };
        let cells = (number + 1) / 2 * (3 + whim(world.home, me.age + number, 2));
        let mut rect = above_hero.shifted(Point::new(side * cells * CELL, 0));
        rect.y -= world.space.room(rect, Direction::Up, 9 * CELL);
        if world.space.is_clear(rect) && rect.bottom() < above_hero.y - 2 * CELL {
            world.out.spawn(&STALACTITE, rect.centre(), Velocity::default());
        }
    }
}
