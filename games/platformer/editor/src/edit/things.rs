//! Elements, entrances and ramps.

use arena_platformer_rules::{Element, Group, Section};
use arena_tiles::{Cell, Ramp, Rect, Rise};

use super::{Area, START};

/// Something that is not a tile, by its place in one of a section's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is named for a list of `Section`")]
pub enum Thing {
    Ramp(usize),
    Element(usize),
    Entrance(usize),
}

impl Thing {
    /// All that a section has.
    pub fn all(section: &Section) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let ramps = (0..section.ramps.len()).map(Self::Ramp);
        let elements = (0..section.elements.len()).map(Self::Element);
        ramps.chain(elements).chain((0..section.entrances.len()).map(Self::Entrance))
    }

    /// The one of `among` that is meant by pointing at a cell.
    pub fn at(
        section: &Section,
        cell: Cell,
        among: impl IntoIterator<Item = Self>,
    ) -> Option<Self> {
        // A sprite that only leans into a cell is not in it.
        let middle = cell.rect().grown(-8, -8);
        let is_hit = |it: &Self| it.cell(section) == cell || it.rect(section).overlaps(middle);
        among.into_iter().filter(is_hit).min_by_key(|it| {
            let is_planted = |it: &Element| it.at == cell && it.kind.group != Group::Zone;
            let rect = it.rect(section);
            (!it.element(section).is_some_and(is_planted), rect.width * rect.height)
        })
    }

    /// The element that it is, if it is one.
    pub fn element(self, section: &Section) -> Option<&Element> {
        if let Self::Element(index) = self { section.elements.get(index) } else { None }
    }

    /// Its own cell.
    pub fn cell(self, section: &Section) -> Cell {
        match self {
            Self::Ramp(index) => section.ramps[index].at,
            Self::Element(index) => section.elements[index].at,
            Self::Entrance(index) => section.entrances[index].at,
        }
    }

    /// The pixels that it takes up.
    pub fn rect(self, section: &Section) -> Rect {
        match self {
            Self::Ramp(index) => section.ramps[index].rect(),
            Self::Element(index) => section.elements[index].actor().rect(),
            Self::Entrance(index) => section.entrances[index].at.rect(),
        }
    }

    /// Whether it is where play starts.
    pub fn is_start(self, section: &Section) -> bool {
        matches!(self, Self::Entrance(index) if section.entrances[index].number == START)
    }

    /// Moves it as near to a cell as the section allows. A door takes its doorstep along.
    pub fn move_to(self, section: &mut Section, cell: Cell) {
        let (from, to) = (self.cell(section), section.size().clamp(cell));
        if self.element(section).is_some_and(|it| it.links().next().is_some()) {
            let steps = section.entrances.iter_mut().filter(|it| it.at == from);
            steps.filter(|it| it.number != START).for_each(|it| it.at = to);
        }
        *self.cell_mut(section) = to;
    }

    /// Removes it, unless it is the start, and returns whether it did.
    pub fn remove(self, section: &mut Section) -> bool {
        match self {
            _ if self.is_start(section) => return false,
            Self::Ramp(index) => _ = section.ramps.remove(index),
            Self::Element(index) => _ = section.elements.remove(index),
            Self::Entrance(index) => {
                let gone = section.entrances.remove(index).number;
                section.arrival.take_if(|number| *number == gone);
            }
        }
        true
    }

    pub(super) fn cell_mut(self, section: &mut Section) -> &mut Cell {
        match self {
            Self::Ramp(index) => &mut section.ramps[index].at,
            Self::Element(index) => &mut section.elements[index].at,
            Self::Entrance(index) => &mut section.entrances[index].at,
        }
    }
}

/// Adds an element in place of any of its kind in its cell, unless that is outside the section.
pub fn add_element(section: &mut Section, element: Element) -> Option<Thing> {
    section.size().contains(element.at).then(|| {
        section.elements.retain(|it| (it.at, it.kind) != (element.at, element.kind));
        section.elements.push(element);
        Thing::Element(section.elements.len() - 1)
    })
}

/// Adds a ramp in place of any with its cell, unless that is outside the section.
pub fn add_ramp(section: &mut Section, ramp: Ramp) -> Option<Thing> {
    section.size().contains(ramp.at).then(|| {
        section.ramps.retain(|it| it.at != ramp.at);
        section.ramps.push(ramp);
        Thing::Ramp(section.ramps.len() - 1)
    })
}

/// The ramp that is dragged from one cell towards another, no larger than a ramp can be.
pub fn ramp_between(from: Cell, to: Cell, rise: Rise) -> Ramp {
    let most = i32::from(Ramp::LONGEST) - 1;
    let to = from.offset((to.x - from.x).clamp(-most, most), (to.y - from.y).clamp(-most, most));
    let area = Area::between(from, to);
    Ramp { at: area.first, width: area.columns() as u8, height: area.rows() as u8, rise }
}
