//! Dense storage: one value for each hex of a rectangle.

use crate::{Hex, WALL};

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

/// A board would be empty or too large.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a map is from 1 x 1 to {max} x {max} hexes, and this one is {0} x {1}", max = Size::MAX_SIDE)]
pub struct SizeError(usize, usize);

impl Size {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 1024;

    /// A size, if it is within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            Ok(Self { width: width as u32, height: height as u32 })
        } else {
            Err(SizeError(width, height))
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height as usize
    }

    /// The number of hexes.
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `hex` is on the board.
    #[inline]
    pub fn contains(self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    /// Every hex, row by row.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let row = move |row| (0..self.width as i32).map(move |column| Hex::from_cell(column, row));
        (0..self.height as i32).flat_map(row)
    }

    #[inline]
    pub(crate) fn index(self, hex: Hex) -> Option<usize> {
        // A negative coordinate wraps round to a huge one, so one comparison checks both ends.
        let (column, row) = (hex.x as u32, hex.row() as u32);
        (column < self.width && row < self.height).then(|| (row * self.width + column) as usize)
    }
}

/// A value for every hex, stored as a matrix: column x, row y / 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Board<T> {
    /// A board that holds `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A board that holds what `value` says of each hex, asked row by row.
    pub fn from_fn(size: Size, value: impl FnMut(Hex) -> T) -> Self {
        Self { size, cells: size.hexes().map(value).collect() }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `hex`, unless that is off the board.
    pub fn get(&self, hex: Hex) -> Option<&T> {
        self.cells.get(self.size.index(hex)?)
    }

    /// Replaces the value at `hex`. Off the board, this does nothing.
    pub fn set(&mut self, hex: Hex, value: T) {
        if let Some(index) = self.size.index(hex) {
            self.cells[index] = value;
        }
    }

    /// The rows of the matrix, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width())
    }

    /// Every hex with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, &T)> {
        self.size.hexes().zip(&self.cells)
    }

    /// A board of the same size with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Board<U> {
        Board { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }
}

impl Board<u8> {
    /// The value at `hex` read as a blocking value: off the board it is a [`WALL`].
    #[inline]
    pub fn blocking(&self, hex: Hex) -> u8 {
        self.get(hex).copied().unwrap_or(WALL)
    }
}
