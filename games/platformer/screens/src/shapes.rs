//! Small flat shapes, and where to put them.

use std::f32::consts::TAU;

use arena_screen::Batch;
use egui::emath::Rot2;
use egui::{Color32, Pos2, Rect, Vec2, vec2};

/// The whole pixels that cover a box.
pub fn pixels(rect: Rect) -> arena_tiles::Rect {
    let (corner, size) = (rect.min.floor(), rect.max.ceil() - rect.min.floor());
    arena_tiles::Rect::new(corner.x as i32, corner.y as i32, size.x as i32, size.y as i32)
}

/// A number from 0 to 1 that looks like chance, and is always the same for the same two.
pub fn scatter(first: i32, second: i32) -> f32 {
    let mixed =
        (first as u32).wrapping_mul(0x9e37_79b1) ^ (second as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    f32::from((mixed >> 12) as u16) / 65_536.0
}

/// A lozenge with these half-diagonals, turned by `angle`.
pub fn diamond(batch: &mut Batch, centre: Pos2, radii: Vec2, angle: f32, colour: Color32) {
    let turn = Rot2::from_angle(angle);
    let tips = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
    // The smooth edge of a sliver would shoot out far beyond its tips.
    if radii.min_elem() > 0.4 {
        batch.polygon(&tips.map(|tip| centre + turn * (tip * radii)), colour);
    }
}

/// A twinkle with four points.
pub fn star(batch: &mut Batch, centre: Pos2, radius: f32, colour: Color32) {
    diamond(batch, centre, vec2(radius, radius / 3.0), 0.0, colour);
    diamond(batch, centre, vec2(radius / 3.0, radius), 0.0, colour);
}

pub fn ring(batch: &mut Batch, centre: Pos2, radius: f32, width: f32, colour: Color32) {
    let corners = round(centre, Vec2::splat(radius), if radius < 8.0 { 10 } else { 36 });
    batch.outline(&corners, width, colour);
}

/// So many corners of an ellipse, clockwise from the right.
pub fn round(centre: Pos2, radii: Vec2, corners: u16) -> Vec<Pos2> {
    let corner = |index| centre + Vec2::angled(f32::from(index) * TAU / f32::from(corners)) * radii;
    (0..corners).map(corner).collect()
}
