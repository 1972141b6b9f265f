//! One parsed SVG file, and its pixels at any scale.

use egui::{ColorImage, Rect, Vec2, pos2, vec2};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Tree, roxmltree},
};

pub(crate) struct Drawing {
    tree: Tree,
    pub view_box: Rect,
    /// The part of the view box that is painted on.
    pub ink: Rect,
}

/// The painted part of a drawing.
pub(super) struct Raster {
    pub image: ColorImage,
    /// What the image covers, in the units of the view box.
    pub covers: Rect,
}

impl Drawing {
    pub fn parse(svg: &str) -> Option<Self> {
        let lenient = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let xml = roxmltree::Document::parse_with_options(svg, lenient).ok()?;
        let tree = Tree::from_xmltree(&xml, &usvg::Options::default(), &Default::default()).ok()?;
        let canvas = Rect::from_x_y_ranges(0.0..=tree.size().width(), 0.0..=tree.size().height());
        let view_box =
            xml.root_element().attribute("viewBox").and_then(rectangle).unwrap_or(canvas);
        let ink = tree.root().layer_bounding_box().map_or(Rect::ZERO, |ink| {
            Rect::from_min_max(pos2(ink.left(), ink.top()), pos2(ink.right(), ink.bottom()))
        });
        let ink = egui::emath::RectTransform::from_to(canvas, view_box).transform_rect(ink);
        Some(Self { tree, view_box, ink: ink.intersect(view_box) })
    }

    /// The whole view box, at `scale` pixels to a unit.
    #[cfg(not(target_family = "wasm"))]
    pub fn render_whole(&self, scale: f32) -> Option<Pixmap> {
        let grid = (self.view_box.size() * scale).round();
        self.render(grid, Vec2::ZERO, grid)
    }

    /// The ink alone. Drawings with one view box share a pixel grid, so that layers line up.
    pub(super) fn rasterise(&self, scale: f32) -> Option<Raster> {
        let origin = self.view_box.min;
        let grid = (self.view_box.size() * scale).ceil();
        let scale = grid / self.view_box.size();
        // A clear pixel around the ink keeps its edges smooth.
        let min = (((self.ink.min - origin) * scale).floor() - Vec2::ONE).max(Vec2::ZERO);
        let max = (((self.ink.max - origin) * scale).ceil() + Vec2::ONE).min(grid);
        let pixmap = self.render(grid, min, max - min)?;
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        Some(Raster {
            image: ColorImage::from_rgba_premultiplied(size, pixmap.data()),
            covers: Rect::from_min_max(origin + min / scale, origin + max / scale),
        })
    }

    /// A window of `size` pixels at `offset` into the view box, which is `grid` pixels in all.
    fn render(&self, grid: Vec2, offset: Vec2, size: Vec2) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
        let scale = grid / vec2(self.tree.size().width(), self.tree.size().height());
        let transform =
            Transform::from_scale(scale.x, scale.y).post_translate(-offset.x, -offset.y);
        resvg::render(&self.tree, transform, &mut pixmap.as_mut());
        Some(pixmap)
    }
}

fn rectangle(view_box: &str) -> Option<Rect> {
    let words = view_box.split(|c: char| c == ',' || c.is_whitespace());
    let numbers: Vec<f32> = words.filter_map(|word| word.parse().ok()).collect();
    let [x, y, width, height] = numbers.try_into().ok()?;
    Some(Rect::from_min_size(pos2(x, y), vec2(width, height))).filter(Rect::is_positive)
}
