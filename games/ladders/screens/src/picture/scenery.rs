//! The backdrop, and all that is stood on or climbed.

use arena_kit::palette::{INK, MIST, ORANGE, RED, SKY, STONE, WATER, WHITE};
use arena_kit::{Canvas, Cx, Sprite};
use arena_ladders_rules::{Girder, Ladder, Lift, Screen};
use egui::{Color32, Rect, Vec2, pos2, vec2};

use super::{Shot, point, rect};

/// The backdrop of the menus, and of a screen that has none of its own.
pub const ROOFTOPS: &str = "ladders/back-five-floors";
const GIRDER_TILE: f32 = 20.0;
const LADDER_TILE: f32 = 10.0;
const LIFT_WIDTH: f32 = 60.0;

/// What a screen is called. One that the game does not know goes by the name in its file.
pub fn title(cx: &Cx, screen: &Screen) -> String {
    let id = format!("ladders-screen-{}", screen.name);
    if cx.text.has(&id) { cx.text.get(&id) } else { screen.name.clone() }
}

pub(super) fn backdrop(canvas: &mut Canvas, screen: &Screen) {
    let own = format!("ladders/back-{}", screen.name);
    let name = if canvas.cx.atlas.has(&own) { &own } else { ROOFTOPS };
    canvas.sprite(name, Sprite::at(pos2(0.0, 0.0)));
}

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot) {
    let screen = shot.screen();
    let paint = match screen.name.as_str() {
        "barrel-run" => SKY.lerp_to_gamma(WATER, 0.5),
        "the-hoist" => ORANGE,
        "the-smithy" => MIST,
        "the-cascade" => SKY,
        _ => RED.lerp_to_gamma(ORANGE, 0.2),
    };
    screen.lifts.iter().for_each(|it| track(canvas, it));
    screen.girders.iter().for_each(|it| girder(canvas, *it, paint));
    screen.ladders.iter().for_each(|it| ladder(canvas, *it));
    for (_, place) in shot.lifts() {
        let size = vec2(place.width() / LIFT_WIDTH, 1.0);
        canvas.sprite("ladders/lift", Sprite::at(place.center_top()).stretch(size));
    }
}

pub fn girder(canvas: &mut Canvas, girder: Girder, paint: Color32) {
    let [left, right, ..] = girder.corners().map(point);
    let tiles = ((right - left).length() / GIRDER_TILE).round().max(1.0);
    let step = (right - left) / tiles;
    let placed = |at| Sprite::at(at).rotate(step.angle()).tint(paint);
    for tile in 0..tiles as u32 {
        let size = vec2(step.length() / GIRDER_TILE, 1.0);
        canvas.sprite("ladders/girder", placed(left + step * tile as f32).stretch(size));
    }
    for end in [left, right] {
        canvas.sprite("ladders/girder-end", placed(end));
    }
}

/// A broken one is dull and splintered, so that it is not taken for a way up.
pub fn ladder(canvas: &mut Canvas, ladder: Ladder) {
    let tint = if ladder.broken { STONE.lerp_to_gamma(WHITE, 0.35) } else { WHITE };
    for (index, piece) in ladder.pieces().map(rect).enumerate() {
        let tiles = (piece.height() / LADDER_TILE).round().max(1.0);
        let step = piece.height() / tiles;
        for tile in 0..tiles as u32 {
            let sprite = Sprite::at(piece.min + Vec2::DOWN * step * tile as f32).tint(tint);
            canvas.sprite("ladders/ladder", sprite.stretch(vec2(1.0, step / LADDER_TILE)));
        }
        if ladder.broken {
            let (end, way) = [(piece.left_bottom(), 0.7), (piece.left_top(), -0.7)][index % 2];
            let splinters = Sprite::at(end).stretch(vec2(1.0, way)).tint(tint);
            canvas.sprite("ladders/ladder-broken", splinters);
        }
    }
}

/// The cable that a lift runs along, which shows where it will go.
fn track(canvas: &mut Canvas, lift: &Lift) {
    let wheel = |corner| Rect::from_min_size(point(corner), vec2(lift.width as f32, 24.0)).center();
    let ends = [wheel(lift.from), wheel(lift.to)];
    canvas.line(&ends, 4.0, INK);
    canvas.line(&ends, 1.5, STONE);
    for end in ends {
        canvas.sprite("ladders/cog", Sprite::at(end).tint(STONE));
    }
}
