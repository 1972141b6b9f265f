//! Deployment, and laying a match out on any map.

use std::collections::BTreeSet;
use std::sync::Arc;

use arena_hex::{Pathfinder, Size};
use arena_sim::Seed;
use arena_tactics_rules::{Map, Match, Mode, Refusal, Setup, SetupError};

use crate::battle::{A, B, Battle, hex, hexes, id};
use crate::scene::Scene;

/// Two units against one.
fn setup(width: usize, height: usize, terrain: &str, starts: &str) -> Setup {
    let mut map = Map::filled("Odd", Size::new(width, height).unwrap(), id(terrain));
    map.starts = hexes(starts);
    Setup { map: map.into(), ..Scene::of("a1 0,0 0; a2 0,0 0; b1 0,0 0").setup }
}

#[test]
fn deployment_is_free_secret_and_within_the_zone() {
    let mut battle = Battle::new(setup(12, 5, "open", "3,5 8,4"));
    let (first, second) = (battle.unit("a1").hex, battle.unit("a2").hex);
    assert_eq!(battle.refusal("place a1 8,4"), Some(Refusal::OutsideZone));
    assert_eq!(battle.refusal("walk a1 3,7"), Some(Refusal::StillDeploying));
    battle.play(&format!("place a1 {second}; turn a1 5; turn a1 2"));
    assert_eq!((battle.unit("a1").hex, battle.unit("a2").hex), (second, first));
    assert_eq!((battle.unit("a1").points(), battle.told(B)), (10, String::new()));
    assert!(!battle.play("end").sees(A, "b1") && !battle.sees(B, "a1"));
    assert!(battle.play("end").sees(A, "b1"));
    assert_eq!(battle.refusal("place a1 3,7"), Some(Refusal::AlreadyDeployed));
}

#[test]
fn a_causeway_joins_starts_that_water_parts() {
    let battle = Battle::new(setup(1, 9, "water", "0,0 0,16"));
    let level = battle.game.level();
    assert_eq!(level.layout().causeway.len(), 9);
    assert!(level.map().size().hexes().all(|hex| level.map().terrain(hex) == Some(&id("road"))));
    assert_eq!(level.hill()[0], hex("0,8"));
    assert_eq!(Battle::new(setup(1, 9, "open", "0,0 0,16")).game.level().layout().causeway, []);
}

#[test]
fn a_set_up_that_cannot_be_played_says_why() {
    let error = |setup| Match::new(setup).err();
    assert_eq!(error(setup(3, 1, "open", "0,0 2,0")), None);
    assert_eq!(error(setup(2, 1, "open", "0,0 1,1")), Some(SetupError::NoRoom));
    assert_eq!(error(setup(5, 5, "open", "0,0")), Some(SetupError::Starts { starts: 1, sides: 2 }));
    assert_eq!(error(setup(5, 5, "open", "0,0 6,0")), Some(SetupError::OffMap(hex("6,0"))));
    assert_eq!(error(setup(5, 5, "lava", "0,0 4,0")), Some(SetupError::Terrain(id("lava"))));

    let mut friends = setup(5, 5, "open", "0,0 4,0");
    friends.seats[1].alliance = friends.seats[0].alliance;
    assert_eq!(error(friends), Some(SetupError::Sides));

    let mut no_relic = Setup { mode: Mode::Relic, ..setup(5, 5, "open", "0,0 4,0") };
    Arc::make_mut(&mut no_relic.content).items.remove("relic");
    assert_eq!(error(no_relic), Some(SetupError::NoRelic));
}

#[test]
fn a_snapshot_of_another_map_is_refused() {
    let small = setup(5, 5, "open", "0,0 4,0");
    let layout = Battle::new(small.clone()).game.level().layout().clone();
    let snapshot = Battle::new(setup(30, 5, "open", "0,0 28,0")).game.snapshot();
    assert_eq!(Match::resume(small, layout, snapshot).err(), Some(SetupError::Snapshot));
}

#[test]
fn on_any_small_map_zones_are_apart_and_joined_to_the_hill_or_there_is_no_room() {
    let (dice, mut played) = (&mut Seed::from(8).dice(), 0);
    for _ in 0..500 {
        let mut setup = setup(1 + dice.below(8) as usize, 1 + dice.below(8) as usize, "open", "");
        let map = Arc::make_mut(&mut setup.map);
        let all: Vec<_> = map.size().hexes().collect();
        all.iter().for_each(|hex| {
            map.set(*hex, id(dice.pick(&["open", "bog", "wall", "water"]).unwrap()))
        });
        map.starts = (0..2).map(|_| *dice.pick(&all).unwrap()).collect();
        map.hill = dice.pick(&all).copied().filter(|_| dice.below(2) == 0);
        let level = match Match::new(setup) {
            Ok((game, _)) => game.level().clone(),
            Err(error) => {
                assert_eq!(error, SetupError::NoRoom);
                continue;
            }
        };
        let zones = level.layout().zones.concat();
        assert_eq!(zones.iter().collect::<BTreeSet<_>>().len(), zones.len());
        let mut finder = Pathfinder::new(level.map().size());
        let marches = finder.flood(&level.hill()[..1], |hex| level.terrain(hex).cost);
        assert!(zones.iter().chain(level.hill()).all(|hex| marches.get(*hex).unwrap().is_some()));
        played += 1;
    }
    assert!(played > 300, "{played}");
}
