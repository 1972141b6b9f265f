//! The lamplighter, and the ghost of another run.

use std::f32::consts::{FRAC_PI_2, TAU};

use arena_kit::palette::{GOLD, SKY, WHITE};
use arena_kit::{Canvas, Sprite};
use arena_ladders_rules::{Heading, Hero, Mishap, Mode, Pose, Stance};
use arena_screen::Ease;
use egui::{Pos2, Vec2, lerp, vec2};

use super::{Act, Shot, point};

/// The ticks from one blow of the hammer to the next.
pub const SWING: u32 = 20;
/// A hammer blinks for its last ticks.
const WEARING_OUT: u32 = 100;

/// How high the feet are drawn, so many ticks into a jump. The rules lift the hit box at once and
/// hold it level. This rounds the corners off, erring low at both ends, so that whatever seems to be
/// cleared is.
pub fn jump_height(ticks: f32) -> f32 {
    let from_the_top = (2.0 * ticks / Hero::JUMP_TICKS as f32 - 1.0).clamp(-1.0, 1.0);
    25.0 * (1.0 - from_the_top.powi(6)).sqrt() + 6.0 * (1.0 - from_the_top.powi(2))
}

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot) {
    let hero = &shot.moment.now.stage.hero;
    let mut feet = shot.moment.between(|state| point(state.stage.hero.foot()));
    let airborne = match hero.stance {
        Stance::Jumping(ticks) if shot.act() == Act::Play => {
            (ticks - 1) as f32 + shot.moment.fraction
        }
        Stance::Jumping(ticks) => ticks as f32,
        _ => 0.0,
    };
    feet.y -= jump_height(airborne);
    let facing = |at| Sprite::at(at).mirror(hero.facing == Heading::Left);
    let (pose, sprite) = match shot.act() {
        Act::Rescue(ticks) => {
            let hop = Ease::Arc.at(ticks / 24.0 % 1.0) * 9.0;
            let ground = point(hero.foot()).y;
            feet.y = lerp(feet.y..=ground, Ease::In.at(ticks / 12.0)) - hop;
            (format!("cheer-{}", u8::from(hop > 3.0)), facing(feet))
        }
        Act::Mishap(mishap, ticks) if shot.moment.setup.mode == Mode::Arcade => {
            let flung = if mishap == Mishap::Fell { 0.0 } else { (ticks - 22.0).max(0.0) };
            let middle = feet + vec2(0.0, flung * (flung * 0.17 - 4.6) - 20.0);
            let turn = flung * -0.12 * hero.facing.sign() as f32;
            ("hit".to_owned(), facing(middle + Vec2::angled(turn + FRAC_PI_2) * 20.0).rotate(turn))
        }
        Act::Mishap(_, ticks) => {
            dizzy_stars(canvas, feet, ticks);
            ("hit".to_owned(), facing(feet).rotate((ticks / 7.0).sin() * 0.12))
        }
        Act::Ready(_) | Act::Play => {
            let lamp = Sprite::at(feet - vec2(0.0, 26.0)).scale(1.7).tint(GOLD).opacity(0.22);
            canvas.sprite("ladders/glow", lamp);
            hammer(canvas, hero, feet, shot.moment.fraction);
            let squash = shot.effects.squash();
            (pose(shot, feet, airborne), facing(feet).stretch(vec2(1.0 + squash, 1.0 - squash)))
        }
    };
    canvas.sprite(&format!("ladders/hero-{pose}"), sprite);
}

fn pose(shot: &Shot, feet: Pos2, airborne: f32) -> String {
    let hero = &shot.moment.now.stage.hero;
    match hero.pose {
        Pose::Climbing => climbing(feet),
        pose if hero.hammer > 0 => {
            let arms = if hero.hammer % SWING < SWING / 2 { "strike" } else { "raise" };
            let legs = if pose == Pose::Standing { 0 } else { 1 + (feet.x / 14.0) as u32 % 2 };
            format!("{arms}-{legs}")
        }
        Pose::Standing => format!("idle-{}", shot.frame(30.0, 2)),
        Pose::Walking => walking(feet, hero.facing == Heading::Left),
        Pose::Jumping if airborne < 12.0 => "jump".to_owned(),
        Pose::Jumping if airborne < 38.0 => "soar".to_owned(),
        Pose::Jumping | Pose::Falling => "fall".to_owned(),
    }
}

