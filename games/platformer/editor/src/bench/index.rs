//! Finds the things in a part of a section without looking at the rest.

use std::collections::BTreeMap;

use arena_platformer_rules::{BoxIndex, Element, Group, Section, Stage};
use arena_tiles::{CELL, Cell, Rect};

use crate::edit::Thing;

/// How far a picture may reach past its thing's box, as a tree does.
const OVERHANG: i32 = 6 * CELL;

pub struct Index {
    things: BoxIndex<Thing>,
    /// The section and cell of each entrance of the stage.
    entrances: BTreeMap<i32, (usize, Cell)>,
    /// For each channel, the element of this section from which its wires run.
    hubs: BTreeMap<i32, usize>,
}

impl Index {
    /// An element is found all along its path, its arrow and its wire.
    pub fn new(stage: &Stage, shown: usize) -> Self {
        let section = &stage.sections[shown];
        let entrances = stage.entrances().map(|(section, it)| (it.number.into(), (section, it.at)));
        let (entrances, hubs) = (BTreeMap::from_iter(entrances), hubs(section));
        let extent = |thing: Thing| {
            let Some(element) = thing.element(section) else { return thing.rect(section) };
            let ends = element.links().filter_map(|number| entrances.get(&number));
            let ends = ends.filter(|(section, _)| *section == shown).map(|(_, cell)| *cell);
            let hub = element.channel().and_then(|channel| hubs.get(&channel));
            let hub = hub.map(|&hub| section.elements[hub].at);
            ends.chain(hub).map(Cell::rect).fold(element.reach(), Rect::union)
        };
        let boxes = Thing::all(section).map(|thing| (thing, extent(thing)));
        Self { things: BoxIndex::new(section.size(), boxes), entrances, hubs }
    }

    /// All that may show in a box, and some more, from back to front.
    pub fn near(&self, rect: Rect) -> Vec<Thing> {
        self.things.overlapping(rect.grown(OVERHANG, OVERHANG))
    }

    pub fn thing_at(&self, section: &Section, cell: Cell) -> Option<Thing> {
        Thing::at(section, cell, self.near(cell.rect()))
    }

    pub fn entrance(&self, number: i32) -> Option<(usize, Cell)> {
        self.entrances.get(&number).copied()
    }

    pub fn hub_of(&self, element: &Element) -> Option<usize> {
        self.hubs.get(&element.channel()?).copied()
    }
}

/// A hub is a switch, if the section has one.
fn hubs(section: &Section) -> BTreeMap<i32, usize> {
    let mut hubs = BTreeMap::new();
    for (index, element) in section.elements.iter().enumerate() {
        if let Some(channel @ 1..) = element.channel() {
            let hub = hubs.entry(channel).or_insert(index);
            if element.kind.group == Group::Way {
                *hub = index;
            }
        }
    }
    hubs
}
