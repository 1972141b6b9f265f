//! The sprites, the way they join and the picture of a map, through the public interface.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

use std::collections::BTreeSet;

use arena_hex::{Direction, Hex, Size};
use arena_tactics_art::{
    CANVAS, CORNERS, Layer, Marker, Piece, centre, conjured, hex_at, map_colour, pieces,
    render_png, sprites,
};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const TERRAINS: [&str; 16] = [
    "open", "road", "rough", "bush", "forest", "hill", "shallows", "swamp", "deep", "chasm",
    "ruin", "wall", "village", "castle", "keep", "mountain",
];
const TERRAIN_FOLDERS: [&str; 6] = ["ground/", "edge/", "road/", "wall/", "fort/", "prop/"];
const FIGURE_FOLDERS: [&str; 4] = ["figure/", "gear/", "monster/", "fx/goal"];
const MARKERS: [&str; 4] = ["prop/chest", "prop/hill-flag", "prop/loot", "prop/start"];

fn sprites_in(folders: &[&str]) -> impl Iterator<Item = (&'static str, &'static str)> {
    sprites().filter(|(name, _)| folders.iter().any(|folder| name.starts_with(folder)))
}

fn terrain_sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    sprites_in(&TERRAIN_FOLDERS)
}

/// The pieces of `hex` when the sides in the bits of `sides` face `other`, and all else is `own`.
fn pieces_beside(hex: Hex, own: &str, other: Option<&str>, sides: u8) -> Vec<Piece> {
    let terrain = |at| match hex.neighbours().iter().position(|&neighbour| neighbour == at) {
        Some(side) if sides >> side & 1 == 1 => other,
        _ => Some(own),
    };
    let mut drawn = Vec::new();
    for layer in Layer::ALL {
        pieces(layer, hex, terrain, |piece| drawn.push(piece));
    }
    drawn
}

#[test]
fn every_sprite_parses_and_shows_something() {
    for (name, svg) in sprites() {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(tree.root().has_children(), "{name} is empty");
    }
}

/// A renderer leaves out a missing gradient or shape without complaint.
#[test]
fn every_reference_in_a_sprite_has_its_target() {
    for (name, svg) in sprites() {
        for rest in ["url(#", "href=\"#"].into_iter().flat_map(|mark| svg.split(mark).skip(1)) {
            let id = rest.split([')', '"']).next().unwrap();
            assert!(svg.contains(&format!("id=\"{id}\"")), "{name} lacks #{id}");
        }
    }
}