/// The legs keep time with the ground, so the feet do not slide.
fn walking(feet: Pos2, leftwards: bool) -> String {
    let strides = if leftwards { -feet.x } else { feet.x } / 8.0;
    format!("walk-{}", (strides.floor() as i32).rem_euclid(6))
}

fn climbing(feet: Pos2) -> String {
    format!("climb-{}", [0, 1, 2, 1][(feet.y / 9.0) as usize % 4])
}

/// It sweeps the box in which it smashes, from overhead to the ground ahead.
fn hammer(canvas: &mut Canvas, hero: &Hero, feet: Pos2, fraction: f32) {
    if hero.hammer == 0 {
        return;
    }
    let is_dim = hero.hammer < WEARING_OUT && hero.hammer % 12 < 6;
    let opacity = if is_dim { 0.35 } else { 1.0 };
    if hero.pose == Pose::Climbing {
        let slung = Sprite::at(feet + vec2(-4.0, -12.0)).rotate(0.75).scale(0.85);
        return canvas.sprite("ladders/hammer", slung.opacity(opacity));
    }
    let side = hero.facing.sign() as f32;
    let beat = (fraction - (hero.hammer % SWING) as f32) / SWING as f32;
    let blow = Ease::InOut.at(0.5 + (beat * TAU + 0.4).sin() * -0.75);
    let grip = feet + vec2(9.0 * side, lerp(-25.0..=-19.0, blow));
    let swung = |turn: f32| Sprite::at(grip).rotate(turn * side);
    let turn = lerp(-0.15..=1.95, blow);
    let sweep = Vec::from_iter((0..=8).map(|step| {
        let way = Vec2::angled(lerp(0.0..=turn, step as f32 / 8.0) - FRAC_PI_2);
        grip + vec2(way.x * side, way.y) * 23.0
    }));
    canvas.line(&sweep, 7.0, WHITE.gamma_multiply(0.16 * opacity));
    canvas.sprite("ladders/hammer", swung(turn).opacity(opacity));
}

fn dizzy_stars(canvas: &mut Canvas, feet: Pos2, ticks: f32) {
    for third in [0.0, 1.0, 2.0] {
        let orbit = Vec2::angled(ticks / 8.0 + third * TAU / 3.0) * vec2(13.0, 3.5);
        let star = Sprite::at(feet + vec2(0.0, -46.0) + orbit).scale(0.6).tint(GOLD);
        canvas.sprite("ladders/spark", star);
    }
}

/// A trail holds only places, so the ghost's pose is told from its last step.
pub(super) fn ghost(canvas: &mut Canvas, shot: &Shot) {
    let is_racing = !matches!(shot.act(), Act::Rescue(_));
    let Some(ghost) = shot.moment.ghost.filter(|_| is_racing) else { return };
    let feet = ghost.at(shot.moment.fraction) + vec2(Hero::WIDTH as f32 / 2.0, Hero::HEIGHT as f32);
    let pose = match (ghost.now.x - ghost.before.x, (ghost.now.y - ghost.before.y).abs()) {
        (0, 2) => climbing(feet),
        (0, _) => "idle-0".to_owned(),
        _ => walking(feet, shot.ghost_faces_left),
    };
    canvas.sprite("ladders/glow", Sprite::at(feet - vec2(0.0, 20.0)).tint(SKY).opacity(0.55));
    let sprite = Sprite::at(feet).mirror(shot.ghost_faces_left).tint(SKY).opacity(0.62);
    canvas.sprite(&format!("ladders/hero-{pose}"), sprite);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_is_drawn_from_the_ground_and_back_and_clears_an_enemy_between() {
        assert_eq!([0.0, 50.0].map(jump_height), [0.0, 0.0]);
        let enemy = 2.0 * arena_ladders_rules::Enemy::RADIUS as f32;
        assert!((4..=46).all(|ticks| jump_height(ticks as f32) > enemy));
    }
}
