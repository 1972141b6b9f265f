//! The maps that come with the game.

use std::collections::BTreeSet;

use arena_hex::{Hex, Pathfinder};
use arena_tactics_files::{LEGEND, Survey, built_in_maps, find_map, terrain_at};
use arena_tactics_rules::{Layout, Loot, Setup, ready_teams};

#[test]
fn each_looks_the_same_from_the_next_start() {
    for (id, map) in built_in_maps() {
        let hill = map.hill.unwrap();
        let turned = |hex: Hex| match ((hex - hill).x(), (hex - hill).y(), map.starts.len()) {
            (x, y, 3) => hill + Hex::new((-x - y) / 2, (3 * x - y) / 2).unwrap(),
            _ => hill.times(2) - hex,
        };
        assert!(map.starts.iter().all(|start| map.starts.contains(&turned(*start))), "{id}");
        assert_eq!(turned(map.starts[0]), map.starts[1], "{id}");
        for hex in map.size().hexes().filter(|hex| map.size().contains(turned(*hex))) {
            assert_eq!(map.terrain(hex), map.terrain(turned(hex)), "{id} at {hex}");
        }
        for loot in &map.script.loot {
            assert!(map.script.loot.contains(&Loot { hex: turned(loot.hex), ..*loot }), "{id}");
        }
        assert!((12..=24).contains(&map.starts[0].distance(map.starts[1])), "{id}");
        assert_eq!(Survey::of(map).findings, [], "{id}");
    }
}

#[test]
fn every_side_has_the_same_march_to_a_whole_hill() {
    for (id, map) in built_in_maps() {
        let teams = ready_teams().values().cycle().take(map.starts.len()).cloned();
        let layout = Layout::new(&Setup::free_for_all(map.clone(), teams, 0.into())).unwrap();
        assert_eq!((layout.causeway.len(), layout.hill.len()), (0, 7), "{id}");

        let mut finder = Pathfinder::new(map.size());
        let march = |start| finder.find(start, layout.hill[0], |hex| terrain_at(map, hex)?.cost);
        let marches: BTreeSet<_> = map.starts.iter().copied().map(march).collect();
        assert_eq!(marches.len(), 1, "{id}: {marches:?}");
    }
}

#[test]
fn every_terrain_is_used() {
    let used = built_in_maps().iter().flat_map(|(_, map)| map.rows().flatten());
    let used: BTreeSet<_> = used.map(|id| id.as_str()).collect();
    assert_eq!(used, LEGEND.map(|(_, name)| name).into());
}

#[test]
fn a_name_is_found_in_any_case_or_else_corrected() {
    for name in ["old-keep", "OLD-KEEP", "Old Keep"] {
        assert_eq!(find_map(name.as_ref()).unwrap().name, "Old Keep");
    }
    let refusal = |name: &str| find_map(name.as_ref()).unwrap_err().to_string();
    assert!(refusal("grenford").ends_with("did you mean `greenford`?"));
    assert!(refusal("atlantis").contains("the built-in maps are greenford, old-keep, "));
    assert_eq!(refusal("greenford.toml"), "greenford.toml: there is no such file");
}
