//! Pictures of whole stages.

use arena_platformer_art::{Canvas, Picture, Viewer, area, draw_section, render_png, thumbnail};
use arena_platformer_rules::{Element, Entrance, Kind, Section, Stage, Theme};
use arena_tiles::Cell;
use egui::{Color32, Pos2, Rect, Vec2};
use resvg::tiny_skia::Pixmap;

use crate::{Record, SAMPLER, drawn, tiled};

fn rendered(sections: Vec<Section>) -> Pixmap {
    Pixmap::decode_png(&render_png(&Stage::new("Test", sections)).unwrap()).unwrap()
}

#[test]
fn sections_are_stacked_under_their_rulers() {
    let picture = rendered(vec![drawn(&SAMPLER), tiled(&["#"], 4, 3)]);
    assert_eq!([picture.width(), picture.height()], [(2 + 23) * 32, (2 + 11 + 2 + 3) * 32]);
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
    let [soil, beyond] = [4, 9].map(|x| picture.pixel(x * 32, 17 * 32).unwrap());
    assert!(soil.red() > soil.blue() && beyond.red() < beyond.blue());
}

#[test]
fn elements_paths_and_entrances_show() {
    let mut section = tiled(&["."], 8, 4);
    let lift = Element::new(Kind::named("lift").unwrap(), Cell::new(1, 1));
    let mut pictures = vec![rendered(vec![section.clone()])];
    for elements in [vec![lift.clone()], vec![lift.with("path", vec![Cell::new(4, 1)])]] {
        section.elements = elements;
        pictures.push(rendered(vec![section.clone()]));
    }
    for number in [7, 8] {
        section.entrances = vec![Entrance { number, at: Cell::new(6, 3) }];
        pictures.push(rendered(vec![section.clone()]));
    }
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_huge_stage_makes_a_picture_of_bounded_size() {
    let long = rendered(vec![tiled(&[".", "#"], 65_535, 14)]);
    assert_eq!(long.width(), 8192);
    let tall = rendered(vec![tiled(&["#"], 1, 65_535)]);
    assert_eq!(tall.height(), 8192);
    assert_eq!(rendered(Vec::new()).width(), 64);
}

#[test]
fn a_thumbnail_is_of_the_start_and_has_the_size_asked_for() {
    let mut caves = Section { theme: Theme::Caves, backdrop: Theme::Caves, ..drawn(&SAMPLER) };
    caves.entrances.push(Entrance { number: 0, at: Cell::new(22, 4) });
    let stage = Stage::new("Test", vec![tiled(&["."], 1, 1), caves.clone()]);
    assert!(thumbnail(&stage, [240, 135]) == thumbnail(&Stage::new("", vec![caves]), [240, 135]));
    for sections in [Vec::new(), vec![tiled(&["."], 1, 1)], stage.sections] {
        let image = thumbnail(&Stage::new("Test", sections), [213, 120]);
        assert_eq!(image.resolution(), [213, 120]);
        assert!(image.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}

#[test]
fn a_picture_takes_no_more_once_it_is_covered_many_times_over() {
    let view = Rect::from_min_size(Pos2::ZERO, Vec2::splat(300.0));
    let top_coat = |coats| {
        let mut picture = Picture::new(view, 1.0).unwrap();
        (0..coats).for_each(|_| picture.fill(view, Color32::RED));
        picture.fill(view, Color32::BLUE);
        picture.to_image().pixels()[0]
    };
    assert_eq!([10, 10_000].map(top_coat), [Color32::BLUE, Color32::RED]);
}

fn at_rest(elements: &[Element], viewer: Viewer) -> Vec<&'static str> {
    let section = tiled(&["."], 20, 12);
    Record::of(|it| draw_section(&section, elements, area(section.size().rect()), viewer, it))
        .names()
}

fn element(kind: &str) -> Element {
    Element::new(Kind::named(kind).unwrap(), Cell::new(0, 0))
}

#[test]
fn water_is_in_front_of_a_key_and_only_a_maker_sees_a_trigger() {
    let names = at_rest(&["water", "key"].map(element), Viewer::Player);
    assert!(names[0].contains("key") && names[1].contains("water"), "{names:?}");
    let seen = [Viewer::Player, Viewer::Maker].map(|it| at_rest(&[element("trigger")], it).len());
    assert!(seen[0] == 0 && seen[1] > 0);
}

#[test]
fn of_a_pile_of_vast_pools_only_a_few_are_drawn() {
    let pool = element("water").with("width", 20).with("height", 12);
    let [few, many] =
        [10, 200].map(|count| at_rest(&vec![pool.clone(); count], Viewer::Maker).len());
    assert!(few > 0 && few == many);
}
