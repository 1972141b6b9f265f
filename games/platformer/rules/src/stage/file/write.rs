//! Turning a stage into its file.

use arena_tiles::{Cell, Grid, Ramp};

use super::alphabet::{EMPTY, Lettered, slash};
use super::legend::Lettering;
use super::{Caseless, EntranceEntry, Entry, Legend, Pair, RampEntry, SectionFile, StageFile};
use crate::{Element, Entrance, HeroKind, Section, Stage};

impl<Proof> StageFile<Proof> {
    /// With as much as will go in the grids, and no proof.
    pub fn of(stage: &Stage) -> Self {
        let heroes = || stage.heroes.iter().copied().map(Caseless).collect();
        Self {
            name: stage.name.clone(),
            portuguese: stage.portuguese.clone(),
            author: stage.author.clone(),
            heroes: (stage.heroes != HeroKind::ALL).then(heroes),
            legend: Legend::new(),
            sections: stage.sections.iter().map(SectionFile::of).collect(),
            proof: None,
        }
    }
}

impl SectionFile {
    fn of(section: &Section) -> Self {
        let Section { theme, backdrop, tune, .. } = *section;
        let mut page = Page(Grid::from_fn(section.size(), |at| section.ground.get(at).letter()));
        let entrances = page.enter(&section.entrances);
        let ramps = page.slope(&section.ramps);
        let (legend, elements) = page.furnish(&section.elements);
        Self {
            theme: Some(Caseless(theme)),
            backdrop: (backdrop != theme).then_some(Caseless(backdrop)),
            tune: (tune != theme.into()).then_some(Caseless(tune)),
            dark: section.dark.then_some(true),
            rain: section.rain.then_some(true),
            exit: section.exit.map(Caseless),
            arrival: section.arrival,
            // The main grid is written in full, and so tells the size.
            size: None,
            grid: page.0.rows().flat_map(|row| row.iter().chain(&['\n'])).collect(),
            back: layer(&section.back),
            front: layer(&section.front),
            secret: layer(&section.secret),
            ramps,
            entrances,
            elements,
            legend,
        }
    }
}

/// The rows of a layer, each as far as its last tile, down to the last that has one.
fn layer<T: Lettered>(grid: &Grid<T>) -> String {
    let length = |row: &[T]| row.iter().rposition(|tile| *tile != T::default()).map(|it| it + 1);
    let mut rows = Vec::from_iter(grid.rows().map(|row| (row, length(row))));
    while rows.pop_if(|(_, length)| length.is_none()).is_some() {}
    let rows = rows.into_iter().map(|(row, length)| &row[..length.unwrap_or(1)]);
    rows.flat_map(|row| row.iter().map(|tile| tile.letter()).chain(['\n'])).collect()
}

/// The main grid, as it fills. Each method gives what found no room.
struct Page(Grid<char>);

impl Page {
    fn is_free(&self, at: Cell) -> bool {
        self.0.get(at) == EMPTY
    }

    fn enter(&mut self, entrances: &[Entrance]) -> Vec<EntranceEntry> {
        let mut listed = Vec::new();
        for &Entrance { number, at } in sorted(entrances) {
            match char::from_digit(number.into(), 10).filter(|_| self.is_free(at)) {
                Some(digit) => self.0.set(at, digit),
                None => listed.push(EntranceEntry { number, at: Pair(at) }),
            }
        }
        listed
    }

    fn slope(&mut self, ramps: &[Ramp]) -> Vec<RampEntry> {
        let mut listed = Vec::new();
        for &Ramp { at, width, height, rise } in sorted(ramps) {
            let cells = (0..width).map(|x| at.offset(x.into(), 0));
            // Side by side, two would be read as one.
            let would_join =
                [-1, width.into()].iter().any(|&x| self.0.get(at.offset(x, 0)) == slash(rise));
            if height == 1 && width > 0 && !would_join && cells.clone().all(|it| self.is_free(it)) {
                cells.for_each(|cell| self.0.set(cell, slash(rise)));
            } else {
                listed.push(RampEntry { at: Pair(at), width, height, rise: Caseless(rise) });
            }
        }
        listed
    }

    fn furnish(&mut self, elements: &[Element]) -> (Legend, Vec<Entry>) {
        let mut elements = sorted(elements);
        let mut firsts = elements.clone();
        firsts.dedup_by_key(|element| element.at);
        firsts.retain(|element| self.is_free(element.at));
        let lettering = Lettering::of(&firsts);
        elements.retain(|element| {
            let letter = lettering.letter(element).filter(|_| self.is_free(element.at));
            letter.inspect(|letter| self.0.set(element.at, *letter)).is_none()
        });
        (lettering.legend(), elements.iter().map(|it| Entry::of(it, Some(it.at))).collect())
    }
}

fn sorted<T: Ord>(items: &[T]) -> Vec<&T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}
