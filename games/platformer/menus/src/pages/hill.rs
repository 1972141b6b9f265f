//! The Old Tree's hill, as the title shows it.

use arena_kit::{Canvas, Sprite};
use arena_screen::Ease;
use egui::{Pos2, Vec2, lerp, pos2, vec2};

use crate::paint::{BREATH, animate};

/// The ticks after which the wind has dropped.
pub const BREEZE: u32 = 5 * BREATH;

const TREE: Pos2 = pos2(915.0, 575.0);
const FRUIT: [(&str, Vec2); 4] = [
    ("windfall/fruit-meadow-idle", vec2(-170.0, -285.0)),
    ("windfall/fruit-caves-idle", vec2(-60.0, -380.0)),
    ("windfall/fruit-peaks-idle", vec2(65.0, -385.0)),
    ("windfall/fruit-foundry-idle", vec2(170.0, -290.0)),
];
const HEROES: [(&str, Pos2); 3] =
    [("burr", pos2(1110.0, 650.0)), ("tuft", pos2(720.0, 645.0)), ("pip", pos2(905.0, 680.0))];

/// Draws the hill, so many ticks after the wind got up.
pub fn draw(canvas: &mut Canvas, time: f32) {
    let blown = Ease::Out.at(time / BREEZE as f32);
    canvas.sprite("windfall-menus/hill", Sprite::at(Pos2::ZERO));
    for (x, y, scale) in [(110.0, 270.0, 0.6), (640.0, 70.0, 0.9), (1210.0, 110.0, 0.7)] {
        let place = pos2(x - (1.0 - blown) * 160.0 * scale, y);
        canvas.sprite("windfall-menus/cloud", Sprite::at(place).scale(scale).opacity(0.85));
    }
    let airship = pos2(lerp(1360.0..=1195.0, blown), 345.0);
    canvas.sprite("windfall-menus/airship", Sprite::at(airship).scale(0.22).mirror(true));
    canvas.sprite("windfall-menus/tree", Sprite::at(TREE));
    for (sprite, offset) in FRUIT {
        let sway = (time / 16.0 + offset.x).sin() * 0.25 * (1.0 - blown);
        animate(canvas, sprite, time, Sprite::at(TREE + offset).scale(2.0).rotate(sway));
    }
    for (hero, place) in HEROES {
        let stance = if hero == "pip" { "cheer" } else { "idle" };
        let sprite = Sprite::at(place).scale(4.2).mirror(place.x > TREE.x);
        animate(canvas, &format!("windfall/{hero}-{stance}"), time, sprite);
    }
    leaves(canvas, blown * 3.0, 1.0);
}

/// Leaves that cross the picture about once for each unit of `travel`.
pub fn leaves(canvas: &mut Canvas, travel: f32, opacity: f32) {
    for index in 0..12 {
        let luck = |salt: f32| (index as f32 * salt).fract();
        let along = (luck(0.618) + travel * (0.6 + luck(0.37) * 0.7)).fract();
        let place =
            pos2(along * 1400.0 - 60.0, 60.0 + luck(0.77) * 520.0 + (along * 9.0).sin() * 36.0);
        let sprite = Sprite::at(place).scale(0.7 + luck(0.29) * 0.6).rotate(along * 11.0);
        canvas.sprite("windfall-menus/leaf", sprite.opacity(opacity));
    }
}
