//! The sprites that have been rasterised, at each level of scale.
//!
//! Levels are a factor of √2 apart, and a sprite is drawn from the level at or above its size. So
//! it is never enlarged, and never reduced enough to shimmer. A sheet holds one level, which lets a
//! whole map be drawn from one texture. Most levels have only a few icons, so each starts with a
//! small sheet, which a full-sized one replaces when it is outgrown.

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

/// The side of a full-sized sheet. A small one has half of it.
const SHEET_SIDE: usize = 2048;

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
    /// By the same index, the scale and cell that each was last drawn with in this frame.
    latest: Vec<Option<(f32, Cell)>>,
    sheets: Vec<Kept>,
    /// They last until the end of the frame, which may have drawn from them.
    dropped: Vec<Sheet>,
    frame: u64,
    pixels_this_frame: usize,
    longest_side: usize,
}

struct Kept {
    sheet: Sheet,
    level: i32,
    kind: Kind,
    last_used: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Small,
    FullSized,
    /// The size of one picture, which is too large to share a sheet.
    Single,
}

impl Cache {
    /// Notes which frame is being drawn.
    pub fn prepare(&mut self, ctx: &Context) {
        let frame = ctx.cumulative_frame_nr();
        if self.frame != frame {
            (self.frame, self.pixels_this_frame) = (frame, 0);
            self.latest.clear();
            self.dropped.clear();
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
        if let Some(&Some((same, cell))) = self.latest.get(index)
            && same == scale
        {
            return Some(cell);
        }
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
        self.latest.resize(self.latest.len().max(index + 1), None);
        self.latest[index] = Some((scale, cell));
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
            self.add_sheet(ctx, level, raster.image.resolution());
            self.sheets.last_mut().and_then(add)
        })?;
        let cell = Cell { texture, uv, covers: raster.covers, level };
        self.cells.entry(index).or_default().push(cell);
        Some(cell)
    }

    fn add_sheet(&mut self, ctx: &Context, level: i32, picture: [usize; 2]) {
        let side = SHEET_SIDE.min(self.longest_side);
        let is_first = self.sheets.iter().all(|it| it.level != level || it.kind == Kind::Single);
        let (kind, size) = match picture[0].max(picture[1]) {
            longest if longest > side / 2 => (Kind::Single, picture.map(|it| it + OVERHEAD)),
            longest if longest > side / 4 || !is_first => (Kind::FullSized, [side; 2]),
            _ => (Kind::Small, [side / 2; 2]),
        };
        let is_outgrown = |it: &Kept| it.level == level && it.kind == Kind::Small;
        if kind == Kind::FullSized
            && let Some(small) = self.sheets.iter().position(is_outgrown)
        {
            self.drop_sheet(small);
        }
        let sheet = Sheet::new(ctx, size);
        self.make_room(sheet.pixels());
        self.sheets.push(Kept { sheet, level, kind, last_used: self.frame });
    }

    /// Spares the sheets of this frame and the last, which would be needed again at once.
    fn make_room(&mut self, wanted: usize) {
        self.sheets.sort_by_key(|kept| kept.last_used);
        while self.sheets.iter().map(|kept| kept.sheet.pixels()).sum::<usize>() + wanted
            > MOST_PIXELS
            && self.sheets.first().is_some_and(|kept| kept.last_used + 1 < self.frame)
        {
            self.drop_sheet(0);
        }
    }

    fn drop_sheet(&mut self, index: usize) {
        let sheet = self.sheets.remove(index).sheet;
        let texture = sheet.texture.id();
        self.cells.values_mut().for_each(|cells| cells.retain(|cell| cell.texture != texture));
        self.dropped.push(sheet);
    }
}
