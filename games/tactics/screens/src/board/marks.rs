//! Markings on the ground: regions, paths and lines of fire.

use std::collections::BTreeSet;

use arena_hex::{Direction, Hex};
use arena_screen::palette::{GOLD, INK, SAND};
use arena_screen::{Batch, Cx, Sprite, theme};
use arena_tactics_rules::{Content, Id};
use egui::{Align2, Color32, Painter, Pos2, Rect, StrokeKind, Vec2, emath::Rot2, vec2};

use super::{centre, corners};

const SHADOW: Color32 = Color32::from_black_alpha(90);

/// Washes some hexes with a colour, and draws a line round the whole.
pub fn region(batch: &mut Batch, hexes: impl IntoIterator<Item = Hex>, colour: Color32, wash: f32) {
    let hexes: BTreeSet<Hex> = hexes.into_iter().collect();
    for hex in &hexes {
        batch.polygon(&corners(*hex, 0.96), colour.gamma_multiply(wash));
    }
    for (width, colour) in [(8.0, SHADOW), (4.0, colour)] {
        for hex in &hexes {
            let corners = corners(*hex, 1.0);
            for side in (0..6).filter(|side| !hexes.contains(&hex.step(Direction::ALL[*side]))) {
                batch.line(&[corners[side], corners[(side + 1) % 6]], width, colour);
            }
        }
    }
}

/// Draws a line round one hex.
pub fn ring(batch: &mut Batch, hex: Hex, colour: Color32) {
    batch.outline(&corners(hex, 0.93), 10.0, SHADOW);
    batch.outline(&corners(hex, 0.93), 5.5, colour);
}

/// Lights up the hex of the selected unit.
pub fn spotlight(batch: &mut Batch, hex: Hex) {
    batch.polygon(&corners(hex, 1.0), GOLD.gamma_multiply(0.7));
    batch.outline(&corners(hex, 1.0), 6.0, GOLD);
}

/// Points down at a place on the screen.
pub fn chevron(painter: &Painter, tip: Pos2) {
    let corners = vec![tip + vec2(-10.0, -14.0), tip + vec2(10.0, -14.0), tip];
    painter.add(egui::Shape::convex_polygon(corners, GOLD, (2.0, INK)));
}

/// Draws the three sides of a hex that are the front of whoever faces this way.
pub fn front(batch: &mut Batch, hex: Hex, facing: Direction, colour: Color32) {
    let corners = corners(hex, 0.9);
    let arc = [5, 0, 1, 2].map(|corner| corners[(corner + usize::from(u8::from(facing))) % 6]);
    batch.line(&arc, 9.0, INK.gamma_multiply(0.7));
    batch.line(&arc, 5.0, colour);
}

/// Draws an arrow through the centres of some hexes.
pub fn path(batch: &mut Batch, hexes: impl IntoIterator<Item = Hex>, colour: Color32) {
    let mut points: Vec<Pos2> = hexes.into_iter().map(centre).collect();
    let [.., before, last] = &mut points[..] else { return };
    let (ahead, end) = ((*last - *before).normalized(), *last);
    *last -= ahead * 14.0;
    for (grown, colour) in [(4.0, INK), (0.0, colour)] {
        batch.line(&points, 11.0 + 2.0 * grown, colour);
        let (base, wing) = (end - ahead * (16.0 + grown), ahead.rot90() * (19.0 + 2.0 * grown));
        batch.polygon(&[end + ahead * (16.0 + 1.7 * grown), base - wing, base + wing], colour);
    }
}

/// Draws a dotted line between two hexes.
pub fn line_of_fire(batch: &mut Batch, from: Hex, to: Hex, colour: Color32) {
    let (from, to) = (centre(from), centre(to));
    let dots = (from.distance(to) / 26.0).round();
    for dot in 1..dots as u32 {
        let at = from.lerp(to, dot as f32 / dots);
        batch.circle(at, 8.0, INK);
        batch.circle(at, 5.0, colour);
    }
}

/// Writes a few words on a plate, perhaps after an icon. `at` is its centre on the screen.
pub fn tag(
    painter: &Painter,
    cx: &Cx,
    at: Pos2,
    icon: Option<&str>,
    text: String,
    colour: Color32,
) {
    let text = painter.layout_no_wrap(text, theme::bold(14.0), colour);
    let indent = if icon.is_some() { 19.0 } else { 0.0 };
    let plate = Align2::CENTER_CENTER.anchor_size(at, vec2(text.size().x + indent + 12.0, 23.0));
    painter.rect(plate, 8, INK.gamma_multiply(0.92), (1.5, colour), StrokeKind::Inside);
    if let Some(icon) = icon {
        let place =
            Rect::from_center_size(plate.left_center() + vec2(14.0, 0.0), Vec2::splat(17.0));
        cx.atlas.paint(painter, icon, place, Color32::WHITE);
    }
    painter.galley(plate.left_center() + vec2(6.0 + indent, -text.size().y / 2.0), text, colour);
}

/// Writes bold words with a dark edge, so that they can be read over anything.
pub fn outlined(painter: &Painter, at: Pos2, text: &str, size: f32, colour: Color32) {
    let text = painter.layout_no_wrap(text.to_owned(), theme::bold(size), Color32::PLACEHOLDER);
    let (corner, edge) = (at - text.size() / 2.0, INK.gamma_multiply_u8(colour.a()));
    for eighth in 0..8 {
        let shift = Vec2::angled(eighth as f32 * std::f32::consts::FRAC_PI_4) * (size / 11.0);
        painter.galley(corner + shift, text.clone(), edge);
    }
    painter.galley(corner, text, colour);
}

/// Draws an effect or icon by its middle. Those sprites are 64 square, and anchored at a corner.
pub fn centred(batch: &mut Batch, name: &str, at: Pos2, scale: f32, turn: f32, tint: Color32) {
    let corner = at - Rot2::from_angle(turn) * Vec2::splat(32.0 * scale);
    batch.sprite(name, Sprite::at(corner).scale(scale).rotate(turn).tint(tint));
}

/// Draws a zone that wins the match, with a beacon in its middle.
pub fn goal(batch: &mut Batch, hex: Hex, radius: u8) {
    region(batch, hex.area(radius), GOLD, 0.18);
    batch.sprite("fx/goal", Sprite::at(centre(hex)));
}

/// Draws what lies on a hex: one item as itself, and more as a chest.
pub fn loot(batch: &mut Batch, hex: Hex, items: &[Id], content: &Content) {
    let at = centre(hex) + vec2(14.0, 10.0);
    match items {
        [] => {}
        [item] => {
            centred(batch, "fx/glow", at, 2.0, 0.0, GOLD);
            batch.circle(at, 31.0, INK);
            batch.circle(at, 27.0, SAND);
            let icon = format!("icon/{}", content.look_of(*item));
            centred(batch, &icon, at, 0.76, 0.0, Color32::WHITE);
        }
        _ => batch.sprite("prop/chest", Sprite::at(centre(hex))),
    }
}

/// Marks the figure that stands at `at` as a leader, with a crown.
pub fn leader(batch: &mut Batch, at: Pos2) {
    // Any higher, and the badges of the figure behind would cover it.
    let at = at + vec2(-42.0, -2.0);
    batch.circle(at, 24.0, GOLD);
    batch.circle(at, 21.0, INK);
    centred(batch, "icon/crown", at, 0.58, 0.0, Color32::WHITE);
}
