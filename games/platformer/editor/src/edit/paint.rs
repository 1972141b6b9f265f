//! Changing tiles.

use arena_platformer_rules::{Cover, Scenery, Section};
use arena_tiles::{Cell, Direction, Grid, Tile};

use super::Thing;

/// A tile, and the layer that it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for a layer of `Section`")]
pub enum Paint {
    Ground(Tile),
    Back(Scenery),
    Front(Scenery),
    Secret(Cover),
}

impl Paint {
    /// What empties each layer, from the front.
    const BLANKS: [Self; 4] = [
        Self::Secret(Cover::None),
        Self::Front(Scenery::None),
        Self::Ground(Tile::Empty),
        Self::Back(Scenery::None),
    ];

    /// The foremost tile of a cell.
    pub fn topmost(section: &Section, cell: Cell) -> Option<Self> {
        Self::BLANKS.into_iter().map(|it| it.found(section, cell)).find(|it| *it != it.blank())
    }

    /// What empties its layer.
    pub fn blank(self) -> Self {
        match self {
            Self::Ground(_) => Self::Ground(Tile::Empty),
            Self::Back(_) => Self::Back(Scenery::None),
            Self::Front(_) => Self::Front(Scenery::None),
            Self::Secret(_) => Self::Secret(Cover::None),
        }
    }

    /// What its layer has in a cell.
    pub fn found(self, section: &Section, cell: Cell) -> Self {
        match self {
            Self::Ground(_) => Self::Ground(section.ground.get(cell)),
            Self::Back(_) => Self::Back(section.back.get(cell)),
            Self::Front(_) => Self::Front(section.front.get(cell)),
            Self::Secret(_) => Self::Secret(section.secret.get(cell)),
        }
    }

    /// Whether [laying](Self::lay) it in a cell would make a difference.
    pub fn would_change(self, section: &Section, cell: Cell) -> bool {
        let has_rival = self.rival().is_some_and(|rival| rival.found(section, cell) == rival);
        section.size().contains(cell) && (self.found(section, cell) != self || has_rival)
    }

    /// [Puts](Self::put) it as a maker means it: a false wall takes the place of a real one, and
    /// the other way round.
    pub fn lay(self, section: &mut Section, cell: Cell) {
        self.put(section, cell);
        if let Some(rival) = self.rival().filter(|rival| rival.found(section, cell) == *rival) {
            rival.blank().put(section, cell);
        }
    }

    fn rival(self) -> Option<Self> {
        match self {
            Self::Ground(Tile::Wall) => Some(Self::Secret(Cover::FalseWall)),
            Self::Secret(Cover::FalseWall) => Some(Self::Ground(Tile::Wall)),
            _ => None,
        }
    }

    /// Puts it in a cell, unless that is outside the section.
    pub fn put(self, section: &mut Section, cell: Cell) {
        match self {
            Self::Ground(tile) => section.ground.set(cell, tile),
            Self::Back(scenery) => section.back.set(cell, scenery),
            Self::Front(scenery) => section.front.set(cell, scenery),
            Self::Secret(cover) => section.secret.set(cell, cover),
        }
    }

    /// What each layer has in a cell.
    pub(super) fn all_in(section: &Section, cell: Cell) -> [Self; 4] {
        Self::BLANKS.map(|it| it.found(section, cell))
    }
}

/// The cells from one to another, so that a quick stroke leaves no gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let steps = across.abs().max(down.abs());
    let part = move |whole: i32, step: i32| {
        let twice = 2 * i64::from(whole) * i64::from(step) + i64::from(steps);
        twice.div_euclid(2 * i64::from(steps.max(1))) as i32
    };
    (0..=steps).map(move |step| from.offset(part(across, step), part(down, step)))
}

/// The cells that a fill from `start` covers: those joined to it that are alike, both in the
/// paint's layer and in being walls or not. So scenery poured into a room stays in that room.
pub fn flood(section: &Section, paint: Paint, start: Cell) -> Vec<Cell> {
    let look = |cell| (paint.found(section, cell), section.ground.get(cell) == Tile::Wall);
    let (size, wanted) = (section.size(), look(start));
    let mut is_seen = Grid::<bool>::new(size);
    let (mut cells, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if size.contains(cell) && !is_seen.get(cell) && look(cell) == wanted {
            is_seen.set(cell, true);
            cells.push(cell);
            waiting.extend(Direction::ALL.map(|way| cell.offset(way.step().x, way.step().y)));
        }
    }
    cells
}

/// What an eraser takes from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what it holds")]
pub enum Rubbing {
    Thing(Thing),
    Tile(Paint),
}

/// The foremost of a cell's tiles and the thing that is there. Tiles go before whatever only reaches
/// into the cell, such as a pool, and the start never goes.
pub fn rubbed_out(section: &Section, cell: Cell, thing: Option<Thing>) -> Option<Rubbing> {
    let tile = Paint::topmost(section, cell);
    let is_covered = tile.is_some_and(|tile| !matches!(tile, Paint::Back(_)));
    let thing =
        thing.filter(|it| !it.is_start(section) && (it.cell(section) == cell || !is_covered));
    thing.map(Rubbing::Thing).or(tile.map(Rubbing::Tile))
}