#[test]
fn board_sprites_share_the_canvas() {
    let [left, top, width, height] = CANVAS;
    let view_box = format!(r#"viewBox="{left} {top} {width} {height}""#);
    let size = format!(r#"width="{width}" height="{height}""#);
    for (name, svg) in terrain_sprites().chain(sprites_in(&FIGURE_FOLDERS)) {
        let root = svg.split('>').next().unwrap();
        assert!(root.contains(&view_box) && root.contains(&size), "{name}");
    }
}

fn rendered(name: &str) -> Pixmap {
    let (_, svg) = sprites().find(|(own, _)| *own == name).unwrap_or_else(|| panic!("no {name}"));
    let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default()).unwrap();
    let mut picture = Pixmap::new(CANVAS[2] as u32, CANVAS[3] as u32).unwrap();
    resvg::render(&tree, Transform::identity(), &mut picture.as_mut());
    picture
}

#[test]
fn every_class_shows_each_personal_colour() {
    for class in ["warrior", "archer", "rogue", "mage", "cleric"] {
        let layers = ["skin", "hair", "cloth", "face", "crest"]
            .map(|layer| (layer, rendered(&format!("figure/{class}-{layer}"))));
        for (index, (layer, picture)) in layers.iter().enumerate().take(3) {
            let above = &layers[index + 1..];
            let shown = picture.pixels().iter().enumerate().filter(|&(at, pixel)| {
                let grey = pixel.red() == pixel.green() && pixel.green() == pixel.blue();
                let bare = above.iter().all(|(_, cover)| cover.pixels()[at].alpha() == 0);
                grey && pixel.red() > 160 && bare
            });
            assert!(shown.count() > 100, "too little {layer} on the {class} takes a tint");
        }
    }
}

#[test]
fn every_piece_exists_and_every_terrain_sprite_is_used() {
    let mut named = BTreeSet::from(MARKERS);
    named.extend(["smoke", "ice-wall"].map(|id| conjured(id).unwrap()));
    for own in TERRAINS {
        for other in TERRAINS.map(Some).into_iter().chain([None]) {
            // Every pattern of neighbours, then enough hexes among their own kind to meet each variant.
            for (column, sides) in (0..).zip((0..64).chain([0; 32])) {
                let drawn = pieces_beside(Hex::from_cell(column, 3), own, other, sides);
                named.extend(drawn.iter().map(|piece| piece.sprite));
            }
        }
    }
    assert_eq!(named, terrain_sprites().map(|(name, _)| name).collect());
}

#[test]
fn a_road_leaves_through_just_the_sides_that_face_roads() {
    for grassy in 0..63 {
        let drawn = pieces_beside(Hex::ORIGIN, "road", Some("open"), grassy);
        let road = drawn.iter().find(|piece| piece.sprite.starts_with("road/")).unwrap();
        let digits = road.sprite.strip_prefix("road/to-").unwrap().bytes();
        let exits: u8 = digits.map(|digit| 1 << ((digit - b'0' + road.sixths) % 6)).sum();
        assert_eq!(exits, 63 - grassy);
    }
}

#[test]
fn a_straight_road_through_water_is_a_bridge() {
    let drawn = pieces_beside(Hex::ORIGIN, "road", Some("deep"), 0b10_1101);
    assert!(drawn.contains(&Piece { sprite: "road/bridge", sixths: 1 }));
}

#[test]
fn a_bridge_bends_with_its_road() {
    let drawn = pieces_beside(Hex::ORIGIN, "road", Some("shallows"), 0b01_1101);
    assert!(drawn.contains(&Piece { sprite: "road/bridge-bend", sixths: 5 }));
}

#[test]
fn an_unknown_terrain_is_drawn_as_open() {
    assert_eq!(
        pieces_beside(Hex::ORIGIN, "lava", None, 0),
        pieces_beside(Hex::ORIGIN, "open", None, 0)
    );
}

#[test]
fn points_belong_to_their_hex_right_up_to_its_sides() {
    for hex in Hex::ORIGIN.area(4).chain([Hex::from_cell(1023, 1023)]) {
        let [x, y] = centre(hex);
        assert_eq!(hex_at([x, y]), hex);
        for (side, direction) in Direction::ALL.into_iter().enumerate() {
            let (from, to) = (CORNERS[side], CORNERS[(side + 1) % 6]);
            for along in [0.01, 0.5, 0.99] {
                let [dx, dy] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along);
                assert_eq!(hex_at([x + dx * 0.999, y + dy * 0.999]), hex);
                assert_eq!(hex_at([x + dx * 1.001, y + dy * 1.001]), hex.step(direction));
            }
        }
    }
}

fn picture(width: usize, height: usize, terrain: &str, markers: &[Marker]) -> Pixmap {
    let size = Size::new(width, height).expect("a legal size");
    Pixmap::decode_png(&render_png(size, |_| Some(terrain), markers).expect("a picture"))
        .expect("a PNG file")
}

#[test]
fn no_background_shows_between_hexes() {
    let water = picture(6, 6, "shallows", &[]);
    for y in 120..water.height() - 120 {
        assert!(
            (120..water.width() - 120).all(|x| water.pixel(x, y).unwrap().blue() > 170),
            "a seam at y = {y}"
        );
    }
}

#[test]
fn a_long_map_is_scaled_down_to_fit() {
    for (width, height) in [(1024, 1), (1, 1024), (300, 2)] {
        let map = picture(width, height, "open", &[]);
        assert!((3000..4200).contains(&map.width().max(map.height())), "{width} x {height}");
    }
}

#[test]
fn a_map_too_large_for_sprites_is_drawn_in_flat_colour() {
    let map = picture(1024, 4, "forest", &[]);
    for x in 100..map.width() - 100 {
        let pixel = map.pixel(x, map.height() / 2).unwrap();
        assert_eq!([pixel.red(), pixel.green(), pixel.blue()], map_colour("forest"));
    }
}

#[test]
fn a_marker_takes_its_tint() {
    let reds = |tint| {
        let map = picture(1, 1, "open", &[Marker { hex: Hex::ORIGIN, sprite: "prop/start", tint }]);
        map.pixels().iter().filter(|pixel| pixel.red() > 200 && pixel.green() == 0).count()
    };
    assert!(reds([255, 0, 0]) > 100);
    assert_eq!(reds([0, 0, 255]), 0);
}

#[test]
fn an_unknown_marker_is_refused_by_name() {
    let marker = Marker { hex: Hex::ORIGIN, sprite: "prop/dragon", tint: [255; 3] };
    let error = render_png(Size::new(1, 1).unwrap(), |_| Some("open"), &[marker]).unwrap_err();
    assert!(error.to_string().contains("prop/dragon"));
}
