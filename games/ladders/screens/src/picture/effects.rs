//! Dust, sparks, rising scores and shake.

use arena_kit::palette::{GOLD, LIME, ORANGE, RED, SKY, TAN, WHITE};
use arena_kit::{Canvas, Cx, Sprite};
use arena_ladders_rules::{Event, HEIGHT, Ladders, Mishap};
use arena_screen::Ease;
use egui::{Color32, Pos2, Vec2, vec2};

use super::{caption, point};

const POP_UP_TICKS: f32 = 55.0;
/// In radians. Turning by it never repeats a direction, so a burst needs no dice.
const GOLDEN_ANGLE: f32 = 2.4;

/// A kind of particle.
#[derive(Clone, Copy)]
struct Matter {
    sprite: &'static str,
    speed: f32,
    gravity: f32,
    ticks: f32,
    size: f32,
}

const DUST: Matter =
    Matter { sprite: "ladders/dust", speed: 0.7, gravity: -0.02, ticks: 18.0, size: 0.6 };
const SPARK: Matter =
    Matter { sprite: "ladders/spark", speed: 2.2, gravity: 0.03, ticks: 26.0, size: 0.9 };
const SCRAP: Matter =
    Matter { sprite: "ladders/cog", speed: 2.8, gravity: 0.2, ticks: 44.0, size: 0.8 };
const CONFETTI: Matter = Matter { speed: 4.2, gravity: 0.06, ticks: 100.0, size: 1.1, ..SPARK };

#[derive(Clone)]
struct Particle {
    matter: Matter,
    from: Pos2,
    velocity: Vec2,
    colour: Color32,
    age: f32,
}

#[derive(Clone)]
struct PopUp {
    text: String,
    from: Pos2,
    colour: Color32,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Effects {
    particles: Vec<Particle>,
    pop_ups: Vec<PopUp>,
    shake: f32,
    /// How much wider and shorter the hero is, as a share of their size.
    squash: f32,
    angle: f32,
}

impl Effects {
    pub fn react(&mut self, event: &Event, state: &Ladders, cx: &Cx) {
        let feet = point(state.stage.hero.foot());
        let (chest, overhead) =
            (feet - vec2(0.0, 22.0), point(state.stage.hero.at) + vec2(10.0, -12.0));
        match *event {
            Event::Ready => *self = Self::default(),
            Event::Stepped => self.burst(DUST, 1, feet, WHITE.gamma_multiply(0.5)),
            Event::Jumped | Event::Landed => {
                self.squash = if *event == Event::Landed { 0.25 } else { -0.22 };
                self.burst(DUST, 5, feet, WHITE);
            }
            Event::Bounced(at) => self.burst(DUST, 4, point(at) + vec2(0.0, 9.0), TAN),
            Event::Vaulted { at, points } => {
                self.burst(SPARK, 5, point(at) - vec2(0.0, 12.0), GOLD);
                self.pop_up(format!("+{points}"), overhead, GOLD);
            }
            Event::HammerTaken => self.burst(SPARK, 12, chest, GOLD),
            Event::HammerSpent => self.burst(DUST, 8, overhead, WHITE),
            Event::Smashed { enemy, points } => {
                let at = point(enemy.centre);
                self.burst(SCRAP, 8, at, if enemy.is_barrel() { ORANGE } else { LIME });
                self.burst(SPARK, 8, at, WHITE);
                self.pop_up(format!("+{points}"), at - vec2(0.0, 22.0), GOLD);
                self.jolt(3.5, cx);
            }
            Event::Hurry => self.pop_up(cx.text.get("ladders-hurry"), overhead, ORANGE),
            Event::Mishap(mishap) => {
                let at = chest.min(Pos2::new(chest.x, HEIGHT as f32));
                self.burst(SPARK, if mishap == Mishap::OutOfTime { 0 } else { 14 }, at, RED);
                self.jolt(7.0, cx);
            }
            Event::Rescued { .. } => {
                [GOLD, WHITE, SKY, ORANGE]
                    .into_iter()
                    .for_each(|it| self.burst(CONFETTI, 14, chest, it));
            }
            Event::ExtraLife => {
                self.burst(SPARK, 12, chest, LIME);
                self.pop_up(cx.text.get("ladders-extra-life"), overhead - vec2(0.0, 16.0), LIME);
            }
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        self.particles.retain_mut(|it| older(&mut it.age) < it.matter.ticks);
        self.pop_ups.retain_mut(|it| older(&mut it.age) < POP_UP_TICKS);
        self.shake *= 0.85;
        self.squash *= 0.8;
        self.turn();
    }

    pub(super) fn shake(&self) -> Vec2 {
        Vec2::angled(self.angle) * if self.shake < 0.2 { 0.0 } else { self.shake }
    }

    pub(super) fn squash(&self) -> f32 {
        self.squash
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, fraction: f32) {
        for Particle { matter, from, velocity, colour, age } in &self.particles {
            let age = age + fraction;
            let left = 1.0 - Ease::In.at(age / matter.ticks);
            let at = *from + *velocity * age + Vec2::DOWN * matter.gravity * age * age / 2.0;
            let sprite = Sprite::at(at).scale(matter.size * (0.5 + left / 2.0)).tint(*colour);
            canvas.sprite(matter.sprite, sprite.rotate(age * velocity.x / 9.0).opacity(left));
        }
        for PopUp { text, from, colour, age } in &self.pop_ups {
            let time = (age + fraction) / POP_UP_TICKS;
            let at = *from - vec2(0.0, Ease::Out.at(time) * 18.0);
            caption(canvas, at, text, 15.0, colour.gamma_multiply(1.0 - Ease::In.at(time)));
        }
    }

    fn burst(&mut self, matter: Matter, count: u8, from: Pos2, colour: Color32) {
        for index in 0..count {
            let way = Vec2::angled(self.turn());
            let speed = matter.speed * (1.0 - f32::from(index % 4) * 0.2);
            let velocity = vec2(way.x, way.y * 0.6 - 0.4) * speed;
            self.particles.push(Particle { matter, from, velocity, colour, age: 0.0 });
        }
    }

    fn pop_up(&mut self, text: String, from: Pos2, colour: Color32) {
        self.pop_ups.push(PopUp { text, from, colour, age: 0.0 });
    }

    fn jolt(&mut self, pixels: f32, cx: &Cx) {
        if cx.options.screen_shake {
            self.shake = self.shake.max(pixels);
        }
    }

    fn turn(&mut self) -> f32 {
        self.angle = (self.angle + GOLDEN_ANGLE) % std::f32::consts::TAU;
        self.angle
    }
}

fn older(age: &mut f32) -> f32 {
    *age += 1.0;
    *age
}
