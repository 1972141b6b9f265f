//! Importing Tiled maps.

use arena_documents::Error;
use arena_platformer_files::{Import, Note};
use arena_platformer_rules::{Cover, Entrance, Scenery, Section};
use arena_tiles::{Cell, Ramp, Rise};
use proptest::prelude::*;

use crate::{damaged, edited, element, ground, import_files, parse, seeded};

const TILESET: &str = r#"<tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="8">
  <image source="absent.png"/>
  <tile id="1" class="One way"/>
  <tile id="2" type="SCENERY"/>
  <tile id="3" class="thorns"/>
  <tile id="4" class="water"/>
  <tile id="5" class="ramp"/>
  <tile id="6" class="wal"/>
  <tile id="7" class="key"><properties><property name="colour" value="blue"/></properties></tile>
</tileset>"#;

/// A one-way floor above three walls, two of them flipped.
const TILES: &str = "0,2,0,\n1,2147483649,3758096385";
const PACKED: [(&str, &str); 4] = [
    ("", "AAAAAAIAAAAAAAAAAQAAAAEAAIABAADg"),
    ("zlib", "eJxjYGBgYGKAAEYIbgDiBwADuAFm"),
    ("gzip", "H4sIAAAAAAACA2NgYGBgYoAARghuAOIHANLFUJcYAAAA"),
    ("zstd", "KLUv/SAYwQAAAAAAAAIAAAAAAAAAAQAAAAEAAIABAADg"),
];

const OBJECTS: &str = r#"<objectgroup>
  <object id="1" class="Start" x="8" y="32"><point/></object>
  <object id="2" class="entrance" name="Cellar 4" x="16" y="16" width="16" height="16"/>
  <object id="3" class="door" x="32" y="0" width="16" height="32"><properties>
    <property name="To" type="int" value="4"/><property name="lock" value="Blue"/>
  </properties></object>
  <object id="4" gid="8" x="48" y="32" width="16" height="16"/>
  <object id="5" class="lift" x="72" y="8"><polyline points="0,0 32,0 32,17"/></object>
  <object id="6" class="lava" x="0" y="48" width="48" height="16"/>
  <object id="7" class="ramp" x="80" y="32" width="32" height="16"><properties>
    <property name="rise" value="left"/>
  </properties></object>
  <object id="8" class="sign" x="120" y="8"><properties><property name="text">Up &amp;
away</property></properties></object>
</objectgroup>"#;

