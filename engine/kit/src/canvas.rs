//! Drawing in a game's own pixels.

use std::mem;
use std::ops::{Deref, DerefMut};

use arena_screen::{Batch, Camera, Cx, theme};
use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2};

/// The picture of a game, measured in its own pixels from the top left, and drawn back to front.
/// It is also a [`Batch`], which has sprites, circles, lines and polygons.
///
/// ```
/// use arena_kit::egui::{Align2, Rect, pos2, vec2};
/// use arena_kit::{Canvas, Sprite, palette};
///
/// fn draw(canvas: &mut Canvas) {
///     canvas.fill(palette::SKY);
///     canvas.rect(Rect::from_min_size(pos2(0.0, 300.0), vec2(640.0, 60.0)), palette::GRASS);
///     canvas.sprite("hero", Sprite::at(pos2(90.0, 300.0)));
///     canvas.text(pos2(320.0, 20.0), Align2::CENTER_TOP, "Run!", 24.0, palette::INK);
/// }
/// ```
pub struct Canvas<'a> {
    /// Messages, options and the rest.
    pub cx: &'a Cx,
    painter: Painter,
    camera: Camera,
    batch: Batch,
}

impl<'a> Canvas<'a> {
    /// A picture of `size` pixels, as large as fits in the middle of `room`.
    pub fn new(painter: &Painter, cx: &'a Cx, size: Vec2, room: Rect) -> Self {
        let zoom = (room.size() / size).min_elem().max(f32::EPSILON);
        let picture = Rect::from_center_size(room.center(), size * zoom);
        let mut camera = Camera::new(Rect::EVERYTHING, zoom..=zoom);
        camera.frame(picture, 1.0);
        camera.look_at((size / 2.0).to_pos2());
        let painter = painter.with_clip_rect(picture);
        Self { cx, batch: Batch::new(&painter, &cx.atlas).through(&camera), painter, camera }
    }

    /// Covers the whole picture.
    pub fn fill(&mut self, colour: Color32) {
        self.rect(self.camera.visible(), colour);
    }

    /// Draws a rectangle with hard edges.
    pub fn rect(&mut self, rect: Rect, colour: Color32) {
        self.tile(&[rect.min, rect.right_top(), rect.max, rect.left_bottom()], colour);
    }

    /// Draws a rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Color32) {
        self.flush();
        self.painter.rect_filled(self.to_screen(rect), radius * self.camera.zoom(), colour);
    }

    /// Writes in bold, `size` pixels high, with the `anchor` of the text at `place`.
    pub fn text(
        &mut self,
        place: Pos2,
        anchor: Align2,
        text: impl ToString,
        size: f32,
        colour: Color32,
    ) {
        self.flush();
        let font = theme::bold((size * self.camera.zoom()).round().max(1.0));
        self.painter.text(self.camera.to_screen(place), anchor, text, font, colour);
    }

    /// Moves whatever is drawn from now on, to scroll or shake it. Shifts add up.
    pub fn shift(&mut self, pixels: Vec2) {
        self.camera.look_at(self.camera.centre() - pixels);
        self.flush();
    }

    /// Where a part of the picture is in the window.
    pub fn to_screen(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.camera.to_screen(rect.min), self.camera.to_screen(rect.max))
    }

    /// Where the whole picture is in the window.
    pub fn picture(&self) -> Rect {
        self.painter.clip_rect()
    }

    /// egui's own painter, which measures in the window's points.
    pub fn painter(&mut self) -> &Painter {
        self.flush();
        &self.painter
    }

    fn flush(&mut self) {
        let empty = Batch::new(&self.painter, &self.cx.atlas).through(&self.camera);
        mem::replace(&mut self.batch, empty).paint();
    }
}

impl Drop for Canvas<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Deref for Canvas<'_> {
    type Target = Batch;

    fn deref(&self) -> &Batch {
        &self.batch
    }
}

impl DerefMut for Canvas<'_> {
    fn deref_mut(&mut self) -> &mut Batch {
        &mut self.batch
    }
}
