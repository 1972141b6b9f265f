//! A small dark plate with icons, figures and keys in a row.

use arena_kit::{Canvas, Control, Sprite};
use arena_screen::palette::{INK, STONE, WHITE};
use arena_screen::theme;
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

pub const HEIGHT: f32 = 26.0;
const PADDING: f32 = 7.0;
const FIGURES: f32 = 14.0;
const KEY_NAME: f32 = 9.0;

pub enum Piece {
    /// A sprite whose middle is `rise` above its anchor, in a slot of its own width.
    Icon {
        sprite: String,
        rise: f32,
        width: f32,
        scale: f32,
        tint: Color32,
    },
    Figure(String, Color32),
    Key(Control),
    Gap(f32),
}

impl Piece {
    /// The picture of a pickup, which swells with a pulse.
    pub fn pickup(name: &str, pulse: f32, tint: Color32) -> Self {
        let rise = if super::TREASURES.contains(&name) { 12.0 } else { 10.0 };
        let scale = 8.0 / rise * (1.0 + 0.45 * pulse * pulse);
        Self::Icon { sprite: format!("windfall/{name}-idle-0"), rise, width: 19.0, scale, tint }
    }

    pub fn figure(value: impl ToString) -> Self {
        Self::Figure(value.to_string(), WHITE)
    }

    fn width(&self, canvas: &mut Canvas) -> f32 {
        match self {
            Self::Icon { width, .. } | Self::Gap(width) => *width,
            // All digits are given one width, so that a running clock does not jiggle its plate.
            Self::Figure(text, _) => {
                measure(canvas, text.replace(|it: char| it.is_ascii_digit(), "0"), FIGURES) + 4.0
            }
            Self::Key(control) => {
                (measure(canvas, canvas.cx.key_name(*control), KEY_NAME) + 7.0).max(14.0) + 4.0
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, slot: Rect) {
        match self {
            Self::Icon { sprite, rise, scale, tint, .. } => {
                let anchor = slot.center() + vec2(0.0, rise * scale);
                canvas.sprite(sprite, Sprite::at(anchor).scale(*scale).tint(*tint));
            }
            Self::Figure(text, colour) => {
                canvas.text(
                    slot.left_center() + vec2(3.0, 0.0),
                    Align2::LEFT_CENTER,
                    text,
                    FIGURES,
                    *colour,
                );
            }
            Self::Key(control) => {
                let cap = Rect::from_center_size(slot.center(), vec2(slot.width() - 4.0, 15.0));
                let (top, name) =
                    (cap.with_max_y(cap.bottom() - 2.0), canvas.cx.key_name(*control));
                canvas.rounded(cap, 3.0, STONE);
                canvas.rounded(top, 3.0, WHITE);
                canvas.text(top.center(), Align2::CENTER_CENTER, name, KEY_NAME, INK);
            }
            Self::Gap(_) => {}
        }
    }
}

/// The width of bold text, in game pixels.
pub fn measure(canvas: &mut Canvas, text: String, size: f32) -> f32 {
    let zoom = canvas.to_screen(Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))).width().max(0.01);
    let font = theme::bold((size * zoom).round().max(1.0));
    canvas.painter().layout_no_wrap(text, font, WHITE).size().x / zoom
}

/// Draws a plate with its `anchor` at `place`, unless it would be empty, and gives its box.
pub fn draw(canvas: &mut Canvas, anchor: Align2, place: Pos2, pieces: &[Piece]) -> Rect {
    if pieces.is_empty() {
        return Rect::from_pos(place);
    }
    let widths = Vec::from_iter(pieces.iter().map(|piece| piece.width(canvas)));
    let plate = anchor.anchor_size(place, vec2(widths.iter().sum::<f32>() + 2.0 * PADDING, HEIGHT));
    canvas.rounded(plate, HEIGHT / 2.0, INK.gamma_multiply(0.62));
    let mut left = plate.left() + PADDING;
    for (piece, width) in pieces.iter().zip(widths) {
        piece.draw(canvas, plate.with_min_x(left).with_max_x(left + width));
        left += width;
    }
    plate
}