fn tmx(width: i32, height: i32, body: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}" tilewidth="16" tileheight="16""#);
    let body = body.replace("<layer", &format!(r#"<layer width="{width}" height="{height}""#));
    format!(
        "<?xml version=\"1.0\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" {size}>{TILESET}{body}</map>"
    )
}

fn csv(attributes: &str, tiles: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{tiles}</data></layer>"#)
}

fn packed((compression, tiles): (&str, &str)) -> String {
    format!(r#"<layer><data encoding="base64" compression="{compression}">{tiles}</data></layer>"#)
}

fn import(text: &str) -> Result<Import, Error> {
    import_files(&[("Ledge.tmx", text)], 1)
}

fn section(text: &str) -> (Section, Vec<Note>) {
    let Import { parcel, notes } = import(text).unwrap();
    assert_eq!(parcel.stage().name, "Ledge");
    (parcel.stage().sections[0].clone(), notes)
}

#[test]
fn every_encoding_gives_the_same_tiles_and_an_entrance_is_placed() {
    let tags = TILES.split(',').map(|gid| format!(r#"<tile gid="{}"/>"#, gid.trim()));
    let oldest = format!("<layer><data>{}</data></layer>", String::from_iter(tags));
    for layer in PACKED.map(packed).into_iter().chain([csv("", TILES), oldest]) {
        let (section, notes) = section(&tmx(3, 2, &layer));
        assert_eq!(ground(&section), ".=./###", "{layer}");
        assert_eq!(notes, [Note::EntrancePlaced(Cell::new(0, 0))]);
    }
}

#[test]
fn the_entrance_is_not_placed_in_a_sealed_pocket() {
    let (section, _) = section(&tmx(5, 3, &csv("", "1,1,0,0,0, 0,1,0,0,0, 1,1,0,1,1")));
    assert_eq!(section.entrances, [Entrance { number: 0, at: Cell::new(3, 1) }]);
}

#[test]
fn the_class_of_a_tile_comes_before_that_of_its_layer_or_group() {
    let layers = [
        csv(r#"class="scenery""#, "1,2,7,0,0,0"),
        csv("", "0,0,0,3,7,0"),
        format!(r#"<group class="one_way">{}</group>"#, csv("", "0,0,0,0,0,1")),
        csv(r#"visible="0""#, "1,1,1,1,1,1"),
        csv(r#"visible="0" class="Secret""#, "1,0,0,0,0,0"),
    ];
    let (section, notes) = section(&tmx(6, 1, &layers.concat()));
    assert_eq!(ground(&section), ".=..#=");
    let is_back = section.back.values().iter().map(|tile| *tile == Scenery::Masonry);
    assert_eq!(Vec::from_iter(is_back), [true, false, true, true, false, false]);
    assert_eq!(section.secret.get(Cell::new(0, 0)), Cover::FalseWall);
    assert_eq!(notes[0], Note::UnknownClass { class: "wal".into(), meant: Some("wall") });
}

#[test]
fn tiles_may_be_elements_and_ramps_and_turn_as_they_are_flipped() {
    let tiles = "4,1073741828,2684354564,5,5, 6,2147483654,5,5,5";
    let (section, _) = section(&tmx(5, 2, &csv("", tiles)));
    let elements = [
        element("thorns", 0, 0),
        element("thorns", 1, 0).with("facing", "down"),
        element("thorns", 2, 0).with("facing", "right"),
        element("water", 3, 0).with("width", 2).with("height", 2),
        element("water", 2, 1),
    ];
    assert_eq!(section.elements, elements);
    assert_eq!(Vec::from_iter(section.ramps.iter().map(|it| it.rise)), [Rise::Right, Rise::Left]);
}

#[test]
fn the_properties_of_a_painted_tile_are_its_arguments() {
    let text = tmx(3, 2, &csv("", "8,0,8, 1,1,1"));
    let keys = [0, 2].map(|x| element("key", x, 0).with("colour", "blue"));
    assert_eq!(section(&text).0.elements, keys);
    let notes = section(&edited(&text, "blue", "teal")).1;
    assert!(notes[0].to_string().starts_with("the `colour` of tile 7 is left out"), "{notes:?}");
    assert_eq!(notes[1..], [Note::EntrancePlaced(Cell::new(1, 0))]);
}

#[test]
fn a_path_starts_at_the_first_point_of_its_line() {
    let (moved, _) = section(&tmx(8, 4, &edited(OBJECTS, "0,0 32,0 32,17", "-16,16 32,16")));
    let lift = element("lift", 3, 1).with("path", vec![Cell::new(3, 0)]);
    assert!(moved.elements.contains(&lift), "{:?}", moved.elements);
}

#[test]
fn the_class_of_an_object_picks_the_element_and_its_shape_and_properties_the_rest() {
    let (section, notes) = section(&tmx(8, 4, OBJECTS));
    let path = vec![Cell::new(2, 0), Cell::new(2, 1)];
    let elements = [
        element("lift", 4, 0).with("path", path).with("retrace", true),
        element("sign", 7, 0).with("text", "Up &\naway"),
        element("door", 2, 1).with("to", 4).with("lock", "blue"),
        element("key", 3, 1).with("colour", "blue"),
        element("lava", 0, 3).with("width", 3),
    ];
    assert_eq!((section.elements, notes), (elements.into(), vec![]));
    let entrances = [(0, 0), (4, 1)].map(|(number, x)| Entrance { number, at: Cell::new(x, 1) });
    assert_eq!(section.entrances, entrances);
    assert_eq!(
        section.ramps,
        [Ramp { at: Cell::new(5, 2), width: 2, height: 1, rise: Rise::Left }]
    );
}

#[test]
fn nothing_is_left_out_in_silence() {
    let changes = [
        ("\"Blue\"", "\"teal\""),
        ("\"lava\"", "\"slime\""),
        (" class=\"sign\"", ""),
        ("x=\"72\"", "x=\"720\""),
    ];
    let objects =
        changes.iter().fold(OBJECTS.to_owned(), |text, (from, to)| edited(&text, from, to));
    let notes = Vec::from_iter(section(&tmx(8, 4, &objects)).1.iter().map(Note::to_string));
    let starts =
        ["the `lock` of object 3", "1 object has no class", "object 5 is off", "these have no"];
    assert!(
        notes.len() == 4 && notes.iter().zip(starts).all(|(it, start)| it.starts_with(start)),
        "{notes:?}"
    );
    assert!(notes[3].ends_with("1 slime"));
}

#[test]
fn an_infinite_map_is_cut_to_what_is_in_it() {
    let chunk = |x| format!(r#"<chunk x="{x}" y="-16" width="2" height="1">1,2</chunk>"#);
    let start = r#"<objectgroup><object class="start" x="-24" y="-260"/></objectgroup>"#;
    let text = tmx(9, 9, &(csv("", &(chunk(-2) + &chunk(1))) + start));
    let (section, _) = section(&edited(&text, "<map", r#"<map infinite="1""#));
    assert_eq!(ground(&section), "...../#=.#=");
    assert_eq!(section.entrances, [Entrance { number: 0, at: Cell::new(0, 0) }]);
}

#[test]
fn a_tileset_file_is_read_or_named() {
    let whole = tmx(3, 2, &csv("", TILES));
    let text = edited(&whole, TILESET, r#"<tileset firstgid="1" source="land.tsx"/>"#);
    let beside = import_files(&[("Ledge.tmx", &text), ("land.tsx", TILESET)], 1);
    assert_eq!(beside.unwrap(), import(&whole).unwrap());
    let missing = import(&text).unwrap_err().to_string();
    assert!(missing.contains("land.tsx: the map needs this tileset"), "{missing}");
}

#[test]
fn a_large_template_is_not_copied_into_a_crowd() {
    let text = format!(r#"<property name="text">{}</property>"#, "a".repeat(4096));
    let template = format!(
        r#"<template><object class="sign"><properties>{text}</properties></object></template>"#
    );
    let crowd =
        format!("<objectgroup>{}</objectgroup>", r#"<object template="sign.tx"/>"#.repeat(20_000));
    let refusal = import_files(&[("Ledge.tmx", &tmx(3, 2, &crowd)), ("sign.tx", &template)], 1);
    assert!(refusal.unwrap_err().to_string().contains("sign.tx: this template is too large"));
}

#[test]
fn what_cannot_be_imported_is_refused_with_the_cause() {
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let far = tmx(1, 1, &csv("", &(chunk(0) + &chunk(5000))));
    let wordy = format!(
        r#"<objectgroup><object type="sign"><properties><property name="text">{}</property>
        </properties></object></objectgroup>"#,
        "word<!-- -->".repeat(1025)
    );
    for (text, expected) in [
        (tmx(3, 2, &wordy), "`property` is longer than 4096 bytes"),
        (edited(&tmx(3, 2, ""), "orthogonal", "isometric"), "this one is isometric"),
        (tmx(60_000, 60_000, ""), "it is 60000 x 60000"),
        (edited(&far, "<map", r#"<map infinite="1""#), "it is 5001 x 5001"),
        (tmx(3, 2, &csv("", "1,1")), "fewer tiles than its size says"),
        (tmx(300, 200, &csv("", &"4,".repeat(60_000))), "a stage has at most"),
    ] {
        let message = import(&text).unwrap_err().to_string();
        assert!(message.contains("Ledge.tmx") && message.contains(expected), "{message}");
    }
    let as_ours = parse(&tmx(3, 2, "")).unwrap_err().to_string();
    assert!(as_ours.contains("a Tiled map; convert it with `arena import"), "{as_ours}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_gives_a_stage_that_loads_or_an_error(
        text in damaged(
            tmx(3, 2, &(csv("", TILES) + &packed(PACKED[1]) + OBJECTS)),
            r#"[<>/"=,0-9Aé-]{0,3}|4294967295|e38|NaN"#,
        ),
        is_infinite: bool,
    ) {
        match import(&text.replace("<map", if is_infinite { r#"<map infinite="1""# } else { "<map" })) {
            Ok(Import { parcel, .. }) => prop_assert!(parse(&parcel.to_text().unwrap()).unwrap() == parcel),
            Err(error) => prop_assert!(error.to_string().contains("Ledge.tmx")),
        }
    }
}
