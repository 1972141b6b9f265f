//! Rain, snow and the small life of each theme. All of it is worked out from the time, so it keeps
//! no state and runs backwards in a rewind.

use arena_platformer_art::place;
use arena_platformer_rules::{Section, Theme};
use arena_screen::Batch;
use arena_screen::palette::{GOLD, LIME, ORANGE, SKY, WHITE, rgb};
use arena_tiles::Tile;
use egui::{Color32, Pos2, Rect, Vec2, vec2};

use crate::shapes::{self, pixels, scatter};

const PETAL: Color32 = rgb(0xf9d3dc);
/// Pixels a tick.
const RAIN: Vec2 = vec2(-2.2, 10.0);

/// One of a field of things that drift.
struct Mote {
    at: Pos2,
    /// From 0.5, far away, to 1.
    nearness: f32,
    /// In radians. It goes round about every two seconds.
    phase: f32,
}

/// So many motes, which leave the view on one side as they come back on the other.
fn motes(view: Rect, time: f32, count: i32, drift: Vec2, sway: f32) -> impl Iterator<Item = Mote> {
    let field = view.expand(20.0 + sway);
    (0..count).map(move |index| {
        let nearness = 0.5 + scatter(index, 1) / 2.0;
        let phase = time * 0.05 * nearness + scatter(index, 2) * 60.0;
        let home = vec2(scatter(index, 3), scatter(index, 4)) * field.size();
        let gone = home + (drift * time - view.min.to_vec2()) * nearness;
        let wrapped = vec2(gone.x.rem_euclid(field.width()), gone.y.rem_euclid(field.height()));
        let swayed = vec2((phase * 0.7).sin(), (phase * 0.45).cos() / 2.0) * sway;
        Mote { at: field.min + wrapped + swayed, nearness, phase }
    })
}

/// What falls or flies behind the ground.
pub fn behind(batch: &mut Batch, section: &Section, view: Rect, time: f32) {
    match (section.theme, section.rain) {
        (Theme::Peaks, true) => snow(batch, motes(view, time, 150, vec2(-1.5, 1.7), 10.0)),
        (Theme::Peaks, false) => snow(batch, motes(view, time, 22, vec2(-0.2, 0.45), 14.0)),
        (_, true) => rain(batch, section, view, time),
        (Theme::Meadow, false) => meadow(batch, view, time),
        (Theme::Caves | Theme::Foundry, false) => {}
    }
}

/// What shines, even in the dark.
pub fn glimmers(batch: &mut Batch, section: &Section, view: Rect, time: f32) {
    let (count, drift, colour) = match section.theme {
        Theme::Foundry => (20, vec2(0.25, -0.7), ORANGE),
        Theme::Caves => (16, vec2(0.06, -0.08), LIME),
        Theme::Meadow if section.dark => (14, vec2(0.1, -0.04), GOLD),
        Theme::Meadow | Theme::Peaks => return,
    };
    for Mote { at, nearness, phase } in motes(view, time, count, drift, 18.0) {
        let glow = (0.45 + phase.sin() * 0.55).max(0.0);
        batch.circle(at, 4.5 * nearness, colour.gamma_multiply(glow * 0.16));
        batch.circle(at, 1.5 * nearness, colour.lerp_to_gamma(WHITE, 0.3).gamma_multiply(glow));
    }
}

fn snow(batch: &mut Batch, flakes: impl Iterator<Item = Mote>) {
    for Mote { at, nearness, .. } in flakes {
        batch.circle(at, 2.1 * nearness * nearness + 0.3, WHITE.gamma_multiply(nearness * 0.9));
    }
}

fn rain(batch: &mut Batch, section: &Section, view: Rect, time: f32) {
    let colour = SKY.lerp_to_gamma(WHITE, 0.5);
    for Mote { at, nearness, .. } in motes(view, time, 120, RAIN, 0.0) {
        let streak = [at, at + RAIN * 1.5 * nearness];
        batch.line(&streak, 1.1 * nearness, colour.gamma_multiply(0.6 * nearness));
    }
    for (cell, tile) in section.ground.within(pixels(view)) {
        if tile == Tile::Empty || section.ground.get(cell.offset(0, -1)) != Tile::Empty {
            continue;
        }
        let drops = time / 34.0 + scatter(cell.x, cell.y);
        let at = place(cell.corner()) + vec2(32.0 * scatter(cell.x, drops as i32), -2.0);
        let age = drops.fract() * 3.0;
        for side in [-1.0, 1.0].into_iter().filter(|_| age < 1.0) {
            let flown = vec2(side * 6.0 * age, -24.0 * age * (1.0 - age));
            batch.circle(at + flown, 1.1, colour.gamma_multiply(1.0 - age * age));
        }
    }
}

/// Petals and butterflies.
fn meadow(batch: &mut Batch, view: Rect, time: f32) {
    let mut all = motes(view, time, 14, vec2(-0.4, 0.25), 22.0);
    for (Mote { at, nearness, phase }, colour) in all.by_ref().take(2).zip([GOLD, WHITE]) {
        let at = at + Vec2::UP * (phase * 3.0).sin() * 5.0;
        let spread = 0.25 + (phase * 6.0).sin().abs() * 0.9;
        for angle in [-spread, spread] {
            let centre = at + vec2(angle.sin(), -angle.cos()) * 3.2 * nearness;
            shapes::diamond(batch, centre, vec2(2.6, 4.0) * nearness, angle, colour);
        }
    }
    for Mote { at, nearness, phase } in all {
        let radii = vec2(3.4, 1.4 + phase.sin().abs()) * nearness;
        shapes::diamond(batch, at, radii, phase, PETAL.gamma_multiply(0.9));
    }
}
