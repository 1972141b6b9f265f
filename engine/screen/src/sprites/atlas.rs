//! The sprites of a program, by name.

use std::{
    cell::{OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use egui::{Color32, Painter, Rect};

use super::{Batch, Drawing, Sprite, cache::Cache};

/// The sprites of a program, by name. A clone is a cheap handle to the same sprites.
///
/// A sprite is measured in the units of its SVG `viewBox`, and its anchor is the point 0,0 there.
/// An unknown or faulty sprite draws nothing.
#[derive(Clone)]
pub struct Atlas {
    sources: Rc<HashMap<&'static str, Source>>,
    pub(super) cache: Rc<RefCell<Cache>>,
}

struct Source {
    index: usize,
    svg: &'static str,
    drawing: OnceCell<Option<Drawing>>,
}

impl Atlas {
    /// Takes names and SVG texts. Nothing is parsed until it is needed.
    pub fn new(sprites: impl IntoIterator<Item = (&'static str, &'static str)>) -> Self {
        let source = |(index, (name, svg))| (name, Source { index, svg, drawing: OnceCell::new() });
        let sources = sprites.into_iter().enumerate().map(source).collect();
        Self { sources: Rc::new(sources), cache: Rc::default() }
    }

    /// Whether there is a sprite of this name, and it is valid SVG.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The `viewBox` of a sprite.
    pub fn view_box(&self, name: &str) -> Option<Rect> {
        Some(self.find(name)?.1.view_box)
    }

    /// Draws a sprite as large as fits in the middle of `rect`. A white `tint` changes nothing.
    pub fn paint(&self, painter: &Painter, name: &str, rect: Rect, tint: Color32) {
        if let Some(whole) = self.view_box(name) {
            self.paint_crop(painter, name, whole, rect, tint);
        }
    }

    /// Draws the part `crop` of a sprite's `viewBox` as large as fits in the middle of `rect`.
    /// Layers that are drawn with one `crop` and `rect` line up.
    pub fn paint_crop(&self, painter: &Painter, name: &str, crop: Rect, rect: Rect, tint: Color32) {
        let scale = (rect.size() / crop.size()).min_elem();
        let anchor = rect.center() - crop.center().to_vec2() * scale;
        let window = Rect::from_center_size(rect.center(), crop.size() * scale);
        let mut batch = Batch::new(&painter.with_clip_rect(window), self);
        batch.sprite(name, Sprite::at(anchor).scale(scale).tint(tint));
        batch.paint();
    }

    pub(super) fn find(&self, name: &str) -> Option<(usize, &Drawing)> {
        let source = self.sources.get(name)?;
        Some((source.index, source.drawing.get_or_init(|| Drawing::parse(source.svg)).as_ref()?))
    }
}
