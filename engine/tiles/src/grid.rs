//! Square cells, and a value for each.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// The side of a cell, in pixels.
pub const CELL: i32 = 32;

/// A column and a row, counted from 0 at the top left. Cells sort as text is read.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The row.
    pub y: i32,
    /// The column.
    pub x: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell so many columns right and rows down.
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// Its top-left pixel.
    pub const fn corner(self) -> Point {
        Point::new(self.x * CELL, self.y * CELL)
    }

    /// Its pixels.
    pub const fn rect(self) -> Rect {
        self.span(1, 1)
    }

    /// The pixels of so many columns and rows, of which it is the top-left cell.
    pub const fn span(self, columns: i32, rows: i32) -> Rect {
        Rect::new(self.x * CELL, self.y * CELL, columns * CELL, rows * CELL)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The columns and rows of a grid, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: i32,
    height: i32,
}

impl Size {
    /// The most cells in a grid.
    pub const MOST_CELLS: i64 = 4_000_000;
    /// The most cells along a side, which keeps every pixel far from overflow.
    pub const LONGEST_SIDE: i32 = 65_535;

    /// The size, unless it is empty or past a limit.
    pub const fn new(width: i32, height: i32) -> Option<Self> {
        let fits = width <= Self::LONGEST_SIDE
            && height <= Self::LONGEST_SIDE
            && width as i64 * height as i64 <= Self::MOST_CELLS;
        if width > 0 && height > 0 && fits { Some(Self { width, height }) } else { None }
    }

    /// Its columns.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// Its rows.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// How many cells it has.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Its pixels.
    pub const fn rect(self) -> Rect {
        Cell::new(0, 0).span(self.width, self.height)
    }

    /// Whether it has that cell.
    pub const fn contains(self, cell: Cell) -> bool {
        // A negative coordinate wraps round to a huge one, so one comparison checks both ends.
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// Its cell that is nearest to any cell.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(0, self.width - 1), cell.y.clamp(0, self.height - 1))
    }

    /// Those of its cells that `view` overlaps, row by row. It costs what the view does, however
    /// large the grid.
    pub fn cells_in(self, view: Rect) -> impl Iterator<Item = Cell> {
        let all = self.rect();
        let (x, y) = (view.x.max(0), view.y.max(0));
        let (right, bottom) = (view.right().min(all.width), view.bottom().min(all.height));
        let part = Rect::new(x, y, right - x, bottom - y);
        (part.width > 0 && part.height > 0).then(|| part.cells()).into_iter().flatten()
    }
}

/// A value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    /// The default value everywhere.
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![T::default(); size.area()] }
    }

    /// What `value` gives for each cell.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.rect().cells().map(value).collect() }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value in a cell, or the default outside the grid.
    pub fn get(&self, cell: Cell) -> T {
        self.index(cell).map_or_else(T::default, |index| self.values[index])
    }

    /// Changes a cell, unless it is outside the grid.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every value, row by row, to change.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Its rows, from the top.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> {
        self.values.chunks(self.size.width as usize)
    }

    /// Each cell that `view` overlaps, with its value.
    pub fn within(&self, view: Rect) -> impl Iterator<Item = (Cell, T)> {
        self.size.cells_in(view).map(|cell| (cell, self.get(cell)))
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.size.contains(cell).then(|| (cell.y * self.size.width + cell.x) as usize)
    }
}
