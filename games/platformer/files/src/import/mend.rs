//! Making a converted stage fit to play.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use arena_platformer_rules::{Entrance, Form, Section, Stage, Value};
use arena_tiles::{Cell, Grid, Tile};

use super::Note;
use crate::is_marker;

/// Gives a stage a start, lets no link lead nowhere, and lists its markers.
pub(super) fn mend(stage: &mut Stage, notes: &mut Vec<Note>) {
    let mut numbers =
        BTreeMap::from_iter(stage.entrances().map(|(_, it)| (i32::from(it.number), it.number)));
    if !numbers.contains_key(&0) {
        let note = add_start(&mut stage.sections[0]);
        if let Note::Renumbered(old) = note {
            numbers.insert(old.into(), 0);
        }
        numbers.insert(0, 0);
        notes.push(note);
    }
    relink(stage, &numbers, notes);
    notes.extend(markers(stage));
}

/// One of its own entrances is better than a new one, as its maker chose the place.
fn add_start(section: &mut Section) -> Note {
    let way_in = section.way_in();
    if let Some(entrance) = section.entrances.iter_mut().find(|it| it.number == way_in) {
        (entrance.number, section.arrival) = (0, None);
        return Note::Renumbered(way_in);
    }
    let at = foothold(section).unwrap_or_default();
    section.entrances.push(Entrance { number: 0, at });
    Note::EntrancePlaced(at)
}

/// The leftmost free place to stand in the largest open space that has one.
fn foothold(Section { ground, elements, .. }: &Section) -> Option<Cell> {
    let size = ground.size();
    let taken = BTreeSet::from_iter(elements.iter().map(|element| element.at));
    let is_foothold = |at: &Cell| {
        ground.get(*at) == Tile::Empty
            && ground.get(at.offset(0, 1)) != Tile::Empty
            && !taken.contains(at)
    };
    let mut is_open = Grid::from_fn(size, |at| ground.get(at) != Tile::Wall);
    let spaces = size.rect().cells().filter_map(|first| {
        let space = flood(&mut is_open, first);
        let at =
            space.iter().copied().filter(is_foothold).min_by_key(|at| (at.x, Reverse(at.y)))?;
        Some((Reverse(space.len()), at))
    });
    spaces.min().map(|(_, at)| at)
}

/// Closes, and gives, the open cells that are joined to one.
fn flood(is_open: &mut Grid<bool>, first: Cell) -> Vec<Cell> {
    let (mut space, mut waiting) =
        (Vec::new(), Vec::from_iter(is_open.get(first).then_some(first)));
    while let Some(at) = waiting.pop() {
        if is_open.get(at) {
            is_open.set(at, false);
            space.push(at);
            let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(x, y)| at.offset(x, y));
            waiting.extend(beside.into_iter().filter(|it| is_open.get(*it)));
        }
    }
    space
}

/// `numbers` gives what each entrance is now called.
fn relink(stage: &mut Stage, numbers: &BTreeMap<i32, u16>, notes: &mut Vec<Note>) {
    for (section, Section { elements, .. }) in stage.sections.iter_mut().enumerate() {
        for element in elements {
            let (at, kind) = (element.at, element.kind);
            for spec in kind.params.iter().filter(|it| matches!(it.form, Form::Entrance { .. })) {
                let Some(&Value::Number(entrance)) = element.args.get(spec.name) else { continue };
                if let Some(&number) = numbers.get(&entrance) {
                    element.args.set(spec.name, i32::from(number));
                } else {
                    element.args.unset(spec.name);
                    notes.push(Note::LinkLost { section, at, kind: kind.name, entrance });
                }
            }
        }
    }
}

/// The commonest first. What follows a colon in a marker's text is the arguments that it had.
fn markers(stage: &Stage) -> Option<Note> {
    let mut counts = BTreeMap::<String, usize>::new();
    for marker in stage.elements().filter(|it| is_marker(it)) {
        let was = marker.args.text("was");
        *counts
            .entry(was.split_once(": ").map_or(was, |(kind, _)| kind).to_owned())
            .or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| Reverse(*count));
    (!counts.is_empty()).then_some(Note::Markers(counts))
}
