//! Generated maps.

use std::collections::BTreeSet;

use arena_documents::Source;
use arena_hex::{Pathfinder, Size};
use arena_sim::StateHash;
use arena_tactics_files::{
    GenerateError, LEGEND, Survey, generate, map_text, parse_map, terrain_at,
};
use arena_tactics_rules::{Layout, Map, Setup, ready_teams};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn made(seed: u64, width: usize, height: usize, teams: usize) -> Result<Map, GenerateError> {
    generate("Wilds", seed, Size::new(width, height).unwrap(), teams)
}

fn assert_sound(map: &Map, teams: usize) {
    assert_eq!(parse_map(&Source::new("m", map_text(map).unwrap())).unwrap(), *map);

    let cost = |hex| terrain_at(map, hex)?.cost;
    let reached = Pathfinder::new(map.size()).flood(&map.starts[..1], cost);
    assert!(reached.iter().all(|(hex, march)| march.is_some() == cost(hex).is_some()));

    let Survey { findings, marches, .. } = Survey::of(map);
    assert_eq!((findings, marches.len()), (Vec::new(), teams));
    assert!(marches.iter().all(|(_, march)| *march == marches[0].1), "{marches:?}");

    let teams = ready_teams().values().cycle().take(teams).cloned();
    let layout = Layout::new(&Setup::free_for_all(map.clone(), teams, 0.into())).unwrap();
    assert_eq!((layout.causeway.len(), layout.hill.len()), (0, 7));
    assert!(layout.zones.iter().all(|zone| zone.len() == 13));
    assert!(layout.zones.iter().flatten().all(|hex| !layout.hill.contains(hex)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_is_connected_fair_and_loads(seed: u64, width in 11..40_usize, height in 11..30_usize, teams in 2..=4_usize) {
        assert_sound(&made(seed, width, height, teams).unwrap(), teams);
    }
}

#[test]
fn the_smallest_and_the_narrowest_are_sound_too() {
    for (teams, least) in [(2, 9), (3, 11), (4, 9)] {
        for seed in 0..6 {
            for (width, height) in [(least, least), (least + 1, least), (300, least), (least, 300)]
            {
                assert_sound(&made(seed, width, height, teams).unwrap(), teams);
            }
        }
        assert_eq!(made(0, 40, least - 1, teams), Err(GenerateError::TooSmall { teams, least }));
    }
    for teams in [0, 1, 5] {
        assert_eq!(made(0, 25, 15, teams), Err(GenerateError::Teams(teams)));
    }
}

#[test]
fn seeds_give_different_maps_of_every_terrain() {
    let maps = Vec::from_iter((0..12).map(|seed| made(seed, 25, 15, 2).unwrap()));
    let texts = BTreeSet::from_iter(maps.iter().map(|map| map_text(map).unwrap()));
    let used = BTreeSet::from_iter(maps.iter().flat_map(|map| map.rows().flatten()));
    assert_eq!((texts.len(), used.len()), (maps.len(), LEGEND.len()));
}

/// People share seeds, so a change to what one gives should be made on purpose.
#[test]
fn a_seed_gives_the_same_map_on_every_machine() {
    let texts =
        [2, 3, 4].map(|teams| map_text(&made(teams as u64, 25, 17, teams).unwrap()).unwrap());
    assert_eq!(&StateHash::of(&texts).to_string()[..16], "fbf716c8f217b59c");
}
