//! What holds after any sequence of edits.

use arena_documents::{Editable, History, Source};
use arena_platformer_editor::Work;
use arena_platformer_editor::edit::{self, Area, Clip, Paint, Rubbing, Thing};
use arena_platformer_rules::{Cover, Element, Fault, Form, KINDS, Kind, Scenery, Stage};
use arena_tiles::{Cell, Direction, Rise, Tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{cell, element, field_with};

#[derive(Clone, Debug)]
enum Edit {
    Stroke(Paint),
    Fill(Paint),
    Erase,
    Ramp(Rise),
    Add(&'static Kind),
    Start,
    Entrance,
    /// These three work on the thing that the index picks.
    Move(Index),
    Remove(Index),
    Link(Index, Index),
    Clear,
    Shift(Cell),
    Paste(Index),
    Resize(Direction, i32),
    AddSection,
    RemoveSection,
    Swap(Index),
}

/// An edit, the section that it is made in, and two cells, which may be outside that.
type Step = (Edit, Index, [Cell; 2]);

fn apply((edit, section, [a, b]): &Step, stage: &mut Stage) {
    let (count, (a, b)) = (stage.sections.len(), (*a, *b));
    let index = section.index(count);
    let section = &mut stage.sections[index];
    let area = Area::between(section.size().clamp(a), section.size().clamp(b));
    let things = Vec::from_iter(Thing::all(section));
    let thing = |index: Index| (!things.is_empty()).then(|| *index.get(&things));
    match *edit {
        Edit::Stroke(paint) => edit::line(a, b).for_each(|it| paint.lay(section, it)),
        Edit::Fill(paint) => {
            edit::flood(section, paint, a).into_iter().for_each(|it| paint.lay(section, it))
        }
        Edit::Erase => match edit::rubbed_out(section, a, Thing::at(section, a, things)) {
            Some(Rubbing::Thing(thing)) => assert!(thing.remove(section)),
            Some(Rubbing::Tile(tile)) => tile.blank().put(section, a),
            None => {}
        },
        Edit::Ramp(rise) => _ = edit::add_ramp(section, edit::ramp_between(a, b, rise)),
        Edit::Add(kind) => {
            let mut element = Element::new(kind, a);
            edit::stretch(&mut element, area);
            edit::move_stop(&mut element, 0, b);
            edit::add_element(section, element);
        }
        Edit::Start => edit::move_start(stage, index, a),
        Edit::Entrance => _ = edit::new_entrance(stage, index, a),
        Edit::Move(which) => thing(which).into_iter().for_each(|it| it.move_to(section, a)),
        Edit::Remove(which) => thing(which).into_iter().for_each(|it| _ = it.remove(section)),
        Edit::Link(which, to) => {
            if let Some(Thing::Element(from)) = thing(which) {
                let specs = section.elements[from].kind.params.iter();
                for spec in specs.filter(|it| matches!(it.form, Form::Entrance { .. })) {
                    edit::link_both_ways(stage, (index, from), spec.name, (to.index(count), a));
                }
            }
        }
        Edit::Clear => edit::clear(section, area),
        Edit::Shift(to) => _ = edit::shift_area(section, area, to),
        Edit::Paste(to) => Clip::of_area(section, area).unwrap().paste(stage, to.index(count), b),
        Edit::Resize(side, cells) => _ = edit::resize(stage, index, side, cells),
        Edit::AddSection => edit::add_section(stage, index),
        Edit::RemoveSection => edit::remove_section(stage, index),
        Edit::Swap(other) => stage.sections.swap(index, other.index(count)),
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let cells = || (-3..28, -3..17).prop_map(|(x, y)| cell(x, y));
    let paints = select(
        &[
            Paint::Ground(Tile::Wall),
            Paint::Ground(Tile::OneWay),
            Paint::Ground(Tile::Empty),
            Paint::Back(Scenery::Masonry),
            Paint::Front(Scenery::Plant),
            Paint::Secret(Cover::FalseWall),
        ][..],
    );
    let plain = [
        Edit::Erase,
        Edit::Start,
        Edit::Entrance,
        Edit::Clear,
        Edit::AddSection,
        Edit::RemoveSection,
    ];
    let edits = prop_oneof![
        2 => paints.clone().prop_map(Edit::Stroke),
        1 => paints.prop_map(Edit::Fill),
        6 => select(plain.to_vec()),
        1 => select(&[Rise::Left, Rise::Right][..]).prop_map(Edit::Ramp),
        4 => select(KINDS).prop_map(Edit::Add),
        3 => any::<(Index, Index)>().prop_map(|(which, to)| Edit::Link(which, to)),
        1 => cells().prop_map(Edit::Shift),
        2 => (select(&Direction::ALL[..]), -16..8).prop_map(|(side, cells)| Edit::Resize(side, cells)),
        5 => (0..4_usize, any::<Index>()).prop_map(|(which, index)| {
            [Edit::Move, Edit::Remove, Edit::Paste, Edit::Swap][which](index)
        }),
    ];
    prop::collection::vec((edits, any::<Index>(), [cells(), cells()]), 1..30)
}

fn start() -> Stage {
    field_with([element("door", 5, 10), element("whirl", 9, 4), element("checkpoint", 12, 10)])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_goes_back_through_every_state_to_the_start_and_redo_to_the_end(steps in steps()) {
        let mut history = History::new(Work::from(start()));
        let mut states = vec![history.value().clone()];
        for step in &steps {
            apply(step, history.edit().change());
            history.finish_step();
            states.push(history.value().clone());
        }
        for state in states.iter().rev().skip(1) {
            prop_assert!(history.undo() && history.value() == state);
        }
        prop_assert!(!history.can_undo());
        for state in &states[1..] {
            prop_assert!(history.redo() && history.value() == state);
        }
    }

    #[test]
    fn the_only_flaw_that_edits_make_is_a_door_to_nowhere(steps in steps()) {
        let mut stage = start();
        for step in &steps {
            apply(step, &mut stage);
            let mut flaws = stage.flaws();
            flaws.retain(|it| !matches!(it.fault, Fault::LeadsNowhere { .. }));
            prop_assert_eq!(flaws, [], "after {:?}", step);
        }
    }

    #[test]
    fn whatever_is_made_is_autosaved_and_if_it_has_no_flaw_saved(steps in steps()) {
        let mut stage = start();
        steps.iter().for_each(|step| apply(step, &mut stage));
        let work = Work::from(stage.clone());
        stage.sort();
        let draft = Work::parse_draft(&Source::new("draft", work.to_draft_text().unwrap())).unwrap();
        prop_assert_eq!(draft.stage(), &stage);
        let saved = work.to_text().ok().map(|text| Work::parse(&Source::new("file", text)).unwrap());
        prop_assert_eq!(saved, stage.flaws().is_empty().then(|| stage.into()));
    }
}
