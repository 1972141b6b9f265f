//! A box of cells.

use arena_tiles::{Cell, Rect, Size};

/// A box of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top-left cell.
    pub first: Cell,
    /// Its bottom-right cell.
    pub last: Cell,
}

impl Area {
    /// The box with these opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        let first = Cell::new(a.x.min(b.x), a.y.min(b.y));
        Self { first, last: Cell::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// A square of so many cells each way, round a cell.
    pub fn round(centre: Cell, side: i32) -> Self {
        let first = centre.offset((1 - side) / 2, (1 - side) / 2);
        Self::between(first, first.offset(side - 1, side - 1))
    }

    /// The least box that has all of some cells, if there are any.
    pub fn holding(cells: &[Cell]) -> Option<Self> {
        let (xs, ys) = (|| cells.iter().map(|it| it.x), || cells.iter().map(|it| it.y));
        let first = Cell::new(xs().min()?, ys().min()?);
        Some(Self { first, last: Cell::new(xs().max()?, ys().max()?) })
    }

    /// Its width in cells.
    pub fn columns(self) -> i32 {
        self.last.x - self.first.x + 1
    }

    /// Its height in cells.
    pub fn rows(self) -> i32 {
        self.last.y - self.first.y + 1
    }

    /// Its pixels.
    pub fn rect(self) -> Rect {
        self.first.span(self.columns(), self.rows())
    }

    /// Whether it has that cell.
    pub fn contains(self, cell: Cell) -> bool {
        self.rect().contains(cell.corner())
    }

    /// The same box with its top-left cell somewhere else.
    pub fn moved_to(self, first: Cell) -> Self {
        Self { first, last: first.offset(self.columns() - 1, self.rows() - 1) }
    }

    /// The same box, moved as little as brings it all inside a grid that it fits in.
    pub fn kept_in(self, size: Size) -> Self {
        let x = self.first.x.min(size.width() - self.columns()).max(0);
        self.moved_to(Cell::new(x, self.first.y.min(size.height() - self.rows()).max(0)))
    }
}
