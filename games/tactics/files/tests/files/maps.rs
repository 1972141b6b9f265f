//! The `arena-map` format.

use arena_documents::{Overwrite, Source};
use arena_tactics_files::{LEGEND, load_map, map_text, parse_map, save_map};
use arena_tactics_rules::{Content, Id};

use crate::{edited, fixture, fixture_text, hex};

fn refusal(text: String) -> String {
    parse_map(&Source::new("m", text)).unwrap_err().to_string()
}

#[test]
fn version_1_loads() {
    let map = load_map(&fixture("map-1.toml")).unwrap();
    let row = |row| Vec::from_iter(map.rows().nth(row).unwrap().map(Id::as_str)).join(" ");
    assert_eq!(map.name, "São Brás");
    assert_eq!((&map.starts[..], map.hill), (&[hex("0,4"), hex("7,5")][..], Some(hex("4,4"))));
    assert_eq!(row(0), "open road rough bush forest hill mountain shallows");
    assert_eq!(row(4), "swamp ruin village castle keep deep chasm wall");
}

#[test]
fn the_legend_has_every_terrain_that_is_not_conjured() {
    let mut names = LEGEND.map(|(_, name)| name);
    names.sort_unstable();
    let lasting = Content::built_in().terrains.iter().filter(|(_, terrain)| !terrain.conjured);
    assert_eq!(Vec::from_iter(lasting.map(|(id, _)| id.as_str())), names);
}

#[test]
fn a_saved_map_loads_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.toml");
    let mut map = load_map(&fixture("map-1.toml")).unwrap();
    (map.name, map.hill) = ("A \"name\" \\ 'too'".to_owned(), None);
    save_map(&path, &map, Overwrite::Refuse).unwrap();
    assert_eq!(load_map(&path).unwrap(), map);
}

#[test]
fn a_map_that_would_not_load_is_not_written() {
    let mut map = load_map(&fixture("map-1.toml")).unwrap();
    map.starts.pop();
    assert!(map_text(&map).unwrap_err().to_string().contains("at least two starts"));
    map.set(hex("0,0"), Id::new("smoke").unwrap());
    assert!(map_text(&map).unwrap_err().to_string().contains("`smoke` is not a terrain for maps"));
}

#[test]
fn letter_case_and_padding_do_not_matter_in_a_row() {
    let text = edited(&fixture_text("map-1.toml"), "SRVCKDX#", " srvckdx# ");
    let map = parse_map(&Source::new("m", text)).unwrap();
    assert_eq!(map, load_map(&fixture("map-1.toml")).unwrap());
}

#[test]
fn a_fault_is_named_with_its_line() {
    let text = fixture_text("map-1.toml");
    for (old, new, expected) in [
        ("São Brás", " ", "m, line 3: a name has 1 to 64 characters"),
        ("São Brás", &"é".repeat(65), "m, line 3: a name has 1 to 64 characters"),
        ("São Brás", "a\\u001b[2J", "m, line 3: a name is one line"),
        (", \"7,5\"", "", "m, line 4: a map needs at least two starts"),
        ("7,5", "0,4", "m, line 4: two sides start at 0,4"),
        ("7,5", "8,4", "m, line 4: 8,4 is off the map, which is 8 x 5"),
        ("7,5", "7,4", "m, line 4: `starts`: 7,4 is not a hex"),
        ("4,4", "-2,0", "m, line 5: -2,0 is off the map"),
        ("hill", "hil", "m, line 5: unknown field `hil`; did you mean `hill`?"),
        ("...*....", "...*...", "m, line 9: this row has 7 hexes, but the first has 8"),
        ("...*....", "...ç....", "m, line 9: `ç` at x = 3 is not a terrain; use . open, = road"),
        (".=:*FHM~", &".".repeat(1025), "m, line 6: a map is from 1 x 1 to 1024 x 1024 hexes"),
    ] {
        let message = refusal(edited(&text, old, new));
        assert!(message.starts_with(expected), "{message}");
    }
}
