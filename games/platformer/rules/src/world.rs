//! What an actor can see and say. It changes nothing but itself: all else goes by the queue.

use arena_run::Buttons;
use arena_sim::EventQueue;
use arena_tiles::{Cell, Direction, Point, Rect, Space, Velocity};

use crate::actor::Role;
use crate::kind::Site;
use crate::{Actor, Args, Blow, Event, Hero, Item, Kind, Memory};

/// Who a message is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Address {
    /// The hero, and the stage as a whole.
    Game,
    /// The actor with this id.
    Actor(u32),
    /// The main actor of the element with this index.
    Element(u32),
}

/// What is asked of whoever is addressed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Message {
    Hurt {
        from: Point,
    },
    Kill,
    Health(u8),
    Bubble,
    LightFuse {
        ticks: u16,
    },
    /// Off something that has been stomped.
    Bounce,
    /// With no steering for so many ticks.
    Launch {
        velocity: Velocity,
        ticks: u8,
    },
    Ammunition(u8),
    ExtraLives(u8),
    Dewdrops(u32),
    Give(Item),
    Key {
        colour: usize,
    },
    Unlock {
        colour: usize,
        door: u32,
    },
    /// A treasure, which no death takes back.
    Found(u32),
    Switch {
        channel: i32,
        is_on: bool,
        ticks: Option<i32>,
    },
    Travel {
        entrance: u16,
    },
    Checkpoint {
        element: u32,
        entrance: Option<u16>,
    },
    Win,
    /// A blow to all in an area; or, from a shot, to the first, which ends the shot.
    Strike {
        area: Rect,
        blow: Blow,
        shot: Option<u32>,
    },
    Blast {
        at: Point,
        radius: i32,
        hurts_hero: bool,
    },
    Struck(Blow),
    PartLost,
    End,
}

/// All that is said in one tick.
pub(crate) struct Outbox<'a> {
    pub queue: EventQueue<Address, Message>,
    pub spawned: Vec<Actor>,
    pub events: &'a mut Vec<Event>,
}

impl<'a> Outbox<'a> {
    pub fn new(events: &'a mut Vec<Event>) -> Self {
        Self { queue: EventQueue::default(), spawned: Vec::new(), events }
    }

    pub fn tell(&mut self, message: Message) {
        self.queue.send(Address::Game, message);
    }

    /// Lets something fly, from the next tick on.
    pub fn spawn(&mut self, kind: &'static Kind, centre: Point, velocity: Velocity) {
        let mut actor = Site { kind, cell: centre.cell(), args: Args::NONE }.actor();
        actor.centre_on(centre);
        actor.body.velocity = velocity;
        actor.facing = Direction::sideways(velocity.x.to_bits());
        actor.role = Role::Loose;
        self.spawned.push(actor);
    }
}

/// The hero touching an actor.
#[derive(Clone, Copy)]
pub(crate) struct Contact {
    /// The hero's box.
    pub hero: Rect,
    /// The way that the hero has come in this tick, as the actor saw it.
    pub way: Point,
}

impl Contact {
    /// Whether the hero has passed through a box that moves with the actor.
    pub fn touches(self, rect: Rect) -> bool {
        self.hero.has_swept(self.way, rect)
    }

    /// Whether the hero has come down on the top of a box.
    pub fn lands_on(self, rect: Rect) -> bool {
        self.way.y > 0 && self.hero.bottom() - self.way.y <= rect.y + 10
    }
}

/// The game as one actor finds it.
pub(crate) struct World<'a, 'e> {
    pub space: Space<'a>,
    /// Every block in this is awake, and so is in `space`.
    pub waking: Rect,
    pub hero: &'a Hero,
    /// The buttons that have gone down in this tick.
    pub pressed: Buttons,
    /// Ticks since the hero came into the section. What goes by it is in step, asleep or awake.
    pub clock: i32,
    pub memory: &'a Memory,
    /// The element that was last reached as a checkpoint.
    pub checkpoint: Option<u32>,
    pub has_lives: bool,
    /// The arguments of the actor's element.
    pub args: &'a Args,
    /// The cell of the actor's element.
    pub home: Cell,
    pub out: &'a mut Outbox<'e>,
}

impl World<'_, '_> {
    pub fn tell(&mut self, message: Message) {
        self.out.tell(message);
    }

    pub fn hurt_hero(&mut self, by: &Actor) {
        self.tell(Message::Hurt { from: by.rect().centre() });
    }

    /// The way from an actor's middle to the hero's.
    pub fn to_hero(&self, me: &Actor) -> Point {
        self.hero.rect().centre() - me.rect().centre()
    }

    pub fn is_hero_in(&self, rect: Rect) -> bool {
        self.hero.rect().overlaps(rect)
    }

    /// Tells the screen that an actor has done its thing.
    pub fn act(&mut self, me: &Actor) {
        self.out.events.push(Event::Acted { kind: me.kind, at: me.rect().centre() });
    }

    /// Ends an actor, with a show.
    pub fn end(&mut self, me: &mut Actor) {
        me.is_over = true;
        self.out.events.push(Event::Ended { kind: me.kind, at: me.rect().centre() });
        if let (Role::Part, Some(element)) = (me.role, me.origin) {
            self.out.queue.send(Address::Element(element), Message::PartLost);
        }
    }
}
