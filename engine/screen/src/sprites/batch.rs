//! Many sprites and flat shapes, drawn in order as few meshes.

use std::mem;

use egui::{
    Color32, Mesh, Painter, Pos2, Rect, Shape, TextureId, Vec2,
    emath::{Rot2, TSTransform},
    epaint::{Tessellator, Vertex},
};

use super::Atlas;
use crate::Camera;

/// Where and how a sprite is drawn. It is scaled, mirrored and turned about its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Sprite {
    position: Pos2,
    scale: Vec2,
    rotation: Rot2,
    tint: Color32,
}

impl Sprite {
    /// As it was drawn, with its anchor at `position`.
    pub fn at(position: Pos2) -> Self {
        Self { position, scale: Vec2::ONE, rotation: Rot2::IDENTITY, tint: Color32::WHITE }
    }

    /// Multiplies the size.
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(Vec2::splat(factor))
    }

    /// Multiplies the width and the height separately.
    pub fn stretch(self, factors: Vec2) -> Self {
        Self { scale: self.scale * factors, ..self }
    }

    /// Swaps left and right, if `mirrored`.
    pub fn mirror(self, mirrored: bool) -> Self {
        self.stretch(Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0))
    }

    /// Turns clockwise.
    pub fn rotate(self, radians: f32) -> Self {
        Self { rotation: self.rotation * Rot2::from_angle(radians), ..self }
    }

    /// Multiplies the colours.
    pub fn tint(self, colour: Color32) -> Self {
        Self { tint: self.tint * colour, ..self }
    }

    /// Multiplies the opacity, from 0 to 1.
    pub fn opacity(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }

    fn corners(&self, rect: Rect) -> [Pos2; 4] {
        corners(rect).map(|corner| self.position + self.rotation * (corner.to_vec2() * self.scale))
    }
}

/// Collects sprites and flat shapes, back to front, until [`paint`](Self::paint) draws them.
///
/// ```
/// # use arena_screen::{Batch, Camera, Cx, Sprite, palette};
/// # use egui::pos2;
/// # fn show(ui: &mut egui::Ui, cx: &mut Cx, camera: &Camera) {
/// let mut batch = Batch::new(ui.painter(), &cx.atlas).through(camera);
/// batch.line(&[pos2(0.0, 0.0), pos2(90.0, 40.0)], 6.0, palette::GOLD);
/// batch.sprite("hero", Sprite::at(pos2(90.0, 40.0)).mirror(true));
/// batch.paint();
/// # }
/// ```
#[must_use = "nothing is drawn until `paint`"]
pub struct Batch {
    painter: Painter,
    atlas: Atlas,
    to_screen: TSTransform,
    pixels_per_point: f32,
    tessellator: Tessellator,
    /// Flat shapes join any mesh, because every texture is white in its corner.
    mesh: Mesh,
    texture: Option<TextureId>,
    finished: Vec<Shape>,
}

impl Batch {
    /// An empty batch, measured in points on the screen.
    pub fn new(painter: &Painter, atlas: &Atlas) -> Self {
        let ctx = painter.ctx();
        atlas.cache.borrow_mut().prepare(ctx);
        let pixels_per_point = painter.pixels_per_point();
        let options = ctx.tessellation_options(|options| *options);
        let mut tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
        tessellator.set_clip_rect(painter.clip_rect());
        Self {
            painter: painter.clone(),
            atlas: atlas.clone(),
            to_screen: TSTransform::IDENTITY,
            pixels_per_point,
            tessellator,
            mesh: Mesh::default(),
            texture: None,
            finished: Vec::new(),
        }
    }

    /// Measures what follows (positions, sizes and widths) in the world that `camera` looks at.
    pub fn through(self, camera: &Camera) -> Self {
        Self { to_screen: camera.transform(), ..self }
    }

    /// Adds a sprite. One that is out of view costs little, and is not rasterised.
    pub fn sprite(&mut self, name: &str, sprite: Sprite) {
        let Some((index, drawing)) = self.atlas.find(name) else { return };
        let position = self.to_screen * sprite.position;
        let sprite = Sprite { position, ..sprite.scale(self.to_screen.scaling) };
        if !self.painter.clip_rect().intersects(Rect::from_points(&sprite.corners(drawing.ink))) {
            return;
        }
        let scale = sprite.scale.abs().max_elem() * self.pixels_per_point;
        let cell = self.atlas.cache.borrow_mut().cell(self.painter.ctx(), index, drawing, scale);
        let Some(cell) = cell else { return };
        if self.texture.is_some_and(|texture| texture != cell.texture) {
            self.finish_mesh();
        }
        self.texture = Some(cell.texture);
        let places = sprite.corners(cell.covers).into_iter().zip(corners(cell.uv));
        self.fan(places.map(|(pos, uv)| Vertex { pos, uv, color: sprite.tint }));
    }

    /// Adds a convex polygon with smooth edges.
    pub fn polygon(&mut self, corners: &[Pos2], colour: Color32) {
        self.flat(Shape::convex_polygon(corners.to_vec(), colour, egui::Stroke::NONE));
    }

    /// Adds a convex polygon with hard edges, so that its neighbours meet it without a seam.
    pub fn tile(&mut self, corners: &[Pos2], colour: Color32) {
        let to_screen = self.to_screen;
        self.fan(corners.iter().map(|&corner| Vertex::untextured(to_screen * corner, colour)));
    }

    /// Adds a line through `points`.
    pub fn line(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.flat(Shape::line(points.to_vec(), (width, colour)));
    }

    /// Adds a line through `corners` and back to the first.
    pub fn outline(&mut self, corners: &[Pos2], width: f32, colour: Color32) {
        self.flat(Shape::closed_line(corners.to_vec(), (width, colour)));
    }

    /// Adds a disc.
    pub fn circle(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        self.flat(Shape::circle_filled(centre, radius, colour));
    }

    /// Draws everything.
    pub fn paint(mut self) {
        self.finish_mesh();
        self.painter.extend(self.finished);
    }

    fn flat(&mut self, mut shape: Shape) {
        shape.transform(self.to_screen);
        self.tessellator.tessellate_shape(shape, &mut self.mesh);
    }

    fn fan(&mut self, corners: impl Iterator<Item = Vertex>) {
        let first = self.mesh.vertices.len() as u32;
        self.mesh.vertices.extend(corners);
        for corner in first + 2..self.mesh.vertices.len() as u32 {
            self.mesh.indices.extend_from_slice(&[first, corner - 1, corner]);
        }
    }

    fn finish_mesh(&mut self) {
        if !self.mesh.is_empty() {
            let texture_id = self.texture.unwrap_or_default();
            self.finished.push(Shape::mesh(Mesh { texture_id, ..mem::take(&mut self.mesh) }));
        }
    }
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}
