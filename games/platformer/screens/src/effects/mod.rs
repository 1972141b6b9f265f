//! All that is only for show, and is dropped in a rewind: particles, beaten foes, squash and shake.

mod deeds;
mod particles;
mod reactions;
mod remains;

use arena_platformer_art::place;
use arena_platformer_rules::{Actor, Event, Game, Group, Hero, KINDS, Kind, Phase, Stance, Theme};
use arena_screen::Batch;
use arena_screen::palette::{GOLD, MIST, ORANGE, SAND, SKY, STONE, WHITE};
use egui::{Color32, Pos2, Vec2, vec2};

use particles::{BUBBLE, DUST, GLINT, PUFF, Particles, SPARK};
use remains::Remains;

/// From the hero's feet to their middle.
pub const CHEST: Vec2 = vec2(0.0, -14.0);
/// From their feet to the burning end of a fuse.
pub const FUSE: Vec2 = vec2(0.0, -38.0);

#[derive(Clone, Default)]
pub struct Effects {
    particles: Particles,
    remains: Remains,
    /// How much wider and shorter the hero is, as a share of their size.
    pub squash: f32,
    /// The ticks since the game was won or lost.
    pub since_the_end: f32,
    /// The kinds of pickup whose figures have just changed, each with a pulse that dies from 1.
    pulses: Vec<(&'static str, f32)>,
    shake: f32,
    age: u32,
    feet: Pos2,
    theme: Theme,
}

impl Effects {
    /// Notes where the hero is, for the effects of this tick.
    pub fn stand(&mut self, feet: Pos2, theme: Theme) {
        (self.feet, self.theme) = (feet, theme);
    }

    pub fn tick(&mut self, game: &Game) {
        self.age += 1;
        self.particles.tick();
        self.remains.tick();
        self.squash *= 0.82;
        self.shake = if self.shake < 0.3 { 0.0 } else { self.shake * 0.84 };
        self.pulses.iter_mut().for_each(|(_, pulse)| *pulse -= 0.06);
        self.pulses.retain(|(_, pulse)| *pulse > 0.0);
        match game.phase {
            Phase::Playing => {
                self.follow_hero(&game.hero);
                game.actors.iter().for_each(|actor| self.follow_actor(actor));
            }
            Phase::Won | Phase::Lost => self.since_the_end += 1.0,
            Phase::Leaving { .. } | Phase::Dead { .. } => {}
        }
    }

    /// Draws what goes behind the hero.
    pub fn draw_trail(&self, batch: &mut Batch, fraction: f32) {
        self.remains.draw(batch, true, fraction);
    }

    pub fn draw(&self, batch: &mut Batch, fraction: f32) {
        self.remains.draw(batch, false, fraction);
        self.particles.draw(batch, fraction);
    }

    /// How far the picture is knocked from its place.
    pub fn shake(&self) -> Vec2 {
        Vec2::angled(self.age as f32 * 2.4) * self.shake
    }

    pub fn steady(&mut self) {
        self.shake = 0.0;
    }

    /// From 1, when a kind of pickup has just been gained or missed, down to 0.
    pub fn pulse(&self, kind: &str) -> f32 {
        self.pulses.iter().rfind(|(it, _)| *it == kind).map_or(0.0, |(_, pulse)| *pulse)
    }

    fn jolt(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    fn every(&self, ticks: u32) -> bool {
        self.age.is_multiple_of(ticks)
    }

    fn dust(&self) -> Color32 {
        match self.theme {
            Theme::Meadow => SAND.lerp_to_gamma(WHITE, 0.6),
            Theme::Caves => MIST,
            Theme::Peaks => WHITE,
            Theme::Foundry => STONE.lerp_to_gamma(MIST, 0.5),
        }
    }

    fn follow_hero(&mut self, hero: &Hero) {
        let (ahead, dust) = (place(hero.facing.step()).to_vec2(), self.dust());
        let is_skidding = hero.body.velocity.x * hero.facing.step().x < -1;
        match hero.stance {
            _ if hero.is_wet && self.every(24) => {
                self.particles.burst(BUBBLE, 1, self.feet + CHEST + ahead * 8.0, SKY);
            }
            _ if hero.is_wet => {}
            Stance::Run if is_skidding || is_footfall(hero) => {
                self.particles.skirt(DUST, 1, self.feet - ahead * 4.0, dust, 0.5);
            }
            Stance::Cling if self.every(5) => {
                self.particles.burst(DUST, 1, self.feet + ahead * 8.0, dust);
            }
            Stance::Glide if self.every(9) => {
                self.particles.burst(GLINT, 1, self.feet + CHEST * 2.5, WHITE);
            }
            Stance::Dash | Stance::Pound if self.every(2) && hero.moved.length() > 4 => {
                self.remains.echo(hero, self.feet);
            }
            _ => {}
        }
        if hero.fuse > 0 && self.every(3) {
            self.particles.burst(
                GLINT,
                1,
                self.feet + FUSE,
                if self.every(2) { GOLD } else { ORANGE },
            );
        }
    }

    fn follow_actor(&mut self, actor: &Actor) {
        let (centre, feet) = (place(actor.rect().centre()), place(actor.rect().feet()));
        let is_charging = actor.body.is_grounded && actor.moved.x.abs() > 3;
        match actor.kind.name {
            "flame" | "coal" | "ember" if self.every(3) && actor.moved.length() > 0 => {
                self.particles.burst(GLINT, 1, centre, ORANGE);
            }
            _ if is_cracking_up(actor) => {
                let at = centre + Vec2::angled(self.age as f32) * 26.0;
                self.particles.burst(PUFF, 5, at, WHITE);
                self.particles.burst(SPARK, 4, at, GOLD);
            }
            _ if is_charging && actor.kind.group == Group::Boss && self.every(3) => {
                self.particles.skirt(PUFF, 1, feet, self.dust(), 1.0);
            }
            _ => {}
        }
    }
}

/// Where something has happened, unless it is to the hero or to a boss, which always matter.
pub fn place_of(event: &Event) -> Option<Pos2> {
    match *event {
        Event::Acted { kind, at } | Event::Struck { kind, at } | Event::Ended { kind, at } => {
            (kind.group != Group::Boss && kind.group != Group::Way).then(|| place(at))
        }
        Event::Blast { at, .. } => Some(place(at)),
        _ => None,
    }
}

/// Whether a foot comes down in this tick of the run cycle.
pub fn is_footfall(hero: &Hero) -> bool {
    hero.stance == Stance::Run && hero.stance_ticks % 12 == 2
}

/// Whether a boss that has had its last blow pops in this tick.
pub fn is_cracking_up(actor: &Actor) -> bool {
    actor.kind.group == Group::Boss && actor.health == 0 && actor.timer % 10 == 0
}

/// A foe, and not its shot or a part of it.
pub fn is_creature(kind: &Kind) -> bool {
    matches!(kind.group, Group::Foe | Group::Boss) && KINDS.contains(&kind)
}
