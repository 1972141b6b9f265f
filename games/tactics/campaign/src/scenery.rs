//! The overland picture, and the trail across it.

use arena_screen::Cx;
use arena_screen::palette::{INK, SLATE};
use arena_tactics_files::Journey;
use arena_tactics_rules::Character;
use arena_tactics_screens::board::figure::Look;
use egui::{Color32, Frame, Painter, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};

pub const PICTURE: &str = "ui/campaign-map";
pub const SIZE: Vec2 = vec2(1200.0, 600.0);
/// The picture's painted frame is narrower than this.
const BORDER: f32 = 24.0;

/// The places that the trail passes, from the village to the volcano.
const LANDMARKS: [Pos2; 10] = [
    pos2(115.0, 398.0),
    pos2(245.0, 330.0),
    pos2(370.0, 205.0),
    pos2(472.0, 300.0),
    pos2(615.0, 450.0),
    pos2(730.0, 235.0),
    pos2(835.0, 450.0),
    pos2(925.0, 335.0),
    pos2(1040.0, 385.0),
    pos2(1080.0, 275.0),
];
/// The trail's length, counted in landmarks.
pub const END: f32 = (LANDMARKS.len() - 1) as f32;

/// How far along the trail one of `count` battles is.
pub fn milestone(battle: usize, count: usize) -> f32 {
    END * battle as f32 / count.saturating_sub(1).max(1) as f32
}

/// The place in the picture that is so far along the trail, which is a Catmull-Rom curve.
pub fn place(along: f32) -> Pos2 {
    let along = along.clamp(0.0, END);
    let landmark = |step: f32| LANDMARKS[(along.floor() + step).clamp(0.0, END) as usize].to_vec2();
    let ([before, from, to, after], t) = ([-1.0, 0.0, 1.0, 2.0].map(landmark), along.fract());
    let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let twist = 3.0 * (from - to) + after - before;
    (from + 0.5 * t * (to - before + t * (bend + t * twist))).to_pos2()
}

/// Fills `rect` with the country round a point of the trail, `width` of the picture across.
pub fn glimpse(painter: &Painter, cx: &Cx, rect: Rect, along: f32, width: f32, tint: Color32) {
    let country = Rect::from_min_size(Pos2::ZERO, SIZE).shrink(BORDER);
    let size = rect.size() * (country.size() / rect.size()).min_elem().min(width / rect.width());
    let centre = (place(along) - vec2(0.0, 40.0)).max(country.min + size / 2.0);
    let crop = Rect::from_center_size(centre.min(country.max - size / 2.0), size);
    cx.atlas.paint_crop(painter, PICTURE, crop, rect, tint);
    painter.rect_stroke(rect.shrink(1.0), 4, (3.0, INK), StrokeKind::Outside);
}

/// One of the band, in its colour.
pub fn look(character: &Character) -> Look {
    Look::of_character(character, Journey::SIDE)
}

/// A box within a panel.
pub fn inset() -> Frame {
    Frame::new()
        .fill(INK.gamma_multiply(0.6))
        .stroke((1.0, SLATE))
        .corner_radius(10)
        .inner_margin(8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_battles_lie_on_the_landmarks_and_any_number_from_end_to_end() {
        assert_eq!(std::array::from_fn(|battle| place(milestone(battle, 10))), LANDMARKS);
        assert_eq!(place(milestone(0, 1)), LANDMARKS[0]);
        for count in 2..=50 {
            assert_eq!(place(milestone(count - 1, count)), LANDMARKS[9]);
        }
    }
}
