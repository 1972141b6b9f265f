//! What keeps up with a run, forwards or backwards.

use arena_kit::Button;
use arena_platformer_art::area;
use arena_platformer_rules::Phase::{Dead, Leaving};
use arena_platformer_rules::{Game, Level, Stance, Tune};

use crate::camera::{self, Camera, Subject};
use crate::fades::Fades;
use crate::footing;

/// After a skip of more ticks than this, the camera starts afresh.
const LONGEST_STRETCH: u32 = 8;

#[derive(Clone)]
pub struct Track {
    pub camera: Camera,
    pub fades: Fades,
    pub tune: Tune,
    /// The ticks at the start and the end of the last stretch, counting those since the game ended.
    pub time: [f32; 2],
    ticks: u32,
    /// The ticks after which the hero came to where they are.
    arrival: u32,
}

impl Track {
    pub fn new(game: &Game, level: &Level, ticks: u32) -> Self {
        Self {
            camera: Camera::on(subject(game, level)),
            fades: Fades::at_rest(game, level),
            tune: level.section(game.section).tune,
            time: [ticks as f32; 2],
            ticks,
            arrival: arrival(game, ticks),
        }
    }

    /// Whether the game has come here from where it was by a short stretch, and not by a leap.
    pub fn leads_to(&self, game: &Game, ticks: u32) -> bool {
        let has_arrived = arrival(game, ticks) != self.arrival;
        ticks > 0 && ticks.abs_diff(self.ticks) <= LONGEST_STRETCH && !has_arrived
    }

    pub fn follow(&mut self, game: &Game, level: &Level, ticks: u32) {
        let stretch = ticks.abs_diff(self.ticks).max(1);
        self.camera.follow(subject(game, level), stretch);
        self.fades.follow(game, level, stretch);
        let now = if ticks == self.ticks { self.time[1] + 1.0 } else { ticks as f32 };
        (self.time, self.ticks) = ([self.time[1], now], ticks);
    }
}

/// The game's clock starts at an arrival, and stops for a departure or a death.
fn arrival(game: &Game, ticks: u32) -> u32 {
    let stopped = if let Leaving { ticks, .. } | Dead { ticks } = game.phase { ticks } else { 0 };
    ticks.saturating_sub(game.clock.unsigned_abs() + u32::from(stopped))
}

fn subject(game: &Game, level: &Level) -> Subject {
    let hero = &game.hero;
    let is_held = hero.body.is_grounded || hero.is_wet || hero.stance == Stance::Cling;
    Subject {
        feet: footing::hero_feet(game, level),
        fall: if game.is_dead() { 0.0 } else { hero.body.velocity.y.to_num() },
        heading: hero.facing.step().x as f32,
        drop: (!is_held).then(|| footing::height(hero.rect(), game, level, camera::DEEPEST)),
        gaze: match (hero.stance, game.held()) {
            (Stance::Idle, held) if held.has(Button::Up) => -1.0,
            (Stance::Idle, held) if held.has(Button::Down) => 1.0,
            _ => 0.0,
        },
        rival: game.boss().map(|boss| area(boss.rect()).center()),
        bounds: area(level.section(game.section).size().rect()),
    }
}
