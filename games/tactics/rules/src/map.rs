//! A battlefield, before any match is set on it.

use std::ops::RangeInclusive;

use arena_hex::{Board, Hex, Size};

use crate::{Id, Script, Side};

/// Terrain and starting places. Two maps are equal whatever order their terrain was painted in.
#[derive(Clone, Debug, Eq)]
pub struct Map {
    /// What players call it.
    pub name: String,
    /// Where each side deploys around, in the order of play.
    pub starts: Vec<Hex>,
    /// The centre of the hill. Left open, it is the place equally far from all starts.
    pub hill: Option<Hex>,
    /// Its loot, monsters and triggers.
    pub script: Script,
    legend: Vec<Id>,
    cells: Board<u8>,
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        let Self { name, starts, hill, script, legend: _, cells: _ } = self;
        (name, starts, hill, script) == (&other.name, &other.starts, &other.hill, &other.script)
            && self.has_terrain_of(other)
    }
}

impl Map {
    /// A map of one terrain, with no starts.
    pub fn filled(name: &str, size: Size, terrain: Id) -> Self {
        let cells = Board::filled(size, 0);
        let (starts, hill, script) = Default::default();
        Self { name: name.to_owned(), starts, hill, script, legend: vec![terrain], cells }
    }

    /// How many teams can play on it. Monsters take a side of their own, and are opponent enough.
    pub fn seats(&self) -> RangeInclusive<usize> {
        let monsters = usize::from(self.script.has_monsters());
        2 - monsters..=self.starts.len().min(Side::ALL.len() - monsters)
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The terrain of a hex, unless that is off the map.
    pub fn terrain(&self, hex: Hex) -> Option<&Id> {
        self.legend.get(self.kind(hex)?)
    }

    /// Changes the terrain of a hex. Nothing changes off the map, or past 256 kinds of terrain.
    pub fn set(&mut self, hex: Hex, terrain: Id) {
        let known = self.legend.iter().position(|id| *id == terrain);
        if let Ok(kind) = u8::try_from(known.unwrap_or(self.legend.len())) {
            self.legend.extend(known.is_none().then_some(terrain));
            self.cells.set(hex, kind);
        }
    }

    /// The terrain of every hex, as the rows of the storage matrix.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &Id>> {
        self.cells.rows().map(|row| row.iter().map(|kind| &self.legend[usize::from(*kind)]))
    }

    /// Every terrain that has been put on the map.
    pub fn legend(&self) -> &[Id] {
        &self.legend
    }

    /// Where the terrain of each hex is in some legend, row by row.
    pub fn places_in(&self, legend: &[Id]) -> Vec<Option<u8>> {
        let place = |id| u8::try_from(legend.iter().position(|known| known == id)?).ok();
        let places: Vec<_> = self.legend.iter().map(place).collect();
        self.cells.rows().flatten().map(|kind| places[usize::from(*kind)]).collect()
    }

    /// Whether it has the size of `other`, and the same terrain in every hex.
    pub fn has_terrain_of(&self, other: &Self) -> bool {
        // A legend only grows, so between two states of one map this is a comparison of bytes.
        if self.legend.starts_with(&other.legend) || other.legend.starts_with(&self.legend) {
            return self.cells == other.cells;
        }
        self.size() == other.size() && self.places_in(&self.legend) == other.places_in(&self.legend)
    }

    /// The place in the legend of a hex's terrain.
    #[inline]
    pub(crate) fn kind(&self, hex: Hex) -> Option<usize> {
        self.cells.get(hex).map(|kind| usize::from(*kind))
    }
}
