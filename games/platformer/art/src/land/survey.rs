//! What looks like ground in and round the view, and how deep it lies.

use arena_platformer_rules::{Cover, Scenery, Section};
use arena_tiles::{CELL, Cell, Direction, Grid, Point, Ramp, Rect, Rise, Tile};

use super::{Dice, Layer};

/// The depth, in cells, from which all soil is alike.
const DEEPEST: u8 = 3;

/// How the ground fills a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Mass {
    /// For each [`Direction`], whether it reaches that side.
    sides: [bool; 4],
    /// For each corner, clockwise from the top left, whether it is thick enough there for trim.
    pub is_stout: [bool; 4],
    pub is_full: bool,
    /// Whether it seems fit to stand on, and so has turf.
    pub is_firm: bool,
}

impl Mass {
    const WALL: Self = Self { sides: [true; 4], is_stout: [true; 4], is_full: true, is_firm: true };
    const EARTH: Self = Self { is_firm: false, ..Self::WALL };

    pub fn reaches(self, side: Direction) -> bool {
        self.sides[side as usize]
    }

    fn add_ramp(&mut self, ramp: Ramp, cell: Cell) {
        let centre = cell.rect().centre();
        for side in Direction::ALL {
            self.sides[side as usize] |= is_under(ramp, centre + side.step() * (CELL / 2));
        }
        for (is_stout, corner) in self.is_stout.iter_mut().zip(corners_of(cell)) {
            *is_stout |= is_under(ramp, centre + (corner.corner() - centre).share(1, 2));
        }
        self.is_full |= is_under(ramp, centre + Point::new(ramp.downhill(), -1) * (CELL / 2));
    }
}

fn is_under(ramp: Ramp, point: Point) -> bool {
    let rect = ramp.rect();
    let along = if ramp.rise == Rise::Right { point.x - rect.x } else { rect.right() - point.x };
    (rect.bottom() - point.y) * rect.width <= along * rect.height
}

/// One cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Plot {
    /// What it seems to be.
    pub seeming: Mass,
    /// What is left once a false wall has faded.
    pub bare: Mass,
    /// Where what it seems to be is drawn.
    pub layer: Layer,
    /// The cells from its top-left corner to the air, up to [`DEEPEST`].
    depth: u8,
}

impl Plot {
    /// `sloped` is what ramps put in the cell, if it is in the box of any.
    fn new(section: &Section, cell: Cell, sloped: Option<Mass>) -> Self {
        let plain = |mass| Self { seeming: mass, bare: mass, ..Self::default() };
        if section.ground.get(cell) == Tile::Wall {
            return plain(Mass::WALL);
        }
        // Earth would hide a slope, so it gives way to one.
        let is_earth = |grid: &Grid<Scenery>| sloped.is_none() && grid.get(cell) == Scenery::Earth;
        let bare = if is_earth(&section.back) { Mass::EARTH } else { sloped.unwrap_or_default() };
        if section.secret.get(cell) == Cover::FalseWall {
            Self { seeming: Mass::WALL, layer: Layer::Secret, ..plain(bare) }
        } else if is_earth(&section.front) {
            Self { layer: Layer::Front, ..plain(Mass::EARTH) }
        } else {
            plain(bare)
        }
    }

    /// What carries on from it past an edge of the section.
    fn beyond(self, side: Direction) -> Self {
        let carry = |mass: Mass| match (mass.is_full, mass.reaches(side)) {
            (true, _) => mass,
            (false, true) => Mass::WALL,
            (false, false) => Mass::default(),
        };
        Self { seeming: carry(self.seeming), bare: carry(self.bare), ..self }
    }
}

/// The plots of a box of cells.
pub(super) struct Survey {
    first: Cell,
    columns: i32,
    plots: Vec<Plot>,
    /// Stands for every cell outside the box.
    air: Plot,
    /// Those that overlap the box.
    pub ramps: Vec<Ramp>,
}

impl Survey {
    pub fn new(section: &Section, view: Rect) -> Self {
        let margin = (i32::from(DEEPEST) + 2) * CELL;
        let rect = view.grown(margin, margin);
        let first = rect.corner().cell();
        let columns = Point::new(rect.right() - 1, 0).cell().x - first.x + 1;
        let ramps = section.ramps.iter().copied().filter(|it| it.rect().overlaps(rect)).collect();
        let mut survey = Self { first, columns, plots: Vec::new(), air: Plot::default(), ramps };
        let mut sloped = vec![None::<Mass>; rect.cells().count()];
        for &ramp in &survey.ramps {
            for cell in ramp.rect().cells() {
                if let Some(mass) = survey.index(cell).and_then(|index| sloped.get_mut(index)) {
                    mass.get_or_insert_default().add_ramp(ramp, cell);
                }
            }
        }
        let plot = |cell: Cell| {
            let nearest = section.size().clamp(cell);
            let sloped = survey.index(nearest).and_then(|index| *sloped.get(index)?);
            let plot = Plot::new(section, nearest, sloped);
            match (cell.x - nearest.x, cell.y - nearest.y) {
                (0, 0) => plot,
                (x, 0) => plot.beyond(Direction::sideways(x)),
                (_, y) => plot.beyond(Direction::upright(y)),
            }
        };
        survey.plots = rect.cells().map(plot).collect();
        survey.sound(rect);
        survey
    }

    /// Finds the depths, from the top left and then from the bottom right.
    fn sound(&mut self, rect: Rect) {
        for (index, corner) in rect.cells().enumerate() {
            let is_buried = round(corner).iter().all(|&cell| self.plot(cell).seeming.is_full);
            self.plots[index].depth = if is_buried { DEEPEST } else { 0 };
        }
        let columns = self.columns as usize;
        for _ in 0..2 {
            for index in columns + 1..self.plots.len() {
                let before = [1, columns - 1, columns, columns + 1];
                let least = before.map(|it| self.plots[index - it].depth + 1).into_iter().min();
                self.plots[index].depth = self.plots[index].depth.min(least.unwrap_or(0));
            }
            self.plots.reverse();
        }
    }

    #[inline]
    pub fn plot(&self, cell: Cell) -> &Plot {
        self.index(cell).and_then(|index| self.plots.get(index)).unwrap_or(&self.air)
    }

    /// Which colour of soil lies at a corner. The darkest fills the depths, and bulges out of them.
    pub fn tone(&self, corner: Cell) -> usize {
        let bulges = || {
            Dice::new(Cell::new(corner.x >> 1, corner.y >> 1), 1).chance(60)
                && Direction::ALL
                    .iter()
                    .any(|&side| self.plot(beside(corner, side)).depth == DEEPEST)
        };
        match self.plot(corner).depth {
            0 => 0,
            DEEPEST => 2,
            _ => 1 + usize::from(bulges()),
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x - self.first.x, cell.y - self.first.y);
        ((0..self.columns).contains(&x) && y >= 0).then(|| (y * self.columns + x) as usize)
    }
}

/// The cells that meet at a corner, clockwise from the top left.
pub(super) fn round(corner: Cell) -> [Cell; 4] {
    corners_of(corner.offset(-1, -1))
}

/// The corners of a cell, clockwise from the top left.
pub(super) fn corners_of(cell: Cell) -> [Cell; 4] {
    [cell, cell.offset(1, 0), cell.offset(1, 1), cell.offset(0, 1)]
}

/// The cell beside another.
pub(super) fn beside(cell: Cell, side: Direction) -> Cell {
    cell.offset(side.step().x, side.step().y)
}
