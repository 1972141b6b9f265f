//! A canvas with no display.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::{Color32, ColorImage, Pos2, Rect, Vec2, vec2};
use resvg::tiny_skia::{
    self, FillRule, FilterQuality, Paint, PathBuilder, Pattern, Pixmap, SpreadMode, Transform,
};
use resvg::usvg::{self, Tree, roxmltree};

use super::RenderError;
use crate::{Canvas, Stamp, sprites};

/// A sprite that would be longer than this many pixels is made smaller, and enlarged.
const LONGEST_RASTER: f32 = 2048.0;

/// How many times over a picture may be covered. A busy stage needs about four.
const MOST_COATS: f32 = 16.0;
/// What a sprite or patch costs beyond its area, in pixels.
const OVERHEAD: f32 = 16.0;

/// Pixels that sprites are drawn on in the way that a window draws them.
///
/// Once it has been covered many times over it takes no more, since a stage may pile up thousands
/// of vast pools or ramps in one place.
pub struct Picture {
    pixmap: Pixmap,
    /// From the pixels of the section to those of the picture.
    to_pixels: Transform,
    /// By name, opaque tint, and scale in eighths of an octave.
    rasters: HashMap<(&'static str, Color32, i32), Option<Raster>>,
    /// The pixels that may still be painted.
    paint_left: f64,
}

struct Raster {
    pixmap: Pixmap,
    /// From its pixels to the units of the sprite.
    to_units: Transform,
}

impl Picture {
    /// A clear picture of `view`, with `scale` pixels to each of the section's.
    pub fn new(view: Rect, scale: f32) -> Result<Self, RenderError> {
        let size = (view.size() * scale).round().max(Vec2::ONE);
        let pixmap = Pixmap::new(size.x as u32, size.y as u32)
            .ok_or_else(|| RenderError(format!("no room for {} x {} pixels", size.x, size.y)))?;
        let to_pixels = Transform::from_scale(scale, scale).pre_translate(-view.min.x, -view.min.y);
        let paint_left = f64::from(MOST_COATS * (size.x * size.y).max(256.0 * 256.0));
        Ok(Self { pixmap, to_pixels, rasters: HashMap::new(), paint_left })
    }

    /// As a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        self.pixmap.encode_png().map_err(|error| RenderError(error.to_string()))
    }

    /// As an image for a texture.
    pub fn to_image(&self) -> ColorImage {
        let size = [self.pixmap.width(), self.pixmap.height()].map(|side| side as usize);
        ColorImage::from_rgba_premultiplied(size, self.pixmap.data())
    }

    /// Lets `draw` make a picture of `view`, which goes here with its corner at `at`.
    pub(super) fn inset(
        &mut self,
        view: Rect,
        at: Pos2,
        draw: impl FnOnce(&mut Self),
    ) -> Result<(), RenderError> {
        let mut inset = Self::new(view, self.scale())?;
        inset.rasters = std::mem::take(&mut self.rasters);
        draw(&mut inset);
        self.rasters = inset.rasters;
        let corner = vec2(self.to_pixels.tx, self.to_pixels.ty) + at.to_vec2() * self.scale();
        let [left, top] = [corner.x, corner.y].map(|it| it.round() as usize);
        let [own, other] = [&self.pixmap, &inset.pixmap].map(|it| it.width() as usize);
        let rows = self.pixmap.pixels_mut().chunks_mut(own).skip(top);
        for (row, pixels) in rows.zip(inset.pixmap.pixels().chunks(other)) {
            row.iter_mut().skip(left).zip(pixels).for_each(|(below, above)| *below = *above);
        }
        Ok(())
    }

    pub(super) fn scale(&self) -> f32 {
        self.to_pixels.sx
    }

    fn is_spent(&self) -> bool {
        self.paint_left <= 0.0
    }

    /// Counts the painting of an area, in the pixels of the section.
    fn spend(&mut self, area: f32) {
        let whole = self.pixmap.pixels().len() as f32;
        self.paint_left -= f64::from((area.abs() * self.scale().powi(2)).min(whole) + OVERHEAD);
    }
}

impl Canvas for Picture {
    fn stamp(&mut self, stamp: Stamp) {
        if self.is_spent() {
            return;
        }
        let level = (8.0 * (stamp.scale.abs().max_elem() * self.scale()).log2()).ceil() as i32;
        let tint = stamp.tint.to_opaque();
        let raster = self.rasters.entry((stamp.sprite, tint, level));
        let raster = raster.or_insert_with(|| rasterise(stamp.sprite, tint, level));
        let Some(Raster { pixmap, to_units }) = raster else { return };
        let placing = (self.to_pixels.pre_translate(stamp.at.x, stamp.at.y))
            .pre_rotate(stamp.turn.to_degrees())
            .pre_scale(stamp.scale.x, stamp.scale.y)
            .pre_concat(*to_units);
        let opacity = f32::from(stamp.tint.a()) / 255.0;
        let quality = FilterQuality::Bilinear;
        let shader =
            Pattern::new(pixmap.as_ref(), SpreadMode::Pad, quality, opacity, Transform::identity());
        let paint = Paint { shader, anti_alias: false, ..Paint::default() };
        let [width, height] = [pixmap.width(), pixmap.height()].map(|side| side as f32);
        let area = width * to_units.sx * stamp.scale.x * height * to_units.sy * stamp.scale.y;
        if let Some(whole) = tiny_skia::Rect::from_xywh(0.0, 0.0, width, height) {
            self.pixmap.fill_path(
                &PathBuilder::from_rect(whole),
                &paint,
                FillRule::Winding,
                placing,
                None,
            );
        }
        self.spend(area);
    }

    fn patch(&mut self, corners: &[Pos2], colour: Color32) {
        let Some((first, rest)) = corners.split_first().filter(|_| !self.is_spent()) else {
            return;
        };
        let doubled = |pair: &[Pos2]| (pair[0] - *first).rot90().dot(pair[1] - *first);
        self.spend(rest.windows(2).map(doubled).sum::<f32>() / 2.0);
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        rest.iter().for_each(|corner| path.line_to(corner.x, corner.y));
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        paint.set_color_rgba8(red, green, blue, alpha);
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.to_pixels, None);
        }
    }
}

fn rasterise(sprite: &str, tint: Color32, level: i32) -> Option<Raster> {
    static TEXTS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| sprites().collect());
    let xml = roxmltree::Document::parse(TEXTS.get(sprite)?).ok()?;
    let tree = Tree::from_xmltree(&xml, &usvg::Options::default(), &Default::default()).ok()?;
    let mut view_box = xml.root_element().attribute("viewBox")?.split_whitespace();
    let [left, top, width, height] = [(); 4].map(|()| view_box.next()?.parse::<f32>().ok());
    let size = vec2(width?, height?);
    let pixels = (size * (level as f32 / 8.0).exp2().min(LONGEST_RASTER / size.max_elem())).ceil();
    let mut pixmap = Pixmap::new(pixels.x as u32, pixels.y as u32)?;
    let scale = pixels / vec2(tree.size().width(), tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    if tint != Color32::WHITE {
        for (channel, tint) in pixmap.data_mut().iter_mut().zip(tint.to_array().into_iter().cycle())
        {
            *channel = (u16::from(*channel) * u16::from(tint) / 255) as u8;
        }
    }
    let unit = size / pixels;
    Some(Raster { pixmap, to_units: Transform::from_row(unit.x, 0.0, 0.0, unit.y, left?, top?) })
}
