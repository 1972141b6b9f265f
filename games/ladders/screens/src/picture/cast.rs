//! The Magpie King, the star, the enemies and the hammers that wait.

use arena_kit::palette::GOLD;
use arena_kit::{Canvas, Sprite};
use arena_ladders_rules::{Enemy, Gait, Heading};
use arena_screen::Ease;
use egui::{Pos2, vec2};

use super::{Act, Shot, hero, rect};

const KING_SCALE: f32 = 0.8;
/// The king keeps his wing out while a barrel is this near.
const FOLLOW_THROUGH: f32 = 56.0;

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot) {
    king(canvas, shot);
    star(canvas, shot);
    let sway = (shot.time / 14.0).sin();
    for place in shot.moment.now.stage.hammers().map(rect) {
        canvas.sprite("ladders/glow", Sprite::at(place.center()).scale(0.8).tint(GOLD));
        let hammer = Sprite::at(place.center() + vec2(-3.0, 10.0 + sway * 1.5)).scale(0.72);
        canvas.sprite("ladders/hammer", hammer.rotate(0.3 + sway * 0.1));
    }
    hero::ghost(canvas, shot);
    shot.enemies().for_each(|(it, centre)| enemy(canvas, shot, it, centre));
    hero::draw(canvas, shot);
}

fn enemy(canvas: &mut Canvas, shot: &Shot, enemy: &Enemy, centre: Pos2) {
    let opacity = match shot.act() {
        Act::Rescue(ticks) => 1.0 - ticks / 20.0,
        Act::Play if enemy.harmless => 0.5,
        _ => 1.0,
    };
    let sprite = Sprite::at(centre).opacity(opacity);
    canvas.sprite("ladders/glow", sprite.scale(0.7).opacity(0.4));
    if let Gait::Patrolling { .. } = enemy.gait {
        let name = format!("ladders/ticker-{}", (centre.x / 5.0) as u32 % 4);
        let waddle = (centre.x / 3.2).sin() * 0.09;
        canvas.sprite(&name, sprite.mirror(enemy.heading == Heading::Left).rotate(waddle));
    } else {
        let turn = (centre.x + centre.y / 2.0) / Enemy::RADIUS as f32;
        canvas.sprite("ladders/barrel", sprite.rotate(turn));
    }
}

fn king(canvas: &mut Canvas, shot: &Shot) {
    let stage = &shot.moment.now.stage;
    let mut feet = rect(shot.screen().kidnapper_rect()).center_bottom();
    let mut faces_left = (stage.hero.foot().x as f32) < feet.x;
    let thrown =
        shot.enemies().find(|(it, at)| it.is_barrel() && at.distance(feet) < FOLLOW_THROUGH);
    let mut held = None;
    let pose = match (shot.act(), stage.wind_up(shot.screen()), thrown) {
        (Act::Rescue(ticks), ..) => {
            let flight = (ticks - 15.0).max(0.0);
            faces_left = !faces_left;
            feet += vec2(if faces_left { -1.6 } else { 1.6 }, -flight / 45.0) * flight;
            format!("flee-{}", shot.frame(5.0, 2))
        }
        (Act::Mishap(..) | Act::Ready(_), ..) => format!("laugh-{}", shot.frame(9.0, 2)),
        (Act::Play, Some(heading), _) => {
            faces_left = heading == Heading::Left;
            held = Some(feet + vec2(0.0, -64.0 + (shot.time / 3.0).sin()));
            "lift".to_owned()
        }
        (Act::Play, None, Some((barrel, _))) => {
            faces_left = barrel.heading == Heading::Left;
            "throw".to_owned()
        }
        (Act::Play, None, None) => format!("idle-{}", shot.frame(26.0, 2)),
    };
    let sprite = Sprite::at(feet).scale(KING_SCALE).mirror(faces_left);
    canvas.sprite(&format!("ladders/king-{pose}"), sprite);
    if let Some(place) = held {
        canvas.sprite("ladders/barrel", Sprite::at(place));
    }
}

fn star(canvas: &mut Canvas, shot: &Shot) {
    let feet = rect(shot.screen().captive_rect()).center_bottom();
    let freed = if let Act::Rescue(ticks) = shot.act() { Some(ticks) } else { None };
    let ticks = freed.unwrap_or(0.0);
    let place = feet - vec2(0.0, Ease::Out.at(ticks / 50.0) * (14.0 + (ticks / 9.0).sin() * 3.0));
    let radiance = 1.2 + (shot.time / 20.0).sin() * 0.1 + Ease::Out.at(ticks / 30.0) * 1.4;
    let glow = Sprite::at(place - vec2(0.0, 27.0)).tint(GOLD).opacity(0.7);
    canvas.sprite("ladders/glow", glow.scale(radiance));
    let waving = format!("ladders/star-wave-{}", shot.frame(16.0, 2));
    canvas.sprite(if freed.is_some() { "ladders/star-free" } else { &waving }, Sprite::at(place));
    let cage = Sprite::at(feet - vec2(0.0, ticks * 4.0)).rotate(ticks / 14.0);
    canvas.sprite("ladders/cage", cage.opacity(1.0 - ticks / 30.0));
}
