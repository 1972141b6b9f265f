//! How far a box can go.

use serde::{Deserialize, Serialize};

use crate::{Direction, Point, Ramp, Rect, Terrain, Tile};

/// From which sides a block stops a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Firmness {
    /// All four.
    Solid,
    /// The top alone.
    OneWay,
}

/// Something that collides but is no tile: it may move, come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// Where it is now.
    pub rect: Rect,
    /// From which sides it stops a body.
    pub firmness: Firmness,
    /// The way that it has come in this tick.
    pub moved: Point,
}

/// All that a body can bump into.
#[derive(Clone, Copy)]
pub struct Space<'a> {
    /// The tiles and ramps.
    pub terrain: &'a Terrain,
    /// The blocks that are near enough to matter.
    pub blocks: &'a [Block],
    has_one_ways: bool,
}

impl<'a> Space<'a> {
    /// The terrain with these blocks in it.
    pub fn new(terrain: &'a Terrain, blocks: &'a [Block]) -> Self {
        Self { terrain, blocks, has_one_ways: true }
    }

    /// As a body finds it that drops through one-way tiles and blocks. Ramps still hold it.
    pub fn without_one_ways(self) -> Self {
        Self { has_one_ways: false, ..self }
    }

    /// Whether a box overlaps nothing solid.
    pub fn is_clear(self, rect: Rect) -> bool {
        let is_in = |block: &Block| block.firmness == Firmness::Solid && block.rect.overlaps(rect);
        !self.terrain.has_wall_in(rect) && !self.blocks.iter().any(is_in)
    }

    /// How many pixels, up to `most`, a box can go straight one way. A block that it is already
    /// inside does not hold it.
    // Most callers know the way, which removes most of the branches.
    #[inline(always)]
    pub fn room(self, rect: Rect, way: Direction, most: i32) -> i32 {
        if most <= 0 {
            return 0;
        }
        let ahead = rect.beside(way, most);
        let one_ways_stop = way == Direction::Down && self.has_one_ways;
        let mut room = most;
        let mut stop_at = |gap: i32| room = if gap < 0 { room } else { room.min(gap) };
        for cell in ahead.cells() {
            match self.terrain.tile(cell) {
                Tile::Wall => stop_at(rect.gap(way, cell.rect()).max(0)),
                Tile::OneWay if one_ways_stop => stop_at(rect.gap(way, cell.rect())),
                Tile::OneWay | Tile::Empty => {}
            }
            if way == Direction::Down {
                let surfaces =
                    self.terrain.ramps_at(cell).iter().filter_map(|it| it.surface_under(rect));
                surfaces.for_each(|surface| stop_at(surface - rect.bottom()));
            }
        }
        for block in self.blocks.iter().filter(|block| block.rect.overlaps(ahead)) {
            if block.firmness == Firmness::Solid || one_ways_stop {
                stop_at(rect.gap(way, block.rect));
            }
        }
        room
    }

    /// Whether something stops a box from going a pixel one way.
    #[inline(always)]
    pub fn blocks(self, rect: Rect, way: Direction) -> bool {
        self.room(rect, way, 1) == 0
    }

    /// The ramp whose slope a box is resting on.
    pub fn ramp_under(self, rect: Rect) -> Option<Ramp> {
        let bottom = rect.bottom();
        let holds =
            |ramp: &Ramp| ramp.surface_under(rect) == Some(bottom) && ramp.rect().y < bottom;
        self.terrain.ramps_in(rect.beside(Direction::Down, 1)).find(holds)
    }
}
