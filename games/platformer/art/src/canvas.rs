//! What the pictures are drawn on.

use arena_tiles::Point;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

/// Takes sprites and flat shapes, back to front, measured in the pixels of a section.
pub trait Canvas {
    /// Draws a sprite.
    fn stamp(&mut self, stamp: Stamp);

    /// Fills a convex polygon. Its edges must be hard, so that patches meet without a seam.
    fn patch(&mut self, corners: &[Pos2], colour: Color32);

    /// Fills a box.
    fn fill(&mut self, rect: Rect, colour: Color32) {
        self.patch(&[rect.min, rect.right_top(), rect.max, rect.left_bottom()], colour);
    }
}

/// A sprite, scaled and then turned about its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Stamp {
    /// Its name among the [`sprites`](crate::sprites).
    pub sprite: &'static str,
    /// Where its anchor goes.
    pub at: Pos2,
    /// Multiplies its width and height. A negative factor mirrors it.
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// Multiplies its colours and opacity.
    pub tint: Color32,
}

impl Stamp {
    /// As it was drawn.
    pub fn new(sprite: &'static str, at: Pos2) -> Self {
        Self { sprite, at, scale: Vec2::ONE, turn: 0.0, tint: Color32::WHITE }
    }

    /// Multiplies the width and the height.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self { scale: self.scale * vec2(x, y), ..self }
    }

    /// Swaps left and right, if `mirrored`.
    pub fn mirror(self, mirrored: bool) -> Self {
        self.stretch(if mirrored { -1.0 } else { 1.0 }, 1.0)
    }

    /// Turns clockwise.
    pub fn turn(self, radians: f32) -> Self {
        Self { turn: self.turn + radians, ..self }
    }

    /// Multiplies the colours.
    pub fn tint(self, colour: Color32) -> Self {
        Self { tint: self.tint * colour, ..self }
    }
}

/// A canvas on which everything is fainter.
pub struct Faded<'a> {
    /// What is really drawn on.
    pub canvas: &'a mut dyn Canvas,
    /// From 0, which draws nothing, to 1.
    pub opacity: f32,
}

impl Canvas for Faded<'_> {
    fn stamp(&mut self, stamp: Stamp) {
        if self.opacity > 0.0 {
            let tint = stamp.tint.gamma_multiply(self.opacity.min(1.0));
            self.canvas.stamp(Stamp { tint, ..stamp });
        }
    }

    fn patch(&mut self, corners: &[Pos2], colour: Color32) {
        if self.opacity > 0.0 {
            self.canvas.patch(corners, colour.gamma_multiply(self.opacity.min(1.0)));
        }
    }
}

/// A point of the rules, for drawing.
pub fn place(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

/// A box of the rules, for drawing.
pub fn area(rect: arena_tiles::Rect) -> Rect {
    Rect::from_min_size(place(rect.corner()), vec2(rect.width as f32, rect.height as f32))
}

/// The colour that is written `#rrggbb`.
pub(crate) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}
