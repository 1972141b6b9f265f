//! What a maker draws.

mod element;
mod file;
mod flaw;
mod section;

pub use element::Element;
pub use file::{Misreading, StageFile};
pub use flaw::{Fault, Flaw};
pub use section::{Cover, Entrance, Scenery, Section, Theme, Tune};

use crate::HeroKind;

/// Sections, joined by their edges and by doors. Play starts at entrance 0.
///
/// It may be unfinished; only one without [`flaws`](Self::flaws) makes a [`Level`](crate::Level).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// What it is called.
    pub name: String,
    /// Its name in Portuguese, or nothing.
    pub portuguese: String,
    /// Who made it, or nothing.
    pub author: String,
    /// Who may be played, starting with the first.
    pub heroes: Vec<HeroKind>,
    /// In the order in which their exits lead on.
    pub sections: Vec<Section>,
}

impl Stage {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 64;
    /// The most sections.
    pub const MOST_SECTIONS: usize = 64;
    /// The most cells in all the sections together.
    pub const MOST_CELLS: usize = 8_000_000;
    /// The most elements, the most ramps and the most entrances in all the sections together.
    pub const MOST_PARTS: usize = 50_000;

    /// A stage for all three heroes.
    pub fn new(name: impl Into<String>, sections: Vec<Section>) -> Self {
        let (portuguese, author) = Default::default();
        Self { name: name.into(), portuguese, author, heroes: HeroKind::ALL.into(), sections }
    }

    /// Whether a stage, its author or a world may be called this.
    pub fn is_fit_name(name: &str) -> bool {
        name.chars().count() <= Self::LONGEST_NAME && !name.contains(char::is_control)
    }

    /// Whether some sections have more cells or more parts than one stage may.
    pub fn exceeds_limits<'a>(sections: impl Iterator<Item = &'a Section> + Clone) -> bool {
        let total = |count: fn(&Section) -> usize| sections.clone().map(count).sum::<usize>();
        total(|it| it.size().area()) > Self::MOST_CELLS
            || total(|it| it.elements.len()) > Self::MOST_PARTS
            || total(|it| it.ramps.len()) > Self::MOST_PARTS
            || total(|it| it.entrances.len()) > Self::MOST_PARTS
    }

    /// Every entrance, with the index of its section.
    pub fn entrances(&self) -> impl Iterator<Item = (usize, Entrance)> {
        let sections = self.sections.iter().enumerate();
        sections.flat_map(|(index, it)| it.entrances.iter().map(move |&entrance| (index, entrance)))
    }

    /// Every element of every section.
    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.sections.iter().flat_map(|section| &section.elements)
    }

    /// Whether it has anything that [wins](Element::wins) it.
    pub fn has_end(&self) -> bool {
        self.elements().any(Element::wins)
    }

    /// Puts ramps, entrances and elements in the order in which a file is read, so that two stages
    /// that play alike are equal.
    pub fn sort(&mut self) {
        for section in &mut self.sections {
            section.ramps.sort();
            section.entrances.sort();
            section.elements.sort();
        }
    }
}
