//! What holds after any sequence of edits.

use std::collections::BTreeSet;
use std::sync::Arc;

use arena_documents::{Editable, History, Source, Undoable};
use arena_hex::{Hex, Size};
use arena_tactics_files::{Campaign, Chapter, LEGEND};
use arena_tactics_mapper::edit::{self, Edge, Symmetry, Thing, Ware, Wave};
use arena_tactics_mapper::{CampaignWork, MapWork, Obstacle, Trial};
use arena_tactics_rules::{Content, Id, Map, Match, Mode, Monster, Prose, When};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;

use crate::{cell, forged, id};

#[derive(Clone, Debug)]
enum Edit {
    Stroke(Hex, Hex, u8, Id),
    Fill(Hex, Id),
    Erase(Hex, u8),
    Resize(Edge, i16),
    Start(usize, Hex),
    Hill(Hex),
    Monster(Wave, Monster, Option<Ware>),
    Loot(Wave, Ware, Hex),
    Trigger(When),
    Move(Index, Hex),
    Remove(Index),
    Settings(String, Mode),
}

impl Edit {
    /// As on the screen, nothing is placed by a click off the map.
    fn apply(&self, map: &mut Map, symmetry: Symmetry) {
        let (size, things) = (map.size(), edit::things(map));
        let thing = |index: Index| (!things.is_empty()).then(|| index.get(&things).0);
        match self.clone() {
            Self::Stroke(from, to, radius, terrain) => {
                edit::paint(map, edit::stroke(from, to, radius), terrain, symmetry);
            }
            Self::Fill(hex, terrain) => edit::paint(map, edit::region(map, hex), terrain, symmetry),
            Self::Erase(hex, radius) => edit::erase(map, hex.area(radius), symmetry),
            Self::Resize(edge, steps) => _ = edit::resize(map, edge, steps),
            Self::Start(side, hex) => edit::place_start(map, side, hex, symmetry),
            Self::Hill(hex) => _ = Thing::Hill.move_to(map, hex, symmetry),
            Self::Monster(_, Monster { hex, .. }, _)
            | Self::Loot(_, _, hex)
            | Self::Trigger(When::Zone { hex, .. })
                if !size.contains(hex) => {}
            Self::Monster(wave, monster, drops) => {
                _ = edit::add_monster(&mut map.script, wave, monster, drops.as_ref());
            }
            Self::Loot(wave, ware, hex) => _ = edit::add_loot(&mut map.script, wave, &ware, hex),
            Self::Trigger(when) => _ = edit::add_trigger(&mut map.script, when),
            Self::Move(index, to) => _ = thing(index).map(|it| it.move_to(map, to, symmetry)),
            Self::Remove(index) => _ = thing(index).map(|it| it.remove(map)),
            Self::Settings(name, mode) => (map.name, map.script.mode) = (name, Some(mode)),
        }
    }
}

fn any_of<T: IntoEnumIterator + Clone + std::fmt::Debug + 'static>() -> impl Strategy<Value = T> {
    select(Vec::from_iter(T::iter()))
}

fn hex() -> impl Strategy<Value = Hex> {
    (-2..23, -2..15).prop_map(|(column, row)| cell(column, row))
}

fn painting() -> impl Strategy<Value = Edit> {
    // Walls are common, so that some starts are hemmed in.
    let terrain = || prop_oneof![select(LEGEND.map(|(_, it)| id(it)).to_vec()), Just(id("wall"))];
    prop_oneof![
        3 => (hex(), hex(), 0..4_u8, terrain()).prop_map(|it| Edit::Stroke(it.0, it.1, it.2, it.3)),
        1 => (hex(), terrain()).prop_map(|(hex, terrain)| Edit::Fill(hex, terrain)),
    ]
}

fn scripting() -> impl Strategy<Value = Edit> {
    let wave = || prop_oneof![Just(Wave::Opening), (0..2_usize).prop_map(Wave::Trigger)];
    let own = ["Fang", "fang!", "Ñ/\\\"", &"Long ".repeat(12)].map(|it| forged(it.trim()).into());
    let wares = [own.map(Ware::Forged).as_slice(), &[Ware::BuiltIn(id("sling"))]].concat();
    let ware = || select(wares.clone());
    let kind = select(Vec::from_iter(Content::built_in().monsters.keys().copied()));
    let monster = (kind, hex(), any::<bool>())
        .prop_map(|(kind, hex, leader)| Monster { leader, ..edit::monster(kind, hex) });
    let zone = (hex(), 0..4_u8).prop_map(|(hex, radius)| When::Zone { hex, radius });
    let moment = select(vec![When::Round(0), When::Cleared, When::LeadersFall, When::Won]);
    prop_oneof![
        (wave(), monster, prop::option::of(ware())).prop_map(|it| Edit::Monster(it.0, it.1, it.2)),
        (wave(), ware(), hex()).prop_map(|(wave, ware, hex)| Edit::Loot(wave, ware, hex)),
        prop_oneof![zone, moment].prop_map(Edit::Trigger),
    ]
}

fn edits() -> impl Strategy<Value = Vec<(Edit, Symmetry)>> {
    let edit = prop_oneof![
        4 => painting(),
        5 => scripting(),
        1 => (hex(), 0..6_u8).prop_map(|(hex, radius)| Edit::Erase(hex, radius)),
        2 => (any_of(), -11..4_i16).prop_map(|(edge, steps)| Edit::Resize(edge, steps)),
        1 => (0..4_usize, hex()).prop_map(|(side, hex)| Edit::Start(side, hex)),
        1 => hex().prop_map(Edit::Hill),
        1 => (any::<Index>(), hex()).prop_map(|(index, hex)| Edit::Move(index, hex)),
        1 => any::<Index>().prop_map(Edit::Remove),
        1 => ("[ a\"é/]{0,4}", any_of()).prop_map(|(name, mode)| Edit::Settings(name, mode)),
    ];
    prop::collection::vec((edit, any_of()), 0..25)
}

