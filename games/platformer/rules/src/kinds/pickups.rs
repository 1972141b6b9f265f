//! What is collected.

use crate::args::{Choice, Number};
use crate::kind::Site;
use crate::world::{Message, World};
use crate::{Actor, Event, Group, Hero, HeroKind, Item, KEY_COLOURS, Kind, Pose};

const SIZE: Choice = Choice::new("size", &["small", "medium", "large"]);
const FOR: Choice = Choice::new("for", &["anyone", "pip", "tuft", "burr"]);
const COLOUR: Choice = Choice::new("colour", &KEY_COLOURS);
const LIVES: Number = Number::new("lives", 1, [1, 5]);
const COUNT: Number = Number::new("count", 5, [1, 30]);
const SECONDS: Number = Number::new("seconds", 5, [1, 60]);

/// The ticks in which seeds grow back, so that nobody is stuck for want of one.
const REGROWTH: i32 = 600;
/// What a life is worth where lives are not counted.
const DEWDROPS_FOR_A_SPROUT: u32 = 10;

pub static DEWDROP: Kind = Kind {
    params: &[SIZE.spec],
    look: Some(SIZE),
    meet: |me, world, _| {
        world.tell(Message::Dewdrops([1, 2, 5][SIZE.of(world.args)]));
        keep(me, world);
    },
    ..pickup("dewdrop")
};

pub static BLOSSOM: Kind = treasure("blossom");
pub static AMBER: Kind = treasure("amber");

pub static HEART: Kind = Kind {
    params: &[FOR.spec],
    look: Some(FOR),
    meet: |me, world, _| {
        let owner = FOR.of(world.args).checked_sub(1).map(|index| HeroKind::ALL[index]);
        if owner.is_none_or(|it| it == world.hero.kind) && world.hero.health < Hero::MOST_HEALTH {
            give(me, world, Message::Health(1));
        }
    },
    ..pickup("heart")
};

pub static SPROUT: Kind = Kind {
    params: &[LIVES.spec],
    meet: |me, world, _| {
        let lives = LIVES.of(world.args) as u8;
        world.tell(match world.has_lives {
            true => Message::ExtraLives(lives),
            false => Message::Dewdrops(u32::from(lives) * DEWDROPS_FOR_A_SPROUT),
        });
        keep(me, world);
    },
    ..pickup("sprout")
};

pub static SEEDS: Kind = Kind {
    params: &[COUNT.spec],
    tick: |me, _| {
        if me.timer >= REGROWTH {
            me.pose = Pose::Idle;
        }
    },
    meet: |me, world, _| lend(me, world, Message::Ammunition(COUNT.of(world.args) as u8)),
    ..pickup("seeds")
};

pub static PEPPER: Kind =
    Kind { meet: |me, world, _| give(me, world, Message::Give(Item::Pepper)), ..pickup("pepper") };

pub static BERRY: Kind =
    Kind { meet: |me, world, _| give(me, world, Message::Give(Item::Berry)), ..pickup("berry") };

pub static HOURGLASS: Kind = Kind {
    meet: |me, world, _| give(me, world, Message::Give(Item::Hourglass)),
    ..pickup("hourglass")
};

pub static KEY: Kind = Kind {
    params: &[COLOUR.spec],
    look: Some(COLOUR),
    meet: |me, world, _| give(me, world, Message::Key { colour: COLOUR.of(world.args) }),
    ..pickup("key")
};

pub static BUBBLE: Kind = Kind {
    meet: |me, world, _| {
        if !world.hero.has_bubble {
            give(me, world, Message::Bubble);
        }
    },
    ..pickup("bubble")
};

/// It is back as soon as the fuse is out, for another try.
pub static FIZZPOD: Kind = Kind {
    params: &[SECONDS.spec],
    tick: |me, world| {
        if world.hero.fuse == 0 && !world.is_hero_in(me.rect()) {
            me.pose = Pose::Idle;
        }
    },
    meet: |me, world, _| {
        lend(me, world, Message::LightFuse { ticks: 60 * SECONDS.of(world.args) as u16 });
    },
    ..pickup("fizzpod")
};

const fn pickup(name: &'static str) -> Kind {
    Kind::new(name, Group::Pickup, |site| site.centred(20, 20))
}

const fn treasure(name: &'static str) -> Kind {
    Kind {
        build: |site: Site| site.centred(24, 24),
        meet: |me, world, _| keep(me, world),
        ..pickup(name)
    }
}

/// Gone until a death.
fn give(me: &mut Actor, world: &mut World, gift: Message) {
    me.is_over = true;
    world.tell(gift);
    world.out.events.push(Event::Took { kind: me.kind, at: me.rect().centre() });
}

/// Gone for good.
fn keep(me: &mut Actor, world: &mut World) {
    if let Some(element) = me.origin {
        give(me, world, Message::Found(element));
    }
}

/// Away until its kind brings it back.
fn lend(me: &mut Actor, world: &mut World, gift: Message) {
    if me.pose == Pose::Idle {
        give(me, world, gift);
        me.is_over = false;
        me.begin(Pose::Off);
    }
}
