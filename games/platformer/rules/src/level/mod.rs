//! A stage that is ready to be played.

mod index;
mod secrets;

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_tiles::{Cell, Rect, Terrain, Tile};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::kinds::{AMBER, BLOSSOM};
use crate::{Element, Flaw, Section, Stage};
pub use index::BoxIndex;
use secrets::Secrets;

/// A stage with no flaws, indexed so that a tick costs the same however large it is. A clone is
/// only a pointer.
#[derive(Clone, Debug)]
pub struct Level(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    stage: Stage,
    areas: Vec<Area>,
    /// The section of each element, and its place in that section's list.
    elements: Vec<(usize, usize)>,
    entrances: BTreeMap<u16, (usize, Cell)>,
    secrets: u32,
    blossoms: Vec<u32>,
    ambers: Vec<u32>,
}

/// What is worked out for each section.
#[derive(Debug)]
struct Area {
    terrain: Terrain,
    index: BoxIndex<u32>,
    secrets: Secrets,
}

impl Level {
    /// Checks and indexes a stage, or gives its first flaw.
    pub fn new(mut stage: Stage) -> Result<Self, Flaw> {
        if let Some(flaw) = stage.flaws().into_iter().next() {
            return Err(flaw);
        }
        stage.sort();
        let (mut areas, mut elements, mut secrets) = (Vec::new(), Vec::new(), 0);
        for (number, section) in stage.sections.iter().enumerate() {
            let reaches = section.elements.iter().map(Element::reach);
            areas.push(Area {
                terrain: Terrain::new(section.ground.clone(), &section.ramps),
                index: BoxIndex::new(section.size(), (elements.len() as u32..).zip(reaches)),
                secrets: Secrets::new(&section.secret, &mut secrets),
            });
            elements.extend((0..section.elements.len()).map(|place| (number, place)));
        }
        let entrances =
            stage.entrances().map(|(section, it)| (it.number, (section, it.at))).collect();
        let [blossoms, ambers] = [&BLOSSOM, &AMBER].map(|kind| {
            (0..).zip(stage.elements()).filter(|(_, it)| it.kind == kind).map(|it| it.0).collect()
        });
        Ok(Self(Arc::new(Parts { stage, areas, elements, entrances, secrets, blossoms, ambers })))
    }

    /// The stage, [sorted](Stage::sort).
    pub fn stage(&self) -> &Stage {
        &self.0.stage
    }

    /// The section with an index that a game of this level gave.
    pub fn section(&self, section: usize) -> &Section {
        &self.0.stage.sections[section]
    }

    /// What collides in a section.
    pub fn terrain(&self, section: usize) -> &Terrain {
        &self.0.areas[section].terrain
    }

    /// An element, by its index among [all of the stage's](Stage::elements).
    pub fn element(&self, index: u32) -> &Element {
        let (section, place) = self.0.elements[index as usize];
        &self.section(section).elements[place]
    }

    /// The index of the section that an [element](Self::element) is in.
    pub fn section_of(&self, element: u32) -> usize {
        self.0.elements[element as usize].0
    }

    /// The indices of its blossoms, to look up in [`Game::found`](crate::Game::found).
    pub fn blossoms(&self) -> &[u32] {
        &self.0.blossoms
    }

    /// The indices of its pieces of amber, likewise.
    pub fn ambers(&self) -> &[u32] {
        &self.0.ambers
    }

    /// The indices, in order, of a section's elements whose [reach](Element::reach) overlaps a box.
    pub fn elements_in(&self, section: usize, rect: Rect) -> Vec<u32> {
        self.0.areas[section].index.overlapping(rect)
    }

    /// The section and cell of an entrance; of the start if there is no such entrance.
    pub fn entrance(&self, number: u16) -> (usize, Cell) {
        self.0.entrances.get(&number).copied().unwrap_or_else(|| self.0.entrances[&0])
    }

    /// The number of the group of false walls that covers a cell.
    pub fn secret_at(&self, section: usize, cell: Cell) -> Option<u32> {
        self.0.areas[section].secrets.at(cell)
    }

    /// How many groups of false walls there are.
    pub fn secrets(&self) -> u32 {
        self.0.secrets
    }

    /// The first cell, from this one upwards, or else downwards, that is no wall.
    pub(crate) fn clear_of_walls(&self, section: usize, cell: Cell) -> Cell {
        let size = self.section(section).size();
        let Cell { x, y } = size.clamp(cell);
        let mut column = (0..=y).rev().chain(y..size.height()).map(|y| Cell::new(x, y));
        let clear = column.find(|cell| self.terrain(section).tile(*cell) != Tile::Wall);
        clear.unwrap_or(Cell::new(x, y))
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.stage() == other.stage()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stage().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Stage::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
