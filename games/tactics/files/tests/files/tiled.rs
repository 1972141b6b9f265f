//! Importing Tiled maps.

use std::collections::BTreeMap;

use arena_documents::{Error, Source};
use arena_hex::Hex;
use arena_tactics_files::{Import, LEGEND, Warning, import_map, map_text, parse_map};
use arena_tactics_rules::Map;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{edited, hex};

const TILESET: &str = r#"<tileset firstgid="1" name="land" tilewidth="32" tileheight="32" tilecount="5">
  <image source="absent.png"/>
  <tile id="0" class="Open"/>
  <tile id="1" type="FOREST"/>
  <tile id="2" class="tall"><properties><property name="Terrain" value="hill"/></properties></tile>
  <tile id="3" class="lava"/>
  <tile id="4" class="start"/>
</tileset>"#;

const FLAT: &str = r#"staggeraxis="x" staggerindex="odd" width="3" height="2""#;
const TILES: &str = "1,2,3,\n3,1,1";
/// The same tiles, packed.
const ZLIB: &str = "eJxjZGBgYAJiZihmhGIAALgADA==";
/// 2,000 tiles, and 150,000.
const ZLIB_FLOOD: &str = "eNrtwwENAAAMw6DOv+kLOSSsmqqqqqqqqqo+f0gGB9E=";
const ZSTD_FLOOD: &str = "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAM+CQBx+nn/";

/// A point in Tiled's drawing, or a column and a row.
type Pair = (i32, i32);

fn tmx(attributes: &str, body: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
<map version="1.10" orientation="hexagonal" tilewidth="32" tileheight="32" hexsidelength="16" {attributes}>
{body}
</map>"#
    )
}

