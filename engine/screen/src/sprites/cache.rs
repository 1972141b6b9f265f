//! The sprites that have been rasterised, at each level of scale.
//!
//! Levels are a factor of √2 apart, and a sprite is drawn from the level at or above its size. So
//! it is never enlarged, and never reduced enough to shimmer. A sheet holds one level, which lets a
//! whole map be drawn from one texture.

use std::collections::HashMap;

use egui::{Context, Rect, TextureId};

use super::{
    Drawing,
    sheet::{OVERHEAD, Sheet},
};

/// Beyond this many pixels (192 MiB), the sheets that have gone unused longest are dropped.
const MOST_PIXELS: usize = 48 << 20;

/// After rasterising this many pixels in a frame, sprites make do with the level that they have.
const PIXELS_PER_FRAME: usize = 40_000;

/// The longest side at which a sprite is rasterised.
const LONGEST_SIDE: usize = 4096;

/// The level of the smallest rasters: a sixty-fourth of a pixel to a unit.
const LOWEST_LEVEL: i32 = -12;

/// A sprite at one level.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub texture: TextureId,
    pub uv: Rect,
    /// What the cell covers, in the units of the view box.
    pub covers: Rect,
    level: i32,
}

#[derive(Default)]
pub(super) struct Cache {
    /// The cells of each sprite, by its index in the atlas.
    cells: HashMap<usize, Vec<Cell>>,
    sheets: Vec<Kept>,
    frame: u64,
    pixels_this_frame: usize,
    longest_side: usize,
}

struct Kept {
    sheet: Sheet,
    level: i32,
    last_used: u64,
}

impl Cache {
    /// Notes which frame is being drawn.
    pub fn prepare(&mut self, ctx: &Context) {
        let frame = ctx.cumulative_frame_nr();
        if self.frame != frame {
            (self.frame, self.pixels_this_frame) = (frame, 0);
        }
        self.longest_side = ctx.input(|input| input.max_texture_side).min(LONGEST_SIDE);
    }

    /// The cell to draw at `scale` pixels to a unit.
    pub fn cell(
        &mut self,
        ctx: &Context,
        index: usize,
        drawing: &Drawing,
        scale: f32,
    ) -> Option<Cell> {
        let level = self.level(drawing, scale);
        let cells = self.cells.get(&index).into_iter().flatten();
        let cell = match cells.min_by_key(|cell| cell.level.abs_diff(level)).copied() {
            Some(cell) if cell.level == level => cell,
            Some(stand_in) if self.pixels_this_frame >= PIXELS_PER_FRAME => {
                ctx.request_repaint();
                stand_in
            }
            _ => self.rasterise(ctx, index, drawing, level)?,
        };
        let kept = self.sheets.iter_mut().find(|kept| kept.sheet.texture.id() == cell.texture)?;
        kept.last_used = self.frame;
        Some(cell)
    }

    fn level(&self, drawing: &Drawing, scale: f32) -> i32 {
        let room = (self.longest_side - OVERHEAD - 1) as f32;
        let highest = (2.0 * (room / drawing.view_box.size().max_elem()).log2()).floor();
        // The allowance keeps a scale that is a level but for rounding from taking the next one.
        let wanted = (2.0 * scale.log2() - 0.01).ceil();
        (wanted as i32).max(LOWEST_LEVEL).min(highest as i32)
    }

    fn rasterise(
        &mut self,
        ctx: &Context,
        index: usize,
        drawing: &Drawing,
        level: i32,
    ) -> Option<Cell> {
        let raster = drawing.rasterise((level as f32 / 2.0).exp2())?;
        self.pixels_this_frame += raster.image.pixels().len();
        let add = |kept: &mut Kept| Some((kept.sheet.texture.id(), kept.sheet.add(&raster.image)?));
        let placed = self.sheets.iter_mut().filter(|kept| kept.level == level).find_map(add);
        let (texture, uv) = placed.or_else(|| {
            let sheet = Sheet::new(ctx, self.sheet_size(level, raster.image.resolution()));
            self.make_room(sheet.pixels());
            self.sheets.push(Kept { sheet, level, last_used: self.frame });
            self.sheets.last_mut().and_then(add)
        })?;
        let cell = Cell { texture, uv, covers: raster.covers, level };
        self.cells.entry(index).or_default().push(cell);
        Some(cell)
    }

    /// A picture too large to share a sheet gets one of its own size.
    fn sheet_size(&self, level: i32, picture: [usize; 2]) -> [usize; 2] {
        let side = if level < -2 { 1024 } else { 2048 }.min(self.longest_side);
        let shares = picture.iter().all(|&length| length <= side / 2);
        if shares { [side; 2] } else { picture.map(|length| length + OVERHEAD) }
    }

    /// Spares the sheets of this frame and the last, which would be needed again at once.
    fn make_room(&mut self, wanted: usize) {
        self.sheets.sort_by_key(|kept| std::cmp::Reverse(kept.last_used));
        let is_stale = |kept: &mut Kept| kept.last_used + 1 < self.frame;
        while self.sheets.iter().map(|kept| kept.sheet.pixels()).sum::<usize>() + wanted
            > MOST_PIXELS
            && let Some(stale) = self.sheets.pop_if(is_stale)
        {
            for cells in self.cells.values_mut() {
                cells.retain(|cell| cell.texture != stale.sheet.texture.id());
            }
        }
    }
}
