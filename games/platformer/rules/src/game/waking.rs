//! Which elements are in play: those within a fixed distance of the hero, whatever a camera shows,
//! and those that a lit fuse will reach.

use arena_tiles::{CELL, Point, Rect};

use super::Game;
use crate::actor::{Influence, Role};
use crate::world::Outbox;
use crate::{Actor, Group, Level};

/// Half of what a player is meant to see. By an edge, the focus is this far inside the section.
const SIGHT: Point = Point::new(400, 225);
/// How much further than that, each way, elements wake.
const WAKING_MARGIN: i32 = 6 * CELL;
/// How much further still they fall asleep, so that none flickers at the boundary.
const SLEEPING_MARGIN: i32 = 3 * CELL;
/// These bound the cost of a tick, whatever a stage holds.
const MOST_ACTORS: usize = 2048;
const MOST_FUSES: usize = 16;

fn blast_area(actor: &Actor) -> Option<Rect> {
    let Some(Influence::Fuse(radius)) = actor.influence else { return None };
    Some(actor.rect().grown(radius, radius))
}

impl Game {
    /// Wakes what has come near and drops what is far. That will wake as new, unless it is spent.
    pub(super) fn wake(&mut self, level: &Level) {
        let (hero, bounds) = (self.hero.rect().centre(), level.section(self.section).size().rect());
        let inside = |at: i32, half: i32, length: i32| at.min(length - half).max(half);
        let x = inside(hero.x, SIGHT.x, bounds.width);
        let focus = Point::new(x, inside(hero.y, SIGHT.y, bounds.height)).cell();
        let mut areas = Vec::from_iter(self.actors.iter().filter_map(blast_area));
        if self.focus.replace(focus) == Some(focus) && areas.is_empty() {
            return;
        }
        areas.truncate(MOST_FUSES);
        areas.push(self.waking_area());
        self.drop_all_beyond(level, &areas);
        areas.into_iter().for_each(|area| self.wake_all_in(level, area));
    }

    pub(super) fn waking_area(&self) -> Rect {
        let focus = self.focus.unwrap_or_default().rect();
        focus.grown(SIGHT.x + WAKING_MARGIN, SIGHT.y + WAKING_MARGIN)
    }

    fn wake_all_in(&mut self, level: &Level, area: Rect) {
        for index in level.elements_in(self.section, area) {
            let element = level.element(index);
            let is_gone =
                self.found.has(index) || self.memory.spent.has(index) && !element.kind.stays;
            if !is_gone && self.actors.len() < MOST_ACTORS && self.awake.insert(index) {
                self.admit(Actor { origin: Some(index), ..element.actor() });
                for part in element.parts() {
                    self.admit(Actor { origin: Some(index), role: Role::Part, ..part });
                }
            }
        }
    }

    /// Removes the actors that are over or have fallen out, and adds those that were spawned.
    pub(super) fn renew_cast(&mut self, bounds: Rect, out: &mut Outbox) {
        let mut has_lost_any = false;
        for actor in &mut self.actors {
            let has_fallen = actor.rect().y > bounds.bottom() + 4 * CELL;
            actor.is_over |=
                has_fallen && actor.body.velocity.y > 0 && actor.kind.group == Group::Foe;
            has_lost_any |= actor.is_over;
            if let (true, Role::Main, Some(element)) = (actor.is_over, actor.role, actor.origin) {
                self.memory.spent.insert(element);
                self.awake.remove(element);
            }
        }
        if has_lost_any {
            self.drop_ended();
        }
        let room = MOST_ACTORS.saturating_sub(self.actors.len());
        out.spawned.drain(..).take(room).for_each(|actor| self.admit(actor));
    }

    fn drop_all_beyond(&mut self, level: &Level, areas: &[Rect]) {
        let is_kept = |rect: Rect| {
            areas.iter().any(|area| area.grown(SLEEPING_MARGIN, SLEEPING_MARGIN).overlaps(rect))
        };
        for actor in self.actors.iter_mut().filter(|actor| !is_kept(actor.rect())) {
            match (actor.role, actor.origin) {
                (Role::Main, Some(element)) if !is_kept(level.element(element).reach()) => {
                    self.awake.remove(element);
                }
                (Role::Loose, _) => actor.is_over = true,
                _ => {}
            }
        }
        self.drop_ended();
    }

    fn drop_ended(&mut self) {
        self.actors.retain(|it| !it.is_over && it.origin.is_none_or(|index| self.awake.has(index)));
    }

    fn admit(&mut self, actor: Actor) {
        self.actors.push(Actor { id: self.next_id, ..actor });
        self.next_id += 1;
    }
}