fn edited(edits: &[(Edit, Symmetry)]) -> Map {
    let mut map = edit::meadow("Meadow");
    edits.iter().for_each(|(edit, symmetry)| edit.apply(&mut map, *symmetry));
    map
}

/// Makes a step of each change, and then walks the history back and forth through every state.
fn assert_retraces<T: Undoable + std::fmt::Debug>(
    start: T,
    changes: impl Iterator<Item = impl FnOnce(&mut T)>,
) {
    let (mut states, mut history) = (vec![start.clone()], History::new(start));
    for change in changes {
        change(history.edit());
        states.extend(history.finish_step().then(|| history.value().clone()));
    }
    for state in states.iter().rev().skip(1) {
        assert!(history.undo());
        assert_eq!(history.value(), state);
    }
    assert!(!history.can_undo());
    for state in &states[1..] {
        assert!(history.redo());
        assert_eq!(history.value(), state);
    }
}

fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases: 128, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn undo_gives_back_the_start_and_redo_the_end(edits in edits()) {
        let changes = edits.iter().map(|(edit, how)| |it: &mut MapWork| edit.apply(&mut it.0, *how));
        assert_retraces(MapWork(edit::meadow("Meadow")), changes);
    }

    #[test]
    fn so_they_do_in_a_campaign(edits in edits(), orders in any::<[(u8, Index); 25]>()) {
        let (title, story, about) = <(Prose, Prose, Prose)>::default();
        let first = Chapter { title, story, cap: 400, map: edit::ambush("Ambush").into() };
        let campaign = Campaign { name: "Road".into(), about, chapters: vec![first] };
        let changes = edits.iter().zip(orders).map(|((edit, symmetry), (order, index))| {
            move |CampaignWork(Campaign { chapters, .. }): &mut CampaignWork| {
                let index = index.index(chapters.len());
                match order % 8 {
                    0 | 1 => chapters.push(Chapter { cap: order.into(), ..chapters[index].clone() }),
                    2 => chapters.swap(0, index),
                    3 if index > 0 => _ = chapters.remove(index - 1),
                    _ => edit.apply(Arc::make_mut(&mut chapters[index].map), *symmetry),
                }
            }
        });
        assert_retraces(CampaignWork(campaign), changes);
    }

    #[test]
    fn what_can_be_saved_loads_equal_and_starts_a_match(edits in edits()) {
        let work = MapWork(edited(&edits));
        let draft = Source::new("draft", work.to_draft_text().unwrap());
        prop_assert_eq!(&MapWork::parse_draft(&draft).unwrap(), &work);
        prop_assume!(Obstacle::of(&work.0).is_none());
        let file = Source::new("map", work.to_text().unwrap());
        prop_assert_eq!(&MapWork::parse(&file).unwrap(), &work);
        for sides in work.0.seats() {
            let trial = Trial { sides: Some(sides), ..Trial::default() };
            let started = Match::new(trial.setup(work.0.clone().into(), 1.into()));
            prop_assert_eq!(started.err(), None);
        }
    }

    #[test]
    fn a_map_carries_each_forged_item_that_it_uses_and_no_other(edits in edits()) {
        let script = edited(&edits).script;
        let used = script.all_loot().filter(|id| !Content::built_in().items.contains_key(id));
        prop_assert_eq!(BTreeSet::from_iter(used), script.items.keys().copied().collect());
    }

    #[test]
    fn symmetric_painting_stays_symmetric(
        (columns, rows) in (1..22_usize, 1..14_usize),
        symmetry in any_of::<Symmetry>(),
        edits in prop::collection::vec(painting(), 1..8),
    ) {
        let size = Size::new(columns, rows).unwrap();
        let mut map = Map::filled("", size, id("open"));
        edits.iter().for_each(|edit| edit.apply(&mut map, symmetry));
        for hex in size.hexes() {
            prop_assert!(symmetry.images(size, hex).all(|it| map.terrain(it) == map.terrain(hex)));
        }
    }

    #[test]
    fn a_line_has_no_gap_and_no_hex_to_spare(from in hex(), to in hex()) {
        let mut map = edit::meadow("");
        prop_assume!(map.size().contains(from) && map.size().contains(to));
        edit::paint(&mut map, edit::stroke(from, to, 0), id("wall"), Symmetry::None);
        let line = edit::region(&map, from);
        prop_assert!(line.contains(&to));
        prop_assert_eq!(line.len() as u32, from.distance(to) + 1);
        prop_assert_eq!(map.terrain(to), Some(&id("wall")));
    }

    #[test]
    fn growing_keeps_every_place_and_shrinking_takes_it_back(
        edits in edits(),
        edge in any_of::<Edge>(),
        steps in 1..4_i16,
    ) {
        let before = edited(&edits);
        let mut map = before.clone();
        let shift = edit::resize(&mut map, edge, steps).unwrap();
        prop_assert!(before.size().hexes().all(|it| before.terrain(it) == map.terrain(it + shift)));
        let shifted = edit::things(&before).into_iter().map(|(thing, hex)| (thing, hex + shift));
        prop_assert_eq!(edit::things(&map), Vec::from_iter(shifted));
        edit::resize(&mut map, edge, -steps);
        prop_assert_eq!(map, before);
    }
}
