//! Giving each actor its turn.

use std::ops::Range;

use arena_tiles::{CELL, Point, Space};

use super::Game;
use crate::hero::Input;
use crate::world::{Contact, Outbox, World};
use crate::{Actor, Args, Level};

/// What is the same for every actor in a part of a tick.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub level: &'a Level,
    pub space: Space<'a>,
    pub input: Input,
}

impl Game {
    pub(super) fn move_actors(
        &mut self,
        scene: Scene,
        out: &mut Outbox,
        moves: impl Fn(&Actor) -> bool,
    ) {
        self.visit(0..self.actors.len(), scene, out, moves, |actor, world| {
            let before = actor.rect().feet();
            (actor.kind.tick)(actor, world);
            let way = actor.rect().feet() - before;
            // Its first tick may put it wherever the clock says, and such a leap carries nobody.
            actor.moved = if actor.age == 0 && way.length() > CELL { Point::ZERO } else { way };
            actor.age += 1;
            actor.timer += 1;
        });
    }

    /// Tells each actor whose path has crossed the hero's, however fast either went.
    pub(super) fn meet_hero(&mut self, scene: Scene, out: &mut Outbox) {
        let (hero, moved) = (self.hero.rect(), self.hero.moved);
        let contact = |actor: &Actor| Contact { hero, way: moved - actor.moved };
        // What is solid can only be touched, and never overlapped.
        let is_met = |actor: &Actor| contact(actor).touches(actor.rect().grown(1, 1));
        self.visit(0..self.actors.len(), scene, out, is_met, |actor, world| {
            (actor.kind.meet)(actor, world, contact(actor));
        });
    }

    /// Lets the chosen among some actors do something, each in a world with its own arguments.
    pub(super) fn visit(
        &mut self,
        among: Range<usize>,
        Scene { level, space, input }: Scene,
        out: &mut Outbox,
        is_chosen: impl Fn(&Actor) -> bool,
        deed: impl Fn(&mut Actor, &mut World),
    ) {
        let mut world = World {
            space,
            waking: self.waking_area(),
            hero: &self.hero,
            pressed: input.pressed,
            clock: self.clock,
            memory: &self.memory,
            checkpoint: self.checkpoint.element,
            has_lives: self.lives.is_some(),
            args: Args::NONE,
            home: Point::ZERO.cell(),
            out,
        };
        for actor in self.actors[among].iter_mut().filter(|it| !it.is_over && is_chosen(it)) {
            let element = actor.origin.map(|index| level.element(index));
            world.args = element.map_or(Args::NONE, |it| &it.args);
            world.home = element.map_or(world.home, |it| it.at);
            deed(actor, &mut world);
        }
    }
}