fn layer(data: &str) -> String {
    format!(r#"<layer width="3" height="2">{data}</layer>"#)
}

fn csv(tiles: &str) -> String {
    layer(&format!(r#"<data encoding="csv">{tiles}</data>"#))
}

fn packed(compression: &str, tiles: &str) -> String {
    layer(&format!(r#"<data encoding="base64" compression="{compression}">{tiles}</data>"#))
}

fn small(layers: &str) -> String {
    tmx(FLAT, &format!("{TILESET}{layers}"))
}

fn import_beside(text: &str, files: &[(&str, &str)]) -> Result<Import, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files.iter().chain(&[("Vale.tmx", text)]) {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    import_map(&folder.path().join("Vale.tmx"))
}

fn import(text: &str) -> Result<Import, Error> {
    import_beside(text, &[])
}

fn terrains(text: &str) -> String {
    let map = import(text).unwrap().map;
    Vec::from_iter(map.rows().flatten().map(|id| id.as_str())).join(" ")
}

/// A map of 4 x 3 cells from `corner`, each with a terrain of its own and a start near its centre,
/// and the pixel at which Tiled draws each terrain.
fn patchwork(axis: &str, index: &str, corner: Pair) -> (Map, Vec<(&'static str, Pair)>) {
    let cells = (0..12).map(|it| (corner.0 + it % 4, corner.1 + it / 4));
    let shift = |line: i32| if (line.rem_euclid(2) == 1) == (index == "odd") { 16 } else { 0 };
    let centres = cells.map(|(x, y)| match axis {
        "x" => (16 + 24 * x, 16 + 32 * y + shift(x)),
        _ => (16 + 32 * x + shift(y), 16 + 24 * y),
    });
    let centres = Vec::from_iter(LEGEND.map(|(_, name)| name).into_iter().zip(centres));
    let (mut tiles, mut objects) = (String::new(), String::new());
    for (id, (name, (x, y))) in centres.iter().enumerate() {
        tiles += &format!(r#"<tile id="{id}" class="{name}"/>"#);
        objects += &format!(r#"<object id="{id}" class="start" x="{}" y="{}"/>"#, x - 9, y + 7);
    }
    let (mut data, is_infinite) = ("1,2,3,4,5,6,7,8,9,10,11,12".to_owned(), corner != (0, 0));
    if is_infinite {
        let (x, y) = corner;
        data = format!(r#"<chunk x="{x}" y="{y}" width="4" height="3">{data}</chunk>"#);
    }
    let text = tmx(
        &format!(
            r#"staggeraxis="{axis}" staggerindex="{index}" width="4" height="3" infinite="{}""#,
            u8::from(is_infinite)
        ),
        &format!(
            r#"<tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="12">{tiles}</tileset>
            <layer width="4" height="3"><data encoding="csv">{data}</data></layer>
            <objectgroup>{objects}</objectgroup>"#
        ),
    );
    (import(&text).unwrap().map, centres)
}

#[test]
fn every_stagger_keeps_its_shape_and_its_objects() {
    for (axis, index) in [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")] {
        for corner in [(0, 0), (-3, -1), (-18, 15), (7, -32)] {
            let (map, centres) = patchwork(axis, index, corner);
            let hexes: BTreeMap<_, Hex> =
                map.size().hexes().map(|hex| (map.terrain(hex).unwrap().as_str(), hex)).collect();
            let (first, (left, top)) = centres[0];
            for (start, (name, (x, y))) in centres.into_iter().enumerate() {
                let (drawn, found) = ((x - left, y - top), hexes[name] - hexes[first]);
                let turned = if axis == "x" { drawn } else { (drawn.1, -drawn.0) };
                assert_eq!((24 * found.x(), 16 * found.y()), turned, "{axis} {index} {corner:?}");
                assert_eq!(map.starts[start], hexes[name], "{axis} {index} {corner:?}");
            }
        }
    }
}

#[test]
fn every_encoding_and_an_untidy_file_read_alike() {
    let elements = [1, 2, 3, 3, 1, 1].map(|id| format!(r#"<tile gid="{id}"/>"#)).concat();
    let clean = small(&csv(TILES));
    for text in [
        small(&layer(&format!("<data>{elements}</data>"))),
        small(&packed("", "AQAAAAIAAAADAAAAAwAAAAEAAAABAAAA")),
        small(&packed("zlib", ZLIB)),
        small(&packed("gzip", "H4sIAAAAAAACA2NkYGBgAmJmKGaEYgBy2GrCGAAAAA==")),
        small(&packed("zstd", "KLUv/QRYwQAAAQAAAAIAAAADAAAAAwAAAAEAAAABAAAAbNy28A==")),
        format!("\u{feff}{}", clean.replace('\n', "\r\n\r\n")),
        clean.replace('"', "'").replace("<layer", "<!-- <layer> --><layer"),
        clean,
    ] {
        assert_eq!(terrains(&text), "open forest hill hill open open", "{text}");
    }
}

#[test]
fn a_packed_layer_is_measured_to_the_tile() {
    let row = |width: usize| {
        let text = small(&packed("zlib", ZLIB_FLOOD));
        import(&text.replace(r#"width="3""#, &format!(r#"width="{width}""#)))
    };
    assert_eq!(row(1000).unwrap().map.size().area(), 2000);
    assert!(row(999).unwrap_err().to_string().contains("more tiles than"));
    assert!(row(1001).unwrap_err().to_string().contains("fewer tiles than"));
}

#[test]
fn turning_a_tile_changes_no_terrain() {
    let other = edited(TILESET, r#"firstgid="1""#, r#"firstgid="6""#).replace("FOREST", "ruin");
    let tiles = [0x1000_0001_u32, 0x1000_0002, 0xf000_0003, 0x1000_0007, 0x1000_0000, 1];
    let text = small(&(other + &csv(&tiles.map(|it| it.to_string()).join(","))));
    assert_eq!(terrains(&text), "open forest hill ruin chasm open");
}

#[test]
fn upper_layers_cover_lower_ones_unless_hidden_or_unknown() {
    let layers = format!(
        r#"{}<group><group>{}</group></group><group visible="0">{}</group>"#,
        csv("1,1,2,0,0,1"),
        csv("3,0,4,4,0,0"),
        csv("2,2,2,2,2,2")
    );
    assert_eq!(terrains(&small(&layers)), "hill open forest open chasm open");
    let warnings = import(&small(&layers)).unwrap().warnings;
    assert!(matches!(warnings[1..], [Warning::StartAdded(_), Warning::StartAdded(_)]));
    let expected = r#"tile 3 of "land" at 0,2 and 1 more has the unknown terrain "lava""#;
    assert!(warnings[0].to_string().starts_with(expected), "{}", warnings[0]);
}

#[test]
fn starts_are_shapes_tiles_or_templates_in_the_order_of_their_names() {
    let objects = r#"<objectgroup offsetx="24">
        <object id="1" name="Side 3" type="START" x="-24" y="0" width="32" height="32"/>
        <object id="2" name="Side 1" gid="268435461" x="24" y="64" width="32" height="32"/>
        <object id="3" name="Side 2" template="start.tx" x="16" y="32"/>
        <object id="4" class="start" x="-8" y="16"/>
        <object id="5" class="start" x="1e30" y="NaN"/>
        <object id="6" class="tree" x="-8" y="48"/>
    </objectgroup>"#;
    let template = r#"<template><object class="start" template="start.tx"/></template>"#;
    let Import { map, warnings } =
        import_beside(&small(&(csv(TILES) + objects)), &[("start.tx", template)]).unwrap();
    assert_eq!((map.name.as_str(), map.starts), ("Vale", ["2,2", "1,1", "0,0"].map(hex).into()));
    assert_eq!(warnings, [4, 5].map(Warning::ObjectIgnored));
}

#[test]
fn a_tileset_file_is_read_or_named() {
    let text = tmx(FLAT, &format!(r#"<tileset firstgid="1" source="land.tsx"/>{}"#, csv(TILES)));
    let huge = edited(TILESET, r#"tilecount="5""#, r#"tilecount="4000000000""#);
    let beside = import_beside(&text, &[("land.tsx", &huge)]).unwrap();
    assert_eq!(beside, import(&small(&csv(TILES))).unwrap());
    let missing = import(&text).unwrap_err().to_string();
    assert!(missing.contains("land.tsx: the map needs this tileset"), "{missing}");
}

#[test]
fn what_cannot_be_imported_is_refused_with_the_cause() {
    let good = small(&csv(TILES));
    let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="2" height="1">1,1</chunk>"#);
    let infinite = |chunks: String| edited(&small(&csv(&chunks)), "<map", r#"<map infinite="1""#);
    let crowd = String::from_iter((0..65).map(|it| format!("a{it}='' ")));
    let vast = r#"<layer width="1024" height="1024"><data encoding="csv">1</data></layer>"#;
    for (text, expected) in [
        (edited(&good, "hexagonal", "isometric"), "line 2: only hexagonal maps"),
        (edited(&good, r#" tilecount="5""#, ""), "open it in Tiled and save it again"),
        (edited(&good, r#" width="3""#, r#" width="70000""#), "this one is 70000 x 2"),
        (good[..good.len() - 30].to_owned(), "may have been cut short"),
        (TILESET.to_owned(), "this is not a Tiled map"),
        (r#"{"tiledversion": "1.11"}"#.to_owned(), "as a .tmx file"),
        (small(&csv("1,1,1")), "fewer tiles than its size says"),
        (small(&csv("1,1,1,1,1,1,1")), "more tiles than its size says"),
        (small(&csv("1,1,one,1,1,1")), "tiles are damaged"),
        (small(&csv("0,0,0,0,0,0")), "no ground for two sides"),
        (small(&packed("lzma", "AAAA")), "`lzma` is not a compression"),
        (small(&packed("zstd", ZSTD_FLOOD)), "more tiles than"),
        (small(&packed("gzip", ZLIB)), "tiles are damaged"),
        (small("<group></layer>"), "line 10: this is not well-formed XML"),
        (small(&format!("<group {crowd}/>")), "not well-formed XML"),
        (small(&"<group>".repeat(50)), "nested more than 32 deep"),
        (small(&vast.repeat(9)), "cells in all"),
        (infinite(String::new()), "the map has no tiles"),
        (infinite(chunk(0) + &chunk(5000)), "this one is 5002 x 1"),
        (infinite(chunk(i32::MAX)), "from the origin"),
    ] {
        let message = import(&text).unwrap_err().to_string();
        assert!(message.contains("Vale.tmx") && message.contains(expected), "{message}");
    }
    let as_ours = parse_map(&Source::new("Vale.tmx", good)).unwrap_err().to_string();
    assert!(as_ours.contains("a Tiled map; convert it with `arena import"), "{as_ours}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_gives_a_map_that_loads_or_an_error(
        place: prop::sample::Index,
        lost in 0..3_usize,
        added in r#"[<>/"=,0-9Aé-]{0,3}|4294967295"#,
    ) {
        let start = r#"<objectgroup><object gid="5" x="0" y="32"/></objectgroup>"#;
        let mut text = small(&(csv(TILES) + &packed("zlib", ZLIB) + start));
        let at = place.index(text.len() - lost);
        text.replace_range(at..at + lost, &added);
        match import(&text) {
            Ok(Import { map, .. }) => prop_assert!(map_text(&map).is_ok()),
            Err(error) => prop_assert!(error.to_string().contains("Vale.tmx")),
        }
    }
}
