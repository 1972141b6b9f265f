//! Labels, lines and arrows that show over any picture.

use arena_screen::palette::INK;
use arena_screen::theme;
use egui::{Color32, Painter, Pos2, Rect, Shape, StrokeKind, vec2};

/// A few words on a coloured plate.
pub fn tag(painter: &Painter, centre: Pos2, words: String, colour: Color32) {
    if painter.clip_rect().expand(80.0).contains(centre) {
        let words = painter.layout_no_wrap(words, theme::bold(12.0), INK);
        let plate = Rect::from_center_size(centre, vec2((words.size().x + 12.0).max(19.0), 19.0));
        painter.rect(plate, 9, colour, (1.5, INK), StrokeKind::Outside);
        painter.galley(centre - words.size() / 2.0, words, INK);
    }
}

/// A line that shows on any background.
pub fn cord(painter: &Painter, points: Vec<Pos2>, colour: Color32) {
    painter.line(points.clone(), (5.0, INK.gamma_multiply(0.75)));
    painter.line(points, (2.5, colour));
}

/// It bends, so that the arrows of two doors that lead to each other lie apart.
pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, colour: Color32) {
    let length = from.distance(to);
    if length < 20.0 {
        return;
    }
    let bend = from.lerp(to, 0.5)
        + (to - from).normalized().rot90() * (0.2 * (length - 40.0)).clamp(0.0, 120.0);
    let way = (to - bend).normalized();
    let (tip, neck) = (to - way * 8.0, to - way * 22.0);
    let along = |step: u8| f32::from(step) / 20.0;
    let curve = (0..=20).map(along).map(|it| from.lerp(bend, it).lerp(bend.lerp(neck, it), it));
    cord(painter, curve.collect(), colour);
    let head = vec![tip, neck - way.rot90() * 7.0, neck + way.rot90() * 7.0];
    painter.add(Shape::convex_polygon(head, colour, (1.5, INK)));
}
