//! One texture, packed with pictures in rows.

use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureOptions, Vec2, vec2};

/// Every picture is ringed by a copy of its edge, so that filtering never reads its neighbour.
const BORDER: usize = 1;

/// The side of the white square in the corner, from which flat shapes take their colour.
const WHITE: usize = 2;

/// The pixels that a sheet needs, each way, beyond those of a picture that has it to itself.
pub(super) const OVERHEAD: usize = 2 * BORDER + WHITE;

pub(super) struct Sheet {
    pub texture: TextureHandle,
    size: [usize; 2],
    rows: Vec<Row>,
}

struct Row {
    top: usize,
    height: usize,
    used: usize,
}

impl Sheet {
    pub fn new(ctx: &Context, size: [usize; 2]) -> Self {
        let mut image = ColorImage::filled(size, Color32::TRANSPARENT);
        for row in image.pixels_mut().chunks_mut(size[0]).take(WHITE) {
            row[..WHITE].fill(Color32::WHITE);
        }
        let texture = ctx.load_texture("sprites", image, TextureOptions::LINEAR);
        Self { texture, size, rows: vec![Row { top: 0, height: WHITE, used: size[0] }] }
    }

    pub fn pixels(&self) -> usize {
        self.size[0] * self.size[1]
    }

    /// Adds a picture if there is room, and returns its texture coordinates.
    pub fn add(&mut self, image: &ColorImage) -> Option<Rect> {
        let [x, y] = self.allocate(image.width() + 2 * BORDER, image.height() + 2 * BORDER)?;
        self.texture.set_partial([x, y], bordered(image), TextureOptions::LINEAR);
        let share = |x: usize, y: usize| -> Vec2 {
            vec2(x as f32 / self.size[0] as f32, y as f32 / self.size[1] as f32)
        };
        let min = Pos2::ZERO + share(x + BORDER, y + BORDER);
        Some(Rect::from_min_size(min, share(image.width(), image.height())))
    }

    /// Takes the lowest row that fits without wasting half its height, or else starts a new one.
    fn allocate(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        let fits = |row: &&mut Row| {
            (height..2 * height).contains(&row.height) && row.used + width <= self.size[0]
        };
        if let Some(row) = self.rows.iter_mut().filter(fits).min_by_key(|row| row.height) {
            row.used += width;
            return Some([row.used - width, row.top]);
        }
        let top = self.rows.last().map_or(0, |row| row.top + row.height);
        (width <= self.size[0] && top + height <= self.size[1]).then(|| {
            self.rows.push(Row { top, height, used: width });
            [0, top]
        })
    }
}

fn bordered(image: &ColorImage) -> ColorImage {
    let (width, height) = (image.width(), image.height());
    let size = [width + 2 * BORDER, height + 2 * BORDER];
    let mut pixels = Vec::with_capacity(size[0] * size[1]);
    for y in 0..size[1] {
        let row = &image.pixels()[y.saturating_sub(BORDER).min(height - 1) * width..][..width];
        pixels.extend([row[0]; BORDER]);
        pixels.extend_from_slice(row);
        pixels.extend([row[width - 1]; BORDER]);
    }
    ColorImage::new(size, pixels)
}
