//! What Action does for each hero.

use arena_run::Button;
use arena_tiles::{Direction, Px, Velocity};

use super::{Hero, HeroKind, Input, Stance};
use crate::kinds::SEED;
use crate::world::{Message, Outbox};
use crate::{Blow, Event, Inventory, Kind};

const SHOT_SPEED: Px = Px::lit("9");
const FLUTTER: Px = Px::lit("8.25");
const DASH_SPEED: Px = Px::lit("8");
const DASH_TICKS: u8 = 12;
const POUND_SPEED: Px = Px::lit("14");
/// The ticks for which a pound hangs in the air before it drops.
const WIND_UP: u16 = 8;
/// How far ahead a dash or a pound strikes. It is more than either travels in a tick, so what
/// breaks is gone before it is in the way.
const RAM_REACH: i32 = 16;

impl Hero {
    pub(super) fn start_trick(
        &mut self,
        input: Input,
        inventory: &mut Inventory,
        out: &mut Outbox,
    ) {
        if !input.pressed.has(Button::Action) || self.timers.rest > 0 || self.is_ramming() {
            return;
        }
        let is_in_air = !self.body.is_grounded;
        match self.kind {
            HeroKind::Pip if is_in_air && input.held.has(Button::Down) => {
                self.hold(Stance::Pound, u8::MAX);
            }
            HeroKind::Pip if inventory.seeds == 0 => return out.events.push(Event::Lacked),
            HeroKind::Pip => {
                inventory.seeds -= 1;
                self.aim(input);
                self.shoot(&SEED, out);
                self.hold(Stance::Sling, 10);
            }
            HeroKind::Tuft if self.has_air_move => {
                self.has_air_move = false;
                self.leap(FLUTTER.max(-self.body.velocity.y), false);
                self.hold(Stance::Flutter, 14);
            }
            HeroKind::Burr if self.has_air_move => {
                self.has_air_move = false;
                self.aim(input);
                self.hold(Stance::Dash, DASH_TICKS);
            }
            HeroKind::Tuft | HeroKind::Burr => return,
        }
        self.timers.rest = if self.stance == Stance::Dash { 2 * DASH_TICKS } else { 12 };
        out.events.push(Event::Began(self.stance));
    }

    pub(crate) fn shoot(&self, shot: &'static Kind, out: &mut Outbox) {
        let velocity = Velocity::along(self.facing.step(), SHOT_SPEED);
        out.spawn(shot, self.rect().centre(), velocity);
    }

    /// Whether they are dashing or pounding, and so hurt what they touch.
    pub fn is_ramming(&self) -> bool {
        matches!(self.trick(), Some(Stance::Dash | Stance::Pound))
    }

    pub(super) fn keep_ramming(&mut self) {
        self.body.velocity = match self.stance {
            Stance::Dash => Velocity::along(self.facing.step(), DASH_SPEED),
            _ if self.stance_ticks < WIND_UP => Velocity::default(),
            _ => Velocity { x: Px::ZERO, y: POUND_SPEED },
        };
    }

    /// Strikes what is ahead of a dash or a pound.
    pub(super) fn ram(&mut self, out: &mut Outbox) {
        let way = match self.trick() {
            Some(Stance::Dash) => self.facing,
            Some(Stance::Pound) => Direction::Down,
            _ => return,
        };
        let area = self.rect().union(self.rect().beside(way, RAM_REACH));
        out.tell(Message::Strike { area, blow: Blow::Ram, shot: None });
        if way == Direction::Down && self.body.is_grounded {
            self.timers.trick = 0;
            out.events.push(Event::Pounded);
        }
    }

    fn aim(&mut self, input: Input) {
        if input.held.horizontal() != 0 {
            self.facing = Direction::sideways(input.held.horizontal());
        }
    }
}
