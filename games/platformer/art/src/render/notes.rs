//! What a maker wants to see on a picture of a stage, and a player does not.

use arena_platformer_rules::{Element, Form, Section, Value};
use egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::{INK, RULER};
use crate::canvas::rgb;
use crate::catalogue::Series;
use crate::{Canvas, SIDE, Stamp, place};

const GOLD: Color32 = rgb(0xf7ce4a);
const STONE: Color32 = rgb(0x7c8199);

/// Paths and entrances, and the entrance that each door leads to. `scale` is that of the picture.
pub(super) fn draw_notes(section: &Section, scale: f32, canvas: &mut dyn Canvas) {
    let size = (0.9 / scale).clamp(1.3, 4.0);
    for element in &section.elements {
        draw_path(element, 1.0 / scale, canvas);
        for link in element.links() {
            let at = place(element.actor().rect().centre());
            draw_number(link.unsigned_abs(), at, size, Color32::WHITE, canvas);
        }
    }
    for entrance in &section.entrances {
        let feet = place(entrance.at.rect().feet());
        canvas.stamp(Stamp::new("windfall-land/entrance", feet));
        draw_number(entrance.number.into(), feet - vec2(0.0, 14.0), size, GOLD, canvas);
    }
}

/// Numbers the columns and rows of a section whose top left is at `corner`.
pub(super) fn draw_rulers(section: &Section, corner: Pos2, scale: f32, canvas: &mut dyn Canvas) {
    if scale < 0.1 {
        return;
    }
    let size = section.size();
    for (cells, along) in [(size.width(), Vec2::X), (size.height(), Vec2::Y)] {
        let out = along - Vec2::ONE;
        for cell in (0..cells.unsigned_abs()).step_by(5) {
            let start = corner + along * cell as f32 * SIDE;
            canvas.fill(Rect::from_two_pos(start, start + along * SIDE + out * 5.0), STONE);
            let at = start + along * SIDE / 2.0 + out * RULER / 2.0;
            draw_number(cell, at, 2.4, Color32::WHITE, canvas);
        }
    }
}

fn draw_path(element: &Element, pixel: f32, canvas: &mut dyn Canvas) {
    let start = place(element.actor().rect().centre());
    for spec in element.kind.params.iter().filter(|spec| spec.form == Form::Path) {
        let valid = element.args.get(spec.name).filter(|value| spec.form.accepts(value));
        let Some(Value::Path(path)) = valid else { continue };
        let mut from = start;
        for to in path.iter().map(|cell| start + place(cell.corner()).to_vec2()) {
            for (colour, reach) in [(INK, 2.0 * pixel), (GOLD, pixel)] {
                let out = (to - from).normalized().rot90() * reach;
                canvas.patch(&[from + out, to + out, to - out, from - out], colour);
                canvas.fill(Rect::from_center_size(to, Vec2::splat(2.0 * reach + 6.0)), colour);
            }
            from = to;
        }
    }
}

fn draw_number(number: u32, centre: Pos2, size: f32, tint: Color32, canvas: &mut dyn Canvas) {
    let (digits, text) = (Series::of_land(format_args!("digit")), number.to_string());
    for (index, digit) in text.chars().filter_map(|it| it.to_digit(10)).enumerate() {
        let across = (index as f32 - (text.len() - 1) as f32 / 2.0) * 8.0 * size;
        let stamp = Stamp::new(digits.nth(digit), centre + vec2(across, 0.0));
        canvas.stamp(stamp.stretch(size, size).tint(tint));
    }
}
