//! The show for each thing that happens to the hero.

use arena_platformer_art::place;
use arena_platformer_rules::{Event, Game, HeroKind, Item, Kind, Stance};
use arena_screen::palette::{GOLD, LIME, MIST, ORANGE, RED, SKY, TAN, VIOLET, WHITE};
use egui::Color32;

use super::particles::{BUBBLE, CHIP, CONFETTI, DROP, DUST, GLINT, LEAF, PUFF, SPARK};
use super::{CHEST, Effects};

impl Effects {
    pub fn react(&mut self, event: &Event, game: &Game) {
        let (feet, chest, dust) = (self.feet, self.feet + CHEST, self.dust());
        let (hero, ahead) = (&game.hero, place(game.hero.facing.step()).to_vec2());
        match *event {
            Event::Jumped if hero.is_wet => self.particles.burst(BUBBLE, 3, feet, SKY),
            Event::Jumped => {
                self.squash = -0.3;
                self.particles.skirt(DUST, 5, feet - place(hero.moved).to_vec2(), dust, 1.0);
            }
            Event::WallJumped => {
                self.squash = -0.25;
                self.particles.burst(DUST, 6, chest - ahead * 12.0, dust);
            }
            Event::Landed { speed } => {
                let force = (speed as f32 / 12.0).clamp(0.0, 1.0);
                self.squash = 0.34 * force;
                self.particles.skirt(DUST, (8.0 * force) as u8, feet, dust, 0.8 + force);
            }
            Event::Began(stance) => self.begin(stance, feet + CHEST + ahead * 14.0),
            Event::Pounded => {
                self.squash = 0.45;
                self.particles.skirt(PUFF, 10, feet, dust, 2.4);
                self.particles.fountain(CHIP, 4, feet, dust);
                self.jolt(4.5);
            }
            Event::Swapped(kind) => {
                self.squash = 0.3;
                self.particles.burst(DUST, 8, chest, WHITE);
                self.particles.burst(LEAF, 6, chest, colour_of(kind));
                self.particles.ring(28.0, chest, colour_of(kind));
                self.pulses.push(("hero", 1.0));
            }
            Event::Splashed => {
                self.particles.fountain(DROP, 9, chest, SKY);
                self.particles.fountain(DROP, 5, chest, WHITE);
            }
            Event::Hurt => self.suffer(7, 4.0),
            Event::Popped => {
                self.particles.burst(DROP, 12, chest, SKY);
                self.particles.ring(34.0, chest, WHITE);
            }
            Event::Died => {
                self.suffer(14, 7.0);
                self.particles.burst(LEAF, 10, chest, colour_of(hero.kind));
            }
            Event::Departed => self.particles.burst(LEAF, 6, chest, LIME),
            Event::Arrived => {
                *self = Self { feet, theme: self.theme, squash: -0.35, ..Self::default() };
                self.particles.burst(LEAF, 8, chest, LIME);
            }
            Event::Used(item) => self.spend(item),
            Event::Chose(item) => self.pulses.push((item.into(), 1.0)),
            Event::Lacked => {
                self.particles.burst(DUST, 3, chest + ahead * 12.0, MIST);
                self.pulses.push(("seeds", 1.0));
            }
            Event::ExtraLife => self.celebrate("sprout", LIME),
            Event::FoundSecret => {
                self.particles.burst(SPARK, 10, chest, GOLD);
                self.pulses.push(("secret", 5.0));
            }
            Event::Won => {
                for colour in [GOLD, LIME, SKY, ORANGE, WHITE] {
                    self.particles.fountain(CONFETTI, 14, chest, colour);
                }
            }
            Event::Took { kind, at } => self.take(kind, place(at)),
            Event::Acted { kind, at } => self.act(kind, place(at)),
            Event::Struck { kind, at } => self.strike(kind, place(at)),
            Event::Ended { kind, at } => self.end(kind, place(at)),
            Event::Blast { at, radius } => self.blast(place(at), radius as f32),
        }
    }

    fn begin(&mut self, stance: Stance, hand: egui::Pos2) {
        match stance {
            Stance::Flutter => {
                self.squash = -0.25;
                self.particles.skirt(LEAF, 7, self.feet, WHITE, 0.8);
            }
            Stance::Dash => {
                self.squash = 0.25;
                self.particles.ring(20.0, self.feet + CHEST, WHITE);
            }
            Stance::Pound => self.particles.ring(24.0, self.feet + CHEST, WHITE),
            _ => self.particles.burst(GLINT, 3, hand, GOLD),
        }
    }

    fn suffer(&mut self, sparks: u8, jolt: f32) {
        self.particles.burst(SPARK, sparks, self.feet + CHEST, RED);
        self.particles.ring(5.0 * jolt + 10.0, self.feet + CHEST, WHITE);
        self.pulses.push(("heart", 1.0));
        self.jolt(jolt);
    }

    fn spend(&mut self, item: Item) {
        match item {
            Item::Pepper => self.particles.burst(SPARK, 7, self.feet + CHEST, ORANGE),
            Item::Berry => self.celebrate("heart", RED),
            Item::Hourglass => {
                self.particles.ring(420.0, self.feet + CHEST, SKY);
                self.celebrate("hourglass", SKY);
            }
        }
    }

    /// Holds a kind of pickup up over the hero.
    fn celebrate(&mut self, name: &'static str, colour: Color32) {
        self.particles.burst(SPARK, 10, self.feet + CHEST, colour);
        self.pulses.push((name, 1.0));
        if let Some(kind) = Kind::named(name) {
            self.remains.rise(kind, self.feet + CHEST * 2.5);
        }
    }
}

fn colour_of(hero: HeroKind) -> Color32 {
    match hero {
        HeroKind::Pip => TAN,
        HeroKind::Tuft => WHITE,
        HeroKind::Burr => VIOLET.lerp_to_gamma(WHITE, 0.3),
    }
}
