//! Pictures that outlast what they show: a beaten foe, a prize, the trail of a dash.

use std::f32::consts::PI;

use arena_platformer_art::{Canvas, Figure, Stamp, hero_sprite};
use arena_platformer_rules::{Element, Hero, Kind, Pose};
use arena_screen::{Batch, Ease};
use arena_tiles::{Cell, Direction};
use egui::emath::Rot2;
use egui::{Color32, Pos2, Vec2, vec2};

use crate::Brush;

#[derive(Clone, Copy)]
enum Way {
    /// Flips over and falls, to the right or the left.
    Tumble(f32),
    /// Rises, turning, and fades.
    Rise,
    /// Fades where it is.
    Echo,
}

impl Way {
    fn ticks(self) -> f32 {
        match self {
            Self::Tumble(_) => 80.0,
            Self::Rise => 40.0,
            Self::Echo => 14.0,
        }
    }
}

#[derive(Clone)]
struct Remnant {
    /// With its anchor at its middle.
    stamp: Stamp,
    /// From there to its real anchor.
    foot: Vec2,
    way: Way,
    age: f32,
}

#[derive(Clone, Default)]
pub struct Remains(Vec<Remnant>);

impl Remains {
    /// Knocks a foe out of the picture, away from `from`.
    pub fn tumble(&mut self, kind: &'static Kind, centre: Pos2, from: Pos2) {
        self.add(kind, centre, Way::Tumble((centre.x - from.x).signum()));
    }

    /// Holds up something that has been taken or used.
    pub fn rise(&mut self, kind: &'static Kind, centre: Pos2) {
        self.add(kind, centre, Way::Rise);
    }

    pub fn echo(&mut self, hero: &Hero, feet: Pos2) {
        let sprite = hero_sprite(hero.kind, hero.stance, hero.stance_ticks.into());
        let stamp = Stamp::new(sprite, feet).mirror(hero.facing == Direction::Left);
        self.0.push(Remnant { stamp, foot: Vec2::ZERO, way: Way::Echo, age: 0.0 });
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|it| it.age += 1.0);
        self.0.retain(|it| it.age < it.way.ticks());
    }

    /// Draws the echoes, which go behind the hero, or all the rest.
    pub fn draw(&self, batch: &mut Batch, echoes: bool, fraction: f32) {
        let wanted = self.0.iter().filter(|it| matches!(it.way, Way::Echo) == echoes);
        for &Remnant { stamp, foot, way, age } in wanted {
            let (age, time) = (age + fraction, (age + fraction) / way.ticks());
            let faded = |opacity: f32| stamp.tint(Color32::WHITE.gamma_multiply(opacity.max(0.0)));
            let (stamp, flown) = match way {
                Way::Tumble(side) => {
                    let stamp = stamp.mirror(side > 0.0).turn(side * PI * Ease::Out.at(age / 16.0));
                    (stamp, vec2(side * 1.1 * age, age * (0.17 * age - 4.0)))
                }
                Way::Rise => {
                    let stamp = faded(1.0 - Ease::In.at(time));
                    let turned = (Ease::Out.at(time) * 2.0 * PI).cos();
                    (stamp.stretch(turned, 1.0), Vec2::UP * 38.0 * Ease::Out.at(time))
                }
                Way::Echo => (faded(0.45 * (1.0 - time)), Vec2::ZERO),
            };
            let at = stamp.at + flown + Rot2::from_angle(stamp.turn) * foot;
            Brush(batch).stamp(Stamp { at, ..stamp });
        }
    }

    fn add(&mut self, kind: &'static Kind, centre: Pos2, way: Way) {
        let figure = Figure::of(&Element::new(kind, Cell::new(0, 0)).actor(), None, 0);
        let stamp = Stamp::new(Figure { pose: Pose::Hurt, ..figure }.sprite(), centre);
        self.0.push(Remnant {
            stamp,
            foot: Vec2::DOWN * figure.rect.height() / 2.0,
            way,
            age: 0.0,
        });
    }
}
