//! What is done to the hero.

use arena_tiles::{Direction, Point, Px};

use super::motion::JUMP;
use super::{Hero, Medium, Stance};
use crate::Event;
use crate::world::{Message, Outbox};

/// The ticks after a hit or a respawn in which nothing hurts.
const SHELTER: u8 = 90;
/// The first of those ticks, which outlast the hop that a hit causes.
const STAGGER: u8 = 30;
const BURST_RADIUS: i32 = 90;

impl Hero {
    pub(crate) fn hear(&mut self, message: Message, out: &mut Outbox) {
        match message {
            Message::Hurt { from } if self.sheltered == 0 => self.take_hit(from, out),
            Message::Health(hearts) => self.health = (self.health + hearts).min(Self::MOST_HEALTH),
            Message::Bubble => self.has_bubble = true,
            Message::LightFuse { ticks } => self.fuse = ticks,
            Message::Bounce => {
                self.leap(JUMP + Px::ONE, true);
                self.has_air_move = true;
            }
            Message::Launch { velocity, ticks } => {
                self.leap(-velocity.y, false);
                (self.has_air_move, self.timers.flung) = (true, ticks);
                if velocity.x != 0 {
                    self.body.velocity.x = velocity.x;
                    self.facing = Direction::sideways(velocity.x.to_bits());
                }
            }
            _ => {}
        }
    }

    pub(crate) fn shelter(&mut self) {
        self.sheltered = SHELTER;
    }

    /// Whether they have only just been hit.
    pub(crate) fn is_staggered(&self) -> bool {
        self.sheltered > SHELTER - STAGGER
    }

    /// Lets a tick of shelter, fuse and breath go by.
    pub(super) fn endure(&mut self, medium: Medium, out: &mut Outbox) {
        let at = self.rect().centre();
        self.sheltered = self.sheltered.saturating_sub(1);
        if self.fuse == 1 {
            out.tell(Message::Blast { at, radius: BURST_RADIUS, hurts_hero: false });
        }
        self.fuse = self.fuse.saturating_sub(1);
        self.choking = if medium.has_spores { self.choking % Self::BREATH + 1 } else { 0 };
        if self.choking == Self::BREATH {
            out.tell(Message::Hurt { from: at });
        }
    }

    fn take_hit(&mut self, from: Point, out: &mut Outbox) {
        self.shelter();
        if self.has_bubble {
            self.has_bubble = false;
            return out.events.push(Event::Popped);
        }
        self.health -= 1;
        if self.health == 0 {
            return;
        }
        // A small hop, soon steered again, so that a hit seldom ends in a pit.
        self.leap(Px::lit("5.5"), false);
        self.body.velocity.x = Px::lit("2.5") * (self.rect().centre().x - from.x).signum();
        self.timers.flung = 8;
        self.hold(Stance::Hurt, 16);
        out.events.push(Event::Hurt);
    }
}
