//! The part of a level that collides and never changes.

use crate::{Cell, Grid, Ramp, Rect, Size};

/// What fills a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// Stops a body from every side.
    Wall,
    /// Stops only a body that comes down on its top.
    OneWay,
}

/// Tiles and ramps. The left and right edges are walls of endless height, and so is each wall in the
/// top row. Elsewhere the top and the bottom are open.
#[derive(Clone, Debug)]
pub struct Terrain {
    tiles: Grid<Tile>,
    /// For each cell, its place in `ramps`.
    ramps_at: Grid<u32>,
    /// The ramps whose boxes hold one cell. The first list is the empty one.
    ramps: Vec<Box<[Ramp]>>,
}

impl Terrain {
    /// Indexes the ramps by cell. Their parts outside the grid are left out.
    pub fn new(tiles: Grid<Tile>, ramps: &[Ramp]) -> Self {
        let size = tiles.size();
        let listed = |&ramp: &Ramp| size.cells_in(ramp.rect()).map(move |cell| (cell, ramp));
        let mut placed = Vec::from_iter(ramps.iter().flat_map(listed));
        placed.sort_unstable();
        placed.dedup();
        let (mut ramps_at, mut ramps) = (Grid::new(size), vec![Box::default()]);
        for in_one_cell in placed.chunk_by(|one, next| one.0 == next.0) {
            ramps_at.set(in_one_cell[0].0, ramps.len() as u32);
            ramps.push(in_one_cell.iter().map(|&(_, ramp)| ramp).collect());
        }
        Self { tiles, ramps_at, ramps }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// What is in any cell, inside the grid or not.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size().contains(cell) { self.tiles.get(cell) } else { self.tile_outside(cell) }
    }

    #[cold]
    fn tile_outside(&self, cell: Cell) -> Tile {
        let is_beside = !(0..self.size().width()).contains(&cell.x);
        let is_over_wall = cell.y < 0 && self.tiles.get(Cell::new(cell.x, 0)) == Tile::Wall;
        if is_beside || is_over_wall { Tile::Wall } else { Tile::Empty }
    }

    /// Whether a box overlaps a wall.
    pub fn has_wall_in(&self, rect: Rect) -> bool {
        rect.cells().any(|cell| self.tile(cell) == Tile::Wall)
    }

    /// The ramps whose boxes a box overlaps, some of them more than once.
    pub fn ramps_in(&self, rect: Rect) -> impl Iterator<Item = Ramp> {
        rect.cells().flat_map(|cell| self.ramps_at(cell)).copied()
    }

    #[inline]
    pub(crate) fn ramps_at(&self, cell: Cell) -> &[Ramp] {
        &self.ramps[self.ramps_at.get(cell) as usize]
    }
}
