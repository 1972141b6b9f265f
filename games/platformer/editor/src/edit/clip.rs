//! Copying, cutting and moving a part of a section.

use std::collections::BTreeMap;

use arena_platformer_rules::{Entrance, Form, Section, Stage, Value};
use arena_tiles::{Cell, Size};

use super::links::free_number;
use super::{Area, Paint, START, Thing, add_element, add_ramp};

/// A part of a section, as a small section of its own. It never holds the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(Section);

impl Clip {
    /// The tiles of an area, and the things whose own cell is in it.
    pub fn of_area(section: &Section, area: Area) -> Option<Self> {
        let is_inside = |it: &Thing| area.contains(it.cell(section));
        let mut clip = Self::of(section, area, Thing::all(section).filter(is_inside))?;
        for cell in clip.0.size().rect().cells() {
            let tiles = Paint::all_in(section, cell.offset(area.first.x, area.first.y));
            tiles.into_iter().for_each(|tile| tile.put(&mut clip.0, cell));
        }
        Some(clip)
    }

    /// One thing, with no tiles.
    pub fn of_thing(section: &Section, thing: Thing) -> Option<Self> {
        Self::of(section, Area::round(thing.cell(section), 1), [thing].into_iter())
    }

    fn of(section: &Section, area: Area, things: impl Iterator<Item = Thing>) -> Option<Self> {
        let empty = Section::new(Size::new(area.columns(), area.rows())?);
        let mut clip = Section { theme: section.theme, ..empty };
        for thing in things.filter(|it| !it.is_start(section)) {
            match thing {
                Thing::Ramp(index) => clip.ramps.push(section.ramps[index]),
                Thing::Element(index) => clip.elements.push(section.elements[index].clone()),
                Thing::Entrance(index) => clip.entrances.push(section.entrances[index]),
            }
        }
        shift_things(&mut clip, -area.first.x, -area.first.y);
        Some(Self(clip))
    }

    /// What it holds.
    pub fn section(&self) -> &Section {
        &self.0
    }

    /// The cells that it would cover with its top-left one here.
    pub fn area_at(&self, first: Cell) -> Area {
        Area::between(first, first.offset(self.0.size().width() - 1, self.0.size().height() - 1))
    }

    /// Stamps it with its top-left cell at `first`. Its empty cells change nothing. An entrance
    /// whose number is taken gets another, and the clip's own doors follow that.
    pub fn paste(&self, stage: &mut Stage, index: usize, first: Cell) {
        let mut clip = self.0.clone();
        stamp_tiles(&clip, &mut stage.sections[index], first);
        shift_things(&mut clip, first.x, first.y);
        let size = stage.sections[index].size();
        let mut renumbered = BTreeMap::new();
        for Entrance { number, at } in clip.entrances.into_iter().filter(|it| size.contains(it.at))
        {
            let is_taken = stage.entrances().any(|(_, it)| it.number == number);
            let fresh = if is_taken { free_number(stage) } else { number };
            renumbered.insert(Value::Number(number.into()), i32::from(fresh));
            stage.sections[index].entrances.push(Entrance { number: fresh, at });
        }
        let section = &mut stage.sections[index];
        clip.ramps.into_iter().for_each(|ramp| _ = add_ramp(section, ramp));
        for mut element in clip.elements {
            for spec in element.kind.params {
                let fresh = element.args.get(spec.name).and_then(|it| renumbered.get(it));
                if let (Form::Entrance { .. }, Some(&fresh)) = (spec.form, fresh) {
                    element.args.set(spec.name, fresh);
                }
            }
            add_element(section, element);
        }
    }
}

fn stamp_tiles(clip: &Section, section: &mut Section, first: Cell) {
    for cell in clip.size().rect().cells() {
        let tiles = Paint::all_in(clip, cell).into_iter().filter(|it| *it != it.blank());
        tiles.for_each(|tile| tile.put(section, cell.offset(first.x, first.y)));
    }
}

pub(super) fn shift_things(section: &mut Section, columns: i32, rows: i32) {
    for thing in Thing::all(section) {
        *thing.cell_mut(section) = thing.cell(section).offset(columns, rows);
    }
}

fn clear_tiles(section: &mut Section, area: Area) {
    for cell in section.size().cells_in(area.rect()) {
        Paint::all_in(section, cell).into_iter().for_each(|tile| tile.blank().put(section, cell));
    }
}

/// Removes the things whose own cell is one of these, but for the start.
pub(super) fn remove_things(section: &mut Section, is_doomed: impl Fn(Cell) -> bool) {
    section.ramps.retain(|it| !is_doomed(it.at));
    section.elements.retain(|it| !is_doomed(it.at));
    section.entrances.retain(|it| it.number == START || !is_doomed(it.at));
    section.arrival.take_if(|number| section.entrances.iter().all(|it| it.number != *number));
}

/// Empties an area of everything but the start.
pub fn clear(section: &mut Section, area: Area) {
    clear_tiles(section, area);
    remove_things(section, |cell| area.contains(cell));
}

/// Moves all that is in an area of the section, as near to `first` as keeps it inside, and gives
/// where it is now.
pub fn shift_area(section: &mut Section, area: Area, first: Cell) -> Area {
    let moved = area.moved_to(first).kept_in(section.size());
    let Some(Clip(tiles)) = Clip::of_area(section, area) else { return area };
    clear_tiles(section, area);
    stamp_tiles(&tiles, section, moved.first);
    for thing in Thing::all(section) {
        let cell = thing.cell_mut(section);
        if area.contains(*cell) {
            *cell = cell.offset(moved.first.x - area.first.x, moved.first.y - area.first.y);
        }
    }
    moved
}
