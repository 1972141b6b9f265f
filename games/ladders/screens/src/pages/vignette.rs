//! The title's picture: the king throws a barrel, and the hero jumps it.

use arena_kit::palette::{GOLD, ORANGE, RED};
use arena_kit::{Canvas, Cx, Sprite};
use arena_ladders_rules::{Girder, Hero, Ladder};
use egui::{Pos2, Rect, Ui, pos2, remap_clamp, vec2};

use crate::picture::{jump_height, scenery};

const THROW_EVERY: f32 = 240.0;
/// It then rests, so that a window that is left open costs nothing.
pub const TICKS: u32 = 5 * THROW_EVERY as u32 + 165;

/// Where the barrel is, at each of these ticks of a throw.
const WAY: [(f32, Pos2); 6] = [
    (0.0, pos2(150.0, 46.0)),
    (30.0, pos2(150.0, 46.0)),
    (38.0, pos2(182.0, 100.0)),
    (70.0, pos2(240.0, 100.0)),
    (98.0, pos2(256.0, 220.0)),
    (THROW_EVERY, pos2(20.0, 220.0)),
];
const JUMPS_AT: f32 = 142.0;

pub fn draw(ui: &Ui, cx: &Cx, room: Rect, ticks: f32) {
    let canvas = &mut Canvas::new(ui.painter(), cx, vec2(300.0, 280.0), room);
    let (beat, flip) = (ticks % THROW_EVERY, (ticks / 14.0) as u32 % 2);
    for (left, right, top) in [(30, 230, 110), (10, 290, 230)] {
        scenery::girder(
            canvas,
            Girder { left, right, top, drop: 0 },
            RED.lerp_to_gamma(ORANGE, 0.2),
        );
    }
    scenery::ladder(canvas, Ladder { x: 200, top: 110, bottom: 230, broken: false });

    let captive = Sprite::at(pos2(62.0, 110.0));
    canvas.sprite("ladders/glow", Sprite::at(pos2(62.0, 83.0)).scale(1.5).tint(GOLD).opacity(0.7));
    canvas.sprite(&format!("ladders/star-wave-{flip}"), captive);
    canvas.sprite("ladders/cage", captive);
    let king = match beat {
        ..30.0 => "lift".to_owned(),
        ..55.0 => "throw".to_owned(),
        _ => format!("laugh-{flip}"),
    };
    canvas.sprite(&format!("ladders/king-{king}"), Sprite::at(pos2(150.0, 110.0)).scale(0.85));

    let leg = WAY.windows(2).find(|leg| beat < leg[1].0).unwrap_or(&WAY[..2]);
    let barrel = leg[0].1.lerp(leg[1].1, remap_clamp(beat, leg[0].0..=leg[1].0, 0.0..=1.0));
    let opacity = (THROW_EVERY - beat) / 15.0;
    canvas.sprite("ladders/barrel", Sprite::at(barrel).rotate(barrel.x / 10.0).opacity(opacity));

    let is_jumping = (JUMPS_AT..JUMPS_AT + Hero::JUMP_TICKS as f32).contains(&beat);
    let hero = if is_jumping { "soar".to_owned() } else { format!("idle-{flip}") };
    let feet = pos2(140.0, 230.0 - jump_height(beat - JUMPS_AT));
    canvas.sprite(&format!("ladders/hero-{hero}"), Sprite::at(feet));
}
