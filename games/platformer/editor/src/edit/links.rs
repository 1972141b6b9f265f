//! Entrances, what leads to them, and the channels of switches.

use std::collections::BTreeSet;

use arena_platformer_rules::{Element, Entrance, Form, Kind, Section, Spec, Stage, Value};
use arena_tiles::Cell;

use super::{START, Thing};

/// A number that no entrance has and nothing leads to. It is the highest if it can be, because the
/// lowest of a section is the way into it.
pub(super) fn free_number(stage: &Stage) -> u16 {
    let led_to = stage.elements().flat_map(Element::links).filter_map(|it| u16::try_from(it).ok());
    let taken = BTreeSet::from_iter(stage.entrances().map(|(_, it)| it.number).chain(led_to));
    let next = taken.last().map_or(Some(1), |highest| highest.checked_add(1));
    next.or_else(|| (1..=u16::MAX).find(|it| !taken.contains(it))).unwrap_or(u16::MAX)
}

/// The number of the entrance in a cell, which is made if there is none.
pub fn new_entrance(stage: &mut Stage, section: usize, cell: Cell) -> u16 {
    let (number, section) = (free_number(stage), &mut stage.sections[section]);
    let at = section.size().clamp(cell);
    section.entrances.iter().find(|it| it.at == at).map(|it| it.number).unwrap_or_else(|| {
        section.entrances.push(Entrance { number, at });
        number
    })
}

/// Makes play start at a cell of any section.
pub fn move_start(stage: &mut Stage, section: usize, cell: Cell) {
    for (index, other) in stage.sections.iter_mut().enumerate() {
        other.entrances.retain(|it| it.number != START);
        other.arrival.take_if(|number| *number == START && index != section);
    }
    let section = &mut stage.sections[section];
    section.entrances.push(Entrance { number: START, at: section.size().clamp(cell) });
}

/// Makes the argument `name` of an element lead to a cell. Each is given with its section. If
/// another of its kind is there that has yet to be linked, that one leads back.
pub fn link(stage: &mut Stage, from: (usize, usize), name: &str, to: (usize, Cell)) {
    let door = stage.sections[from.0].elements[from.1].clone();
    let there = &stage.sections[to.0];
    let twin = twin_at(there, door.kind, to.1);
    let cell = twin.map_or(to.1, |twin| twin.cell(there));

    let number = new_entrance(stage, to.0, cell);
    stage.sections[from.0].elements[from.1].args.set(name, i32::from(number));
    if let Some(Thing::Element(twin)) = twin
        && stage.sections[to.0].elements[twin].args.get(name).is_none()
    {
        let back = new_entrance(stage, from.0, door.at);
        stage.sections[to.0].elements[twin].args.set(name, i32::from(back));
    }
    if let Some(&Value::Number(former)) = door.args.get(name) {
        drop_if_unused(stage, former);
    }
}

/// [Links](link) an element to a cell, and puts another of its kind there to lead back.
pub fn link_both_ways(stage: &mut Stage, from: (usize, usize), name: &str, to: (usize, Cell)) {
    let kind = stage.sections[from.0].elements[from.1].kind;
    let there = &mut stage.sections[to.0];
    if twin_at(there, kind, to.1).is_none() {
        there.elements.push(Element::new(kind, there.size().clamp(to.1)));
    }
    link(stage, from, name, to);
}

fn twin_at(section: &Section, kind: &Kind, cell: Cell) -> Option<Thing> {
    let is_twin = |it: &Thing| it.element(section).is_some_and(|it| it.kind == kind);
    Thing::at(section, cell, Thing::all(section).filter(is_twin))
}

fn drop_if_unused(stage: &mut Stage, number: i32) {
    let is_used = stage.elements().flat_map(Element::links).any(|it| it == number);
    let Some(number) = u16::try_from(number).ok().filter(|it| !is_used && *it != START) else {
        return;
    };
    for section in stage.sections.iter_mut().filter(|it| it.way_in() != number) {
        section.entrances.retain(|it| it.number != number);
    }
}

/// Puts two elements, each given with its section, on one channel. That is one which the maker has
/// chosen for either, or else the only one that they have, or else one that nothing uses.
pub fn join(stage: &mut Stage, pair: [(usize, usize); 2]) {
    let elements = pair.map(|(section, index)| &stage.sections[section].elements[index]);
    let tuned = elements.into_iter().filter_map(|element| {
        let channel = element.channel().filter(|channel| *channel != 0)?;
        Some((channel, element.args.get(Spec::CHANNEL).is_some()))
    });
    let channel = match Vec::from_iter(tuned)[..] {
        [(channel, true), _] | [_, (channel, true)] | [(channel, _)] => channel,
        _ => {
            let used = BTreeSet::from_iter(stage.elements().filter_map(Element::channel));
            (1..=Form::CHANNELS).find(|it| !used.contains(it)).unwrap_or(Form::CHANNELS)
        }
    };
    for (section, index) in pair {
        let element = &mut stage.sections[section].elements[index];
        if element.channel().is_some() {
            element.args.set(Spec::CHANNEL, channel);
        }
    }
}
