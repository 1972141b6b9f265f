//! The dark, and the iris that closes on the hero.

use arena_kit::Canvas;
use arena_screen::palette::INK;
use egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use crate::shapes;

/// The pixels between the points at which the light is worked out.
const STEP: f32 = 16.0;
/// What covers a place that no light reaches, and one beside a flame. Colours are premultiplied,
/// so the second adds a glow.
const GLOOM: Color32 = Color32::from_rgba_premultiplied(7, 6, 18, 228);
const GLOW: [f32; 3] = [44.0, 24.0, 2.0];

/// Something that shines.
#[derive(Clone, Copy)]
pub struct Light {
    pub at: Pos2,
    /// Where it has faded to nothing.
    pub radius: f32,
    /// From 0 for a cold light to 1 for a flame.
    pub warmth: f32,
}

/// Covers whatever no light reaches, with one mesh.
pub fn darkness(canvas: &mut Canvas, view: Rect, lights: impl Iterator<Item = Light>) {
    // The points are fixed in the section, so that a still light does not ripple as it scrolls.
    let origin = (view.min / STEP).floor() * STEP;
    let [columns, rows] = [view.width(), view.height()].map(|side| (side / STEP) as usize + 3);
    let place = |x: usize, y: usize| origin + vec2(x as f32, y as f32) * STEP;
    let mut points = vec![(1.0_f32, 0.0_f32); columns * rows];
    for Light { at, radius, warmth } in lights {
        let span = |centre: f32, count: usize| {
            ((centre - radius) / STEP) as usize
                ..(((centre + radius) / STEP) as usize + 1).min(count)
        };
        for y in span(at.y - origin.y, rows) {
            for x in span(at.x - origin.x, columns) {
                let near = (1.0 - place(x, y).distance(at) / radius).max(0.0);
                let (dark, glow) = &mut points[y * columns + x];
                *dark *= 1.0 - smooth(near * 1.5);
                *glow = glow.max(warmth * near * near);
            }
        }
    }
    let screen = canvas.to_screen(Rect::from_min_size(origin, Vec2::splat(STEP)));
    let mut mesh = Mesh::default();
    for (index, (dark, glow)) in points.into_iter().enumerate() {
        let (x, y) = (index % columns, index / columns);
        let [red, green, blue] = GLOW.map(|part| (part * glow) as u8);
        let colour = GLOOM.gamma_multiply(dark) + Color32::from_rgb_additive(red, green, blue);
        mesh.colored_vertex(screen.min + vec2(x as f32, y as f32) * screen.size(), colour);
        if x > 0 && y > 0 {
            let (here, above) = (index as u32, (index - columns) as u32);
            mesh.indices.extend([above - 1, above, here, above - 1, here, here - 1]);
        }
    }
    canvas.painter().add(mesh);
}

fn smooth(share: f32) -> f32 {
    let share = share.min(1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Covers all but a disc.
pub fn iris(canvas: &mut Canvas, centre: Pos2, radius: f32, colour: Color32) {
    const CORNERS: u16 = 64;
    let inner = shapes::round(centre, Vec2::splat(radius), CORNERS);
    let outer = shapes::round(centre, Vec2::splat(radius + 2000.0), CORNERS);
    for here in 0..inner.len() {
        let next = (here + 1) % inner.len();
        canvas.tile(&[inner[here], outer[here], outer[next], inner[next]], colour);
    }
    canvas.outline(&inner, 2.0, INK);
}
