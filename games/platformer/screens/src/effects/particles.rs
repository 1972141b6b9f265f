//! Dust, sparks and splinters. They are flat shapes, so that no size of them needs a texture.

use std::f32::consts::TAU;

use arena_screen::{Batch, Ease};
use egui::{Color32, Pos2, Vec2, vec2};

use crate::shapes;

/// In radians. Turning by it never repeats a direction, so a burst needs no dice.
const GOLDEN_ANGLE: f32 = 2.4;
/// Past so many, new ones are left out.
const MOST: usize = 500;

#[derive(Clone, Copy)]
enum Shape {
    Disc,
    Star,
    Chip,
    Leaf,
    /// Grows to its size.
    Ring,
}

/// A kind of particle.
#[derive(Clone, Copy)]
pub struct Matter {
    shape: Shape,
    size: f32,
    /// The distance that a burst throws it.
    reach: f32,
    /// The distance that it sinks in its life.
    fall: f32,
    ticks: f32,
}

const fn matter(shape: Shape, size: f32, reach: f32, fall: f32, ticks: f32) -> Matter {
    Matter { shape, size, reach, fall, ticks }
}

pub const DUST: Matter = matter(Shape::Disc, 3.6, 13.0, -6.0, 22.0);
pub const PUFF: Matter = matter(Shape::Disc, 7.0, 21.0, -7.0, 22.0);
pub const SMOKE: Matter = matter(Shape::Disc, 15.0, 52.0, -24.0, 36.0);
pub const FIRE: Matter = matter(Shape::Disc, 19.0, 30.0, -10.0, 20.0);
pub const DROP: Matter = matter(Shape::Disc, 2.8, 34.0, 46.0, 30.0);
pub const BUBBLE: Matter = matter(Shape::Ring, 3.0, 5.0, -30.0, 40.0);
pub const GLINT: Matter = matter(Shape::Star, 4.5, 17.0, -5.0, 20.0);
pub const SPARK: Matter = matter(Shape::Star, 6.5, 38.0, 6.0, 28.0);
pub const CHIP: Matter = matter(Shape::Chip, 4.6, 46.0, 80.0, 38.0);
pub const LEAF: Matter = matter(Shape::Leaf, 5.0, 44.0, 26.0, 46.0);
pub const CONFETTI: Matter = matter(Shape::Leaf, 6.0, 190.0, 110.0, 100.0);

#[derive(Clone)]
struct Particle {
    matter: Matter,
    from: Pos2,
    way: Vec2,
    colour: Color32,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Particles {
    all: Vec<Particle>,
    angle: f32,
}

impl Particles {
    /// Throws them all round.
    pub fn burst(&mut self, matter: Matter, count: u8, from: Pos2, colour: Color32) {
        self.spray(matter, count, from, colour, |way| way);
    }

    /// Throws them upwards.
    pub fn fountain(&mut self, matter: Matter, count: u8, from: Pos2, colour: Color32) {
        self.spray(matter, count, from, colour, |way| vec2(way.x * 0.8, -0.6 - way.y.abs() * 0.7));
    }

    /// Throws them along a floor, `spread` times as far as a burst.
    pub fn skirt(&mut self, matter: Matter, count: u8, from: Pos2, colour: Color32, spread: f32) {
        self.spray(matter, count, from, colour, |way| vec2(way.x * spread, -way.y.abs() * 0.25));
    }

    /// Sends out a ring.
    pub fn ring(&mut self, radius: f32, centre: Pos2, colour: Color32) {
        self.burst(matter(Shape::Ring, radius, 0.0, 0.0, 14.0 + radius / 8.0), 1, centre, colour);
    }

    pub fn tick(&mut self) {
        self.all.iter_mut().for_each(|it| it.age += 1.0);
        self.all.retain(|it| it.age < it.matter.ticks);
    }

    pub fn draw(&self, batch: &mut Batch, fraction: f32) {
        for &Particle { matter, from, way, colour, age } in &self.all {
            let time = (age + fraction) / matter.ticks;
            // They start apart, or a burst would hide what it is about.
            let flown = way * matter.reach * (0.3 + 0.7 * Ease::Out.at(time));
            let at = from + flown + Vec2::DOWN * matter.fall * time * time;
            let left = 1.0 - Ease::In.at(time);
            let (size, spin) = (matter.size * left, way.x * (3.0 + time * 9.0));
            match matter.shape {
                Shape::Disc => batch.circle(at, size * (1.0 - time / 2.0), colour),
                Shape::Star => shapes::star(batch, at, size, colour),
                Shape::Chip => shapes::diamond(batch, at, Vec2::splat(size), spin, colour),
                Shape::Leaf => shapes::diamond(batch, at, vec2(size, size / 2.0), spin, colour),
                Shape::Ring => {
                    let width = (matter.size / 5.0).clamp(1.5, 7.0) * 0.6 * (1.0 - time);
                    shapes::ring(
                        batch,
                        at,
                        matter.size * (0.4 + 0.6 * Ease::Out.at(time)),
                        width,
                        colour,
                    );
                }
            }
        }
    }

    fn spray(
        &mut self,
        matter: Matter,
        count: u8,
        from: Pos2,
        colour: Color32,
        aim: impl Fn(Vec2) -> Vec2,
    ) {
        for index in (0..count).take(MOST - self.all.len()) {
            self.angle = (self.angle + GOLDEN_ANGLE) % TAU;
            let way = aim(Vec2::angled(self.angle))
                * (1.0 - 0.6 * shapes::scatter(index.into(), (self.angle * 99.0) as i32));
            self.all.push(Particle { matter, from, way, colour, age: 0.0 });
        }
    }
}
