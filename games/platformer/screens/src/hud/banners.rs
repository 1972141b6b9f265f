//! The stage's name, the boss's health, and the words at an ending.

use arena_kit::Canvas;
use arena_platformer_rules::{Actor, Phase};
use arena_screen::Ease;
use arena_screen::palette::{GOLD, INK, RED, SLATE, WHITE};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

use super::row::measure;
use crate::camera::SIZE;
use crate::picture::Shot;
use crate::{shapes, stage_name};

/// The ticks for which the stage's name stays.
const NAMING: f32 = 130.0;
/// Where there is room under a boss's health.
pub const BENEATH_BOSS: f32 = 42.0;

pub fn draw(canvas: &mut Canvas, shot: &Shot) {
    let cx = canvas.cx;
    if let Some(boss) = shot.game.boss() {
        boss_bar(canvas, boss, shot.effects.pulse("boss"));
    }
    let entrance = shot.aftermath().unwrap_or(0.0) / 16.0;
    match shot.game.phase {
        Phase::Won => ribbon(canvas, &cx.text.get("windfall-play-won"), GOLD, entrance),
        Phase::Lost => ribbon(canvas, &cx.text.get("windfall-play-lost"), RED, entrance),
        _ => ribbon(canvas, stage_name(cx, shot.level.stage()), WHITE, (NAMING - shot.time) / 16.0),
    }
    let secret = shot.effects.pulse("secret").min(1.0);
    if secret > 0.0 {
        let words = cx.text.get("windfall-play-secret");
        caption(canvas, pos2(SIZE.x / 2.0, 54.0), &words, 16.0, GOLD.gamma_multiply(secret));
    }
}

/// Centred text with an outline, which can be read against anything.
pub fn caption(canvas: &mut Canvas, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let outline = INK.gamma_multiply((f32::from(colour.a()) / 255.0).powi(3));
    for place in shapes::round(centre + vec2(0.0, 0.4), egui::Vec2::splat(size * 0.1), 8) {
        canvas.text(place, Align2::CENTER_CENTER, text, size, outline);
    }
    canvas.text(centre, Align2::CENTER_CENTER, text, size, colour);
}

/// Words between two stars, which come in as `time` goes from 0 to 1.
fn ribbon(canvas: &mut Canvas, text: &str, colour: Color32, time: f32) {
    if time <= 0.0 {
        return;
    }
    let (opacity, centre) =
        (time.min(1.0), pos2(SIZE.x / 2.0, 70.0 + 22.0 * Ease::Overshoot.at(time)));
    let size = (24.0 * 640.0 / measure(canvas, text.to_owned(), 24.0)).min(24.0);
    let plate =
        Rect::from_center_size(centre, vec2(measure(canvas, text.to_owned(), size) + 84.0, 42.0));
    canvas.rounded(plate, 21.0, INK.gamma_multiply(0.78 * opacity));
    for side in [-1.0, 1.0] {
        let at = centre + vec2(side * (plate.width() / 2.0 - 23.0), 0.0);
        shapes::star(canvas, at, 10.0 * opacity, GOLD);
    }
    canvas.text(centre, Align2::CENTER_CENTER, text, size, colour.gamma_multiply(opacity));
}

/// A segment for each blow that it can still take. The one just lost flashes.
fn boss_bar(canvas: &mut Canvas, boss: &Actor, pulse: f32) {
    const SEGMENT: f32 = 36.0;
    let width = SEGMENT * f32::from(Actor::BOSS_HEALTH);
    let bar = Rect::from_center_size(pos2(SIZE.x / 2.0, 30.0), vec2(width, 9.0));
    canvas.rounded(bar.expand2(vec2(2.0, 3.0)), 7.0, INK);
    for index in 0..Actor::BOSS_HEALTH {
        let left = bar.left() + SEGMENT * f32::from(index);
        let colour = match index.cmp(&boss.health) {
            std::cmp::Ordering::Less => RED,
            std::cmp::Ordering::Equal => SLATE.lerp_to_gamma(WHITE, pulse),
            std::cmp::Ordering::Greater => SLATE,
        };
        canvas.rounded(bar.with_min_x(left + 1.0).with_max_x(left + SEGMENT - 1.0), 4.0, colour);
    }
    let name = canvas.cx.text.get(&format!("windfall-play-boss-{}", boss.kind.name));
    caption(canvas, bar.center() - vec2(0.0, 16.0), &name, 13.0, WHITE);
}
