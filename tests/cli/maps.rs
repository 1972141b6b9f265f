//! `list`, `check`, `import`, `render` and `sight`.

use serde_json::json;

use crate::{Desk, MAP, WESNOTH};

#[test]
fn every_listed_map_checks() {
    let desk = Desk::new();
    let list = desk.json("list");
    for kind in ["maps", "classes", "actions", "items"] {
        assert!(list[kind].as_array().unwrap().len() >= 4, "{kind}");
    }
    assert_eq!((&list["stages"][0], &list["elements"][0]), (&json!("meadow-1"), &json!("dewdrop")));
    for map in list["maps"].as_array().unwrap() {
        assert_eq!(desk.json(&format!("check {}", map.as_str().unwrap()))["kind"], "map");
    }
}

#[test]
fn check_describes_a_map() {
    let desk = Desk::new();
    desk.put("vale.toml", MAP);
    let map = desk.json("check vale.toml");
    assert_eq!(
        [&map["name"], &map["width"], &map["height"]],
        [&json!("Vale"), &5.into(), &3.into()]
    );
    assert_eq!(map["starts"], json!([[0, 0], [4, 4]]));
    assert_eq!(map["terrain"][1], json!(["forest", "open", "wall", "open", "open"]));
    assert_eq!(map["blocking"][1], json!([3, 0, 255, 0, 0]));
    assert_eq!(map["walkable"][2], json!([true, true, true, false, true]));
    assert!(desk.run("check vale.toml").out.starts_with("Vale: a map of 5 x 3 hexes\n"));
}

#[test]
fn a_file_comes_before_a_built_in_name_and_a_folder_after() {
    let desk = Desk::new();
    desk.put("greenford", MAP);
    std::fs::create_dir(desk.path("mirewood")).unwrap();
    assert_eq!(desk.json("check greenford")["name"], "Vale");
    assert_eq!(desk.json("check mirewood")["name"], "Mirewood");
    desk.fails("play tactics crossraods", 1, &["did you mean `crossroads`?"]);
}

#[test]
fn an_import_is_a_map_named_after_its_source() {
    let desk = Desk::new();
    desk.put("2p_Vale.map", WESNOTH);
    desk.fails("check 2p_Vale.map", 1, &["2p_Vale.map", "arena import"]);
    desk.json("import 2p_Vale.map -o out.toml");
    let map: serde_json::Value =
        serde_json::from_str(&desk.run("check out.toml --json").out).unwrap();
    assert_eq!((&map["name"], &map["starts"]), (&json!("2p_Vale"), &json!([[2, 2], [0, 0]])));
    assert_eq!(map["terrain"], json!([["keep", "forest", "deep"], ["open", "shallows", "keep"]]));
}

#[test]
fn a_warning_goes_to_standard_error_and_leaves_the_status_0() {
    let desk = Desk::new();
    desk.put("odd.map", WESNOTH.replace("Gg", "Zz"));
    let ran = desk.run("import odd.map -o out.toml");
    assert_eq!(ran.status, 0);
    assert!(ran.err.starts_with("warning: odd.map: unknown terrain `Zz` at 0,2"), "{}", ran.err);
    assert!(!ran.out.contains("Zz"));
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let desk = Desk::new();
    desk.put("vale.map", WESNOTH);
    desk.put("vale.toml", MAP);
    for (command, opening) in
        [("import vale.map", &b"format"[..]), ("render vale.toml", b"\x89PNG")]
    {
        desk.put("out", "precious");
        desk.fails(&format!("{command} -o out"), 1, &["out: ", "--force"]);
        assert_eq!(desk.read("out"), "precious");
        desk.json(&format!("{command} -o out --force"));
        assert!(std::fs::read(desk.path("out")).unwrap().starts_with(opening));
        desk.fails(&format!("{command} -o nowhere/out"), 1, &["folder does not exist"]);
    }
}

#[test]
fn sight_traces_a_line() {
    let desk = Desk::new();
    desk.put("vale.toml", MAP);
    assert_eq!(
        desk.json("sight vale.toml 0,0 --to 2,0"),
        json!({
            "distance": 2,
            "obstruction": 0,
            "crossed": [[0, 0], [2, 0]],
            "edges": [[[1, -1], [1, 1]]],
        }),
    );
    assert_eq!(desk.json("sight vale.toml 0,0 --to 0,4")["obstruction"], 3);
    assert_eq!(desk.json("sight vale.toml 0,0 --to 3,3")["obstruction"], 255);
    desk.fails("sight vale.toml 0,0 --to -1,1", 1, &["-1,1 is off the map"]);
    desk.fails("sight vale.toml 40,0 --radius 3", 1, &["40,0 is off the map"]);
}

#[test]
fn sight_lists_only_hexes_on_the_map_and_in_view() {
    let desk = Desk::new();
    desk.put("vale.toml", MAP);
    assert_eq!(desk.json("sight vale.toml 0,0 --radius 0")["visible"], json!([[0, 0]]));
    // The forest hides 0,4. The line to 1,3 only runs along its side.
    assert_eq!(
        desk.json("sight vale.toml 0,0 --radius 2")["visible"],
        json!([[0, 0], [1, 1], [0, 2], [2, 0], [2, 2], [1, 3]]),
    );
}
