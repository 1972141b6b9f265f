//! Coming into a section, and leaving it.

use arena_tiles::{Cell, Direction};
use serde::{Deserialize, Serialize};

use super::{Game, Phase};
use crate::world::{Message, Outbox};
use crate::{Hero, Level, Marks, Memory};

/// How far above or below a section the hero is when they have left it.
const BEYOND: i32 = 16;

/// Somewhere for the hero to appear. It is no wall, unless its whole column is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Place {
    pub section: usize,
    cell: Cell,
}

impl Place {
    pub fn new(level: &Level, (section, cell): (usize, Cell)) -> Self {
        let section = section.min(level.stage().sections.len() - 1);
        Self { section, cell: level.clear_of_walls(section, cell) }
    }
}

/// What a death goes back to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    pub place: Place,
    pub element: Option<u32>,
    pub memory: Memory,
}

impl Game {
    /// Starts a section afresh, with the hero at a place in it.
    pub(super) fn arrive(&mut self, level: &Level, place: Place) {
        (self.phase, self.section) = (Phase::Playing, place.section);
        (self.clock, self.stillness, self.next_id) = (0, 0, 0);
        (self.awake, self.focus) = (Marks::default(), None);
        self.actors.clear();
        self.hero.appear(place.cell, level.terrain(place.section));
        self.wake(level);
    }

    pub(super) fn respawn(&mut self, level: &Level) {
        self.memory = self.checkpoint.memory.clone();
        self.hero = Hero::new(self.hero.kind);
        self.arrive(level, self.checkpoint.place);
        self.hero.shelter();
    }

    pub(super) fn reach_checkpoint(&mut self, level: &Level, element: u32, entrance: Option<u16>) {
        let own = (self.section, level.element(element).at);
        let place = Place::new(level, entrance.map_or(own, |number| level.entrance(number)));
        self.checkpoint = Checkpoint { place, element: Some(element), memory: self.memory.clone() };
        self.hero.health = self.hero.health.max(Hero::HEALTH);
    }

    pub(super) fn cross_edges(&self, level: &Level, out: &mut Outbox) {
        let section = level.section(self.section);
        let (hero, bounds) = (self.hero.rect(), section.size().rect());
        let has_crossed = |edge: &Direction| match edge {
            Direction::Up => hero.bottom() <= -BEYOND,
            Direction::Right => hero.right() >= bounds.right(),
            Direction::Down => hero.y >= bounds.bottom() + BEYOND,
            Direction::Left => hero.x <= 0,
        };
        let next = level.stage().sections.get(self.section + 1);
        match section.exit.filter(has_crossed).and(next) {
            Some(next) => out.tell(Message::Travel { entrance: next.way_in() }),
            None if has_crossed(&Direction::Down) => out.tell(Message::Kill),
            None => {}
        }
    }
}
