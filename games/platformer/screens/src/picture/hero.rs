//! The hero, what they carry about them, and the ghost.

use std::f32::consts::TAU;

use arena_kit::Canvas;
use arena_platformer_art::hero_sprite;
use arena_platformer_rules::{Hero, Phase, Stance};
use arena_screen::palette::{BARK, GOLD, INK, LIME, ORANGE, RED, SKY, WHITE, rgb};
use arena_screen::{Batch, Ease, Sprite};
use arena_tiles::Direction;
use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::{Shot, cast};
use crate::effects::{CHEST, FUSE};
use crate::{footing, hud, shapes};

/// The greatest height from which a winner comes down to the floor.
const DESCENT: i32 = 200;
/// A hero whose flutter or dash is used up is a little duller.
const SPENT: Color32 = rgb(0xc4cce8);
/// The ticks of the somersault before a pound.
const SOMERSAULT: f32 = 8.0;

pub fn draw(batch: &mut Batch, shot: &Shot) {
    let hero = &shot.game.hero;
    cast::shadow(batch, shot, &hero.body, shot.feet);
    ghost(batch, shot);

    let feet = shot.feet + flourish(shot);
    let ticks = shot.aftermath().unwrap_or(hero.stance_ticks.into());
    let sprite = hero_sprite(hero.kind, hero.stance, ticks as u32);
    let (squash, turn) = (shot.effects.squash + stretch(hero), lean(shot));
    let anchor = feet + CHEST - Rot2::from_angle(turn) * CHEST;
    let place = Sprite::at(anchor).stretch(vec2(1.0 + squash, 1.0 - squash)).rotate(turn);
    if hero.has_bubble {
        bubble(batch, feet + CHEST, shot.time);
    }
    batch.sprite(sprite, place.mirror(hero.facing == Direction::Left).tint(tint(shot)));

    if hero.fuse > 0 {
        batch.line(
            &[feet + FUSE + vec2(-2.0, 9.0), feet + FUSE + vec2(-2.0, 4.0), feet + FUSE],
            2.0,
            BARK,
        );
        shapes::star(batch, feet + FUSE, 5.5 + (shot.time * 1.3).sin() * 1.5, GOLD);
    }
}

/// A fallen hero is tossed up, and a winner comes down to the floor and hops.
fn flourish(shot: &Shot) -> Vec2 {
    let Some(ticks) = shot.aftermath() else { return Vec2::ZERO };
    if shot.game.is_dead() {
        return Vec2::UP * 26.0 * Ease::Arc.at(ticks / 26.0);
    }
    let hero = &shot.game.hero;
    let height = footing::height(hero.rect(), shot.game, shot.level, DESCENT);
    let drop = if hero.body.is_grounded || height == DESCENT as f32 { 0.0 } else { height };
    Vec2::DOWN * (drop * Ease::InOut.at(ticks / 30.0) - 14.0 * Ease::Arc.at((ticks / 30.0).fract()))
}

/// A fast fall draws the hero out.
fn stretch(hero: &Hero) -> f32 {
    let is_falling = matches!(hero.stance, Stance::Fall | Stance::Pound);
    if is_falling { -0.02 * (hero.body.velocity.y.to_num::<f32>() - 6.0).max(0.0) } else { 0.0 }
}

/// In radians.
fn lean(shot: &Shot) -> f32 {
    let hero = &shot.game.hero;
    let (speed, ahead) = (hero.body.velocity.x.to_num::<f32>(), hero.facing.step().x as f32);
    match hero.stance {
        Stance::Pound => {
            let ticks = f32::from(hero.stance_ticks) + shot.moment.fraction;
            ahead * TAU * Ease::InOut.at(ticks / SOMERSAULT)
        }
        Stance::Dead => -ahead * TAU * Ease::Out.at(shot.aftermath().unwrap_or(0.0) / 26.0),
        Stance::Glide => speed * 0.05 + (shot.time * 0.09).sin() * 0.07,
        Stance::Jump | Stance::Fall | Stance::Flutter => (speed * 0.025).clamp(-0.2, 0.2),
        _ => 0.0,
    }
}

fn tint(shot: &Shot) -> Color32 {
    let hero = &shot.game.hero;
    let is_bursting = hero.fuse < 60 && hero.fuse % 8 >= 4;
    match shot.game.phase {
        Phase::Playing if hero.sheltered % 10 >= 5 => cast::STRUCK.gamma_multiply(0.65),
        Phase::Playing if is_bursting => ORANGE.lerp_to_gamma(Color32::WHITE, 0.3),
        Phase::Playing if !hero.has_air_move && !hero.is_ramming() => SPENT,
        _ => Color32::WHITE,
    }
}

fn bubble(batch: &mut Batch, centre: Pos2, time: f32) {
    let wobble = (time * 0.11).sin();
    let skin = shapes::round(centre, vec2(21.0 + wobble, 21.0 - wobble), 32);
    batch.polygon(&skin, SKY.gamma_multiply(0.22));
    batch.outline(&skin, 1.4, SKY.lerp_to_gamma(WHITE, 0.5));
    batch.line(&shapes::round(centre, Vec2::splat(16.5), 32)[18..23], 2.0, WHITE);
}

/// Only its places are known, so it is whoever the hero is, doing what its motion suggests.
fn ghost(batch: &mut Batch, shot: &Shot) {
    let Some(ghost) = shot.moment.ghost else { return };
    let stance = match (ghost.now.x - ghost.before.x, ghost.now.y - ghost.before.y) {
        (0, 0) => Stance::Idle,
        (across, down) if down.abs() <= across.abs() => Stance::Run,
        (_, ..0) => Stance::Jump,
        _ => Stance::Fall,
    };
    let feet = ghost.at(shot.moment.fraction) + vec2(Hero::WIDTH as f32 / 2.0, Hero::HEIGHT as f32);
    let place = Sprite::at(feet).mirror(shot.ghost_faces_left).tint(rgb(0xb4e4ff)).opacity(0.62);
    batch.sprite(hero_sprite(shot.game.hero.kind, stance, shot.time as u32), place);
}

/// The seconds of a fuse, and the breath that is left among spores.
pub fn draw_gauges(canvas: &mut Canvas, shot: &Shot) {
    let hero = &shot.game.hero;
    if shot.game.phase != Phase::Playing {
        return;
    }
    if hero.fuse > 0 {
        let seconds = hero.fuse.div_ceil(60).to_string();
        hud::caption(canvas, shot.feet + FUSE + vec2(0.0, -15.0), &seconds, 14.0, WHITE);
    }
    if hero.choking > 0 {
        let left = 1.0 - f32::from(hero.choking) / f32::from(Hero::BREATH);
        let bar = Rect::from_center_size(shot.feet + vec2(0.0, -42.0), vec2(28.0, 4.0));
        canvas.rounded(bar.expand(1.5), 3.5, INK);
        let colour = RED.lerp_to_gamma(LIME, left);
        canvas.rounded(bar.with_max_x(bar.left() + bar.width() * left), 2.0, colour);
    }
}
