//! Handling the queue: all damage, health, ammunition, lives and switches, in order of arrival.

use arena_tiles::{Point, Rect};

use super::cast::Scene;
use super::{Game, Phase};
use crate::actor::Role;
use crate::kinds::FLAME;
use crate::world::{Address, Message, Outbox};
use crate::{Actor, Blow, Event, Group, Hero, Item};

const DEWDROPS_FOR_A_LIFE: u32 = 100;
const MOST_LIVES: u8 = 99;
const HOURGLASS_TICKS: u16 = 300;

impl Game {
    pub(super) fn deliver(&mut self, scene: Scene, out: &mut Outbox) {
        while let Some((address, message)) = out.queue.receive() {
            let index = match address {
                Address::Game => {
                    self.hear(message, scene, out);
                    None
                }
                Address::Actor(id) => self.actors.binary_search_by_key(&id, |it| it.id).ok(),
                Address::Element(element) => {
                    let is_main = |it: &Actor| it.origin == Some(element) && it.role == Role::Main;
                    self.actors.iter().position(is_main)
                }
            };
            let Some(index) = index else { continue };
            self.visit(
                index..index + 1,
                scene,
                out,
                |_| true,
                |actor, world| match message {
                    Message::Struck(blow) if actor.reeling == 0 => {
                        (actor.kind.struck)(actor, world, blow)
                    }
                    Message::PartLost => actor.count -= 1,
                    Message::End => world.end(actor),
                    _ => {}
                },
            );
        }
    }

    pub(super) fn use_item(&mut self, out: &mut Outbox) -> Option<Item> {
        let inventory = &mut self.memory.inventory;
        if inventory.chosen == Item::Berry && self.hero.health == Hero::MOST_HEALTH {
            return None;
        }
        let item = inventory.take()?;
        match item {
            Item::Pepper => self.hero.shoot(&FLAME, out),
            Item::Berry => out.tell(Message::Health(Hero::MOST_HEALTH)),
            Item::Hourglass => {
                self.stillness = HOURGLASS_TICKS;
                let foes = self.actors.iter_mut().filter(|it| it.kind.group == Group::Foe);
                foes.for_each(|foe| foe.moved = Point::ZERO);
            }
        }
        Some(item)
    }

    fn hear(&mut self, message: Message, scene: Scene, out: &mut Outbox) {
        let inventory = &mut self.memory.inventory;
        match message {
            Message::Ammunition(seeds) => inventory.add_seeds(seeds),
            Message::Give(item) => inventory.add(item),
            Message::Key { colour } => {
                inventory.keys[colour] = inventory.keys[colour].saturating_add(1)
            }
            Message::Unlock { colour, door } => {
                inventory.keys[colour] = inventory.keys[colour].saturating_sub(1);
                self.memory.spent.insert(door);
            }
            Message::Found(element) => _ = self.found.insert(element),
            Message::Dewdrops(worth) => self.gather(worth, out),
            Message::ExtraLives(more) => self.gain_lives(more, out),
            Message::Switch { channel, is_on, ticks } => {
                self.memory.switches.set(channel, is_on, ticks)
            }
            Message::Strike { area, blow, shot } => self.strike(area, blow, shot, out),
            Message::Blast { at, radius, hurts_hero } => self.blast(at, radius, hurts_hero, out),
            // The first of a win, a death and a departure settles the tick.
            _ if self.phase != Phase::Playing => {}
            Message::Checkpoint { element, entrance } => {
                self.reach_checkpoint(scene.level, element, entrance);
            }
            Message::Travel { entrance } => {
                self.phase = Phase::Leaving { entrance, ticks: 0 };
                out.events.push(Event::Departed);
            }
            Message::Win => self.win(out),
            // A fight that is won stays won, whatever is still flying about.
            Message::Hurt { .. } if self.is_boss_beaten() => {}
            Message::Kill if self.is_boss_beaten() => self.win(out),
            Message::Kill => self.die(out),
            _ => {
                self.hero.hear(message, out);
                if self.hero.health == 0 {
                    self.die(out);
                }
            }
        }
    }

    fn is_boss_beaten(&self) -> bool {
        self.boss().is_some_and(|boss| boss.health == 0)
    }

    fn gather(&mut self, worth: u32, out: &mut Outbox) {
        let before = self.tally.dewdrops / DEWDROPS_FOR_A_LIFE;
        self.tally.dewdrops += worth;
        if self.tally.dewdrops / DEWDROPS_FOR_A_LIFE > before {
            out.tell(Message::ExtraLives(1));
        }
    }

    fn gain_lives(&mut self, more: u8, out: &mut Outbox) {
        if let Some(lives) = self.lives.as_mut().filter(|lives| **lives > 0) {
            *lives = lives.saturating_add(more).min(MOST_LIVES);
            out.events.push(Event::ExtraLife);
        }
    }

    fn targets(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().filter(|actor| actor.health > 0 && !actor.is_over)
    }

    fn strike(&self, area: Rect, blow: Blow, shot: Option<u32>, out: &mut Outbox) {
        for target in self.targets().filter(|target| target.rect().overlaps(area)) {
            out.queue.send(Address::Actor(target.id), Message::Struck(blow));
            if let Some(shot) = shot {
                return out.queue.send(Address::Actor(shot), Message::End);
            }
        }
    }

    fn blast(&self, at: Point, radius: i32, hurts_hero: bool, out: &mut Outbox) {
        let reaches = |rect: Rect| {
            let nearest =
                Point::new(at.x.clamp(rect.x, rect.right()), at.y.clamp(rect.y, rect.bottom()));
            (nearest - at).length() < radius
        };
        out.events.push(Event::Blast { at, radius });
        for target in self.targets().filter(|target| reaches(target.rect())) {
            out.queue.send(Address::Actor(target.id), Message::Struck(Blow::Blast));
        }
        if hurts_hero && reaches(self.hero.rect()) {
            out.tell(Message::Hurt { from: at });
        }
    }
}
