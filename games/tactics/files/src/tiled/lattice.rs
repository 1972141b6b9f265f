//! Where Tiled's cells lie on one of our boards.

use arena_hex::{Hex, Size, SizeError};
use tiled::{StaggerAxis, StaggerIndex};

/// A column and a row, as Tiled counts them.
pub(super) type Cell = (i32, i32);

/// The geometry of a Tiled map.
pub(super) struct Lattice {
    is_pointy: bool,
    /// The parity of the lines that are shifted by half a hex.
    shifted: i32,
    /// A tile's width and height, in pixels.
    tile: [f64; 2],
    /// The pixels from one staggered line to the next.
    pitch: f64,
}

impl Lattice {
    pub fn of(tmx: &tiled::Map) -> Self {
        let is_pointy = tmx.stagger_axis == StaggerAxis::Y;
        // Tiled rounds tiles down to an even size.
        let tile = [tmx.tile_width, tmx.tile_height].map(|side| f64::from(side & !1));
        let side = f64::from(tmx.hex_side_length.unwrap_or(0));
        let pitch = ((tile[usize::from(is_pointy)] + side) / 2.).floor();
        Self { is_pointy, shifted: (tmx.stagger_index == StaggerIndex::Odd).into(), tile, pitch }
    }

    /// A cell's staggered line, and the half-hexes along it.
    fn doubled(&self, (column, row): Cell) -> (i32, i32) {
        let (line, along) = if self.is_pointy { (row, column) } else { (column, row) };
        (line, 2 * along + i32::from(line & 1 == self.shifted))
    }

    /// A cell in our axes. Pointy-topped maps are turned a quarter anticlockwise.
    fn turned(&self, cell: Cell) -> (i32, i32) {
        let (line, along) = self.doubled(cell);
        (line, if self.is_pointy { -along } else { along })
    }

    /// The cell whose centre is nearest to a pixel.
    pub fn cell_at(&self, pixel: [f64; 2]) -> Option<Cell> {
        let (across, along) = (usize::from(self.is_pointy), usize::from(!self.is_pointy));
        let from_first = [0, 1].map(|axis| pixel[axis] - self.tile[axis] / 2.);
        let whole = |value: f64| (value.abs() < 1e8).then_some(value.floor() as i32);
        let line = whole(from_first[across] / self.pitch)?;
        let place = whole(from_first[along] / self.tile[along])?;
        let near = [(line, place), (line, place + 1), (line + 1, place), (line + 1, place + 1)];
        let miss = |cell: &Cell| {
            let (line, halves) = self.doubled(*cell);
            (from_first[across] - f64::from(line) * self.pitch)
                .hypot(from_first[along] - f64::from(halves) * self.tile[along] / 2.)
        };
        let cells =
            near.map(|(line, place)| if self.is_pointy { (place, line) } else { (line, place) });
        cells.into_iter().min_by(|one, other| miss(one).total_cmp(&miss(other)))
    }

    /// The smallest board that holds these cells.
    pub fn frame(&self, cells: impl Iterator<Item = Cell>) -> Option<Result<Frame<'_>, SizeError>> {
        let mut places = cells.map(|cell| self.turned(cell));
        let (x, y) = places.next()?;
        let [left, right, top, bottom] =
            places.fold([x, x, y, y], |[left, right, top, bottom], (x, y)| {
                [left.min(x), right.max(x), top.min(y), bottom.max(y)]
            });
        // The corner must be a hex, so it may lie half of one above the topmost cell.
        let top = top - ((x - left + y - top) & 1);
        let size = Size::new((right - left + 1) as usize, ((bottom - top) / 2 + 1) as usize);
        Some(size.map(|size| Frame { lattice: self, corner: (left, top), size }))
    }
}

/// A board laid over a lattice.
pub(super) struct Frame<'a> {
    lattice: &'a Lattice,
    corner: (i32, i32),
    pub size: Size,
}

impl Frame<'_> {
    /// The hex of a cell, unless that is off the board.
    pub fn hex(&self, cell: Cell) -> Option<Hex> {
        let (x, y) = self.lattice.turned(cell);
        Hex::new(x - self.corner.0, y - self.corner.1).filter(|hex| self.size.contains(*hex))
    }
}
