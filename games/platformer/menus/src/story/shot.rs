//! The picture of a cut-scene.

use arena_kit::palette::SLATE;
use arena_kit::{Canvas, Sprite};
use arena_screen::Ease;
use egui::{Pos2, vec2};

use super::tale::{Figure, Line};
use crate::{paint, set};

/// The ticks that a figure takes to move in.
const ARRIVAL: f32 = 110.0;
/// The ticks of the hop with which a speaker begins.
const HOP: f32 = 16.0;

/// Draws the shot of a line, given the ticks since each began.
pub fn draw(canvas: &mut Canvas, line: &Line, since_shot: f32, since_line: f32) {
    match line.shot.world {
        Some(theme) => set::draw(canvas, theme),
        None => canvas.sprite("windfall-menus/hill", Sprite::at(Pos2::ZERO)),
    }
    if line.shot.is_bleak {
        canvas.fill(SLATE.gamma_multiply(0.62));
    }
    for figure in &line.shot.figures {
        let is_speaking = line.speaker.is_some_and(|speaker| figure.is(speaker));
        let hop = if is_speaking { Ease::Arc.at(since_line / HOP) * 18.0 } else { 0.0 };
        let sprite = Sprite::at(place(figure, since_shot) - vec2(0.0, hop))
            .scale(figure.scale.unwrap_or(1.0))
            .mirror(figure.faces_left)
            .rotate(figure.turn.to_radians());
        paint::animate(canvas, &figure.sprite, since_line, sprite);
    }
}

fn place(figure: &Figure, time: f32) -> Pos2 {
    Pos2::from(figure.from.unwrap_or(figure.at))
        .lerp(figure.at.into(), Ease::Out.at(time / ARRIVAL))
}
