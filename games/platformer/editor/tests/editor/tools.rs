//! The tools and forms, by clicks and keys.

use arena_platformer_editor::{Editor, edit};
use arena_platformer_rules::{Cover, HeroKind, KINDS, Scenery, Section, Theme, Tune};
use arena_screen::Language;
use arena_tiles::{Direction, Grid, Ramp, Rise, Size, Tile};
use egui::{Event, Key, Shape, vec2};

use crate::maker::Maker;
use crate::{STANDING, cell, destination, element, field, field_with};

fn count<T: Copy + Default + PartialEq>(grid: &Grid<T>, wanted: T) -> usize {
    grid.values().iter().filter(|it| **it == wanted).count()
}

#[test]
fn every_layer_is_painted_picked_and_erased_from_the_top() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    maker.press("Ledge");
    maker.stroke(&[(3, 5), (9, 5)]);
    maker.press_all(&["False wall", "Rectangle"]);
    maker.stroke(&[(3, 4), (4, 6)]);
    maker.press_all(&["Scenery", "Masonry", "Fill"]);
    maker.click(12, 2);
    maker.press_all(&["Torch", "Brush"]);
    maker.choose("In front");
    maker.click(3, 5);
    let Section { ground, back, front, secret, .. } = maker.section();
    assert_eq!([count(ground, Tile::OneWay), count(secret, Cover::FalseWall)], [7, 6]);
    assert_eq!([count(back, Scenery::Masonry), count(front, Scenery::Torch)], [24 * 11, 1]);

    maker.key(Key::I);
    maker.click(8, 5);
    maker.click(8, 2);
    assert_eq!(maker.section().ground.get(cell(8, 2)), Tile::OneWay);
    maker.key(Key::E);
    let mut tops = Vec::new();
    for _ in 0..4 {
        maker.click(3, 5);
        tops.push(edit::Paint::topmost(maker.section(), cell(3, 5)));
    }
    use edit::Paint::{Back, Front, Ground};
    let left = [Front(Scenery::Torch), Ground(Tile::OneWay), Back(Scenery::Masonry)].map(Some);
    assert_eq!(tops, [&left[..], &[None]].concat());
}

#[test]
fn ramps_pools_and_the_section_are_dragged_to_size() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    maker.press("Ramp up");
    maker.stroke(&[(3, 10), (6, 9)]);
    assert_eq!(
        maker.section().ramps,
        [Ramp { at: cell(3, 9), width: 4, height: 2, rise: Rise::Right }]
    );
    maker.press_all(&["Water, wind and ice", "Water"]);
    maker.stroke(&[(10, 9), (8, 8)]);
    let corner = |maker: &Maker, x, y| maker.point(x, y).lerp(maker.point(x + 1, y + 1), 0.5);
    let way = [corner(&maker, 10, 9), corner(&maker, 12, 10)];
    maker.pull(&way);
    assert_eq!(maker.the("water"), &element("water", 8, 8).with("width", 5).with("height", 3));

    let (knob, side) =
        (corner(&maker, -1, 6) - vec2(16.0, 0.0), maker.point(1, 0) - maker.point(0, 0));
    let before = maker.point(8, 8);
    maker.pull(&[knob, knob + side * 2.0]);
    assert_eq!(maker.section().size(), Size::new(22, 14).unwrap());
    assert_eq!(maker.the("water").at, cell(6, 8));
    assert!(maker.point(6, 8).distance(before) < 0.5, "what stays keeps still");
}

#[test]
fn a_part_is_moved_cut_and_pasted_into_another_section() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    maker.stroke(&[(4, 6), (6, 6)]);
    maker.press_all(&["Pickups", "Dewdrop"]);
    maker.stroke(&[(4, 5), (6, 5)]);
    assert!(maker.withholds("Paste"));
    maker.key(Key::V);
    maker.stroke(&[(3, 4), (7, 7)]);
    maker.stroke(&[(5, 6), (8, 4)]);
    let drops = |section: &Section| Vec::from_iter(section.elements.iter().map(|it| it.at));
    assert_eq!(drops(maker.section()), [7, 8, 9].map(|x| cell(x, 3)));

    maker.0.0.event(Event::Cut);
    maker.press("Add a section");
    assert_eq!(maker.stage().sections[0], field().sections[0]);
    maker.chord(Key::V);
    maker.click(10, 5);
    assert_eq!(drops(maker.section()), [11, 12, 13].map(|x| cell(x, 6)));
    assert_eq!(maker.section().ground.get(cell(13, 7)), Tile::Wall);
}

#[test]
fn a_problem_leads_to_its_place_and_a_flaw_stops_play_until_it_is_mended() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field_with([element("goal", 20, STANDING)]), home.path());
    maker.press_all(&["Ways and switches", "Door"]);
    maker.click(5, STANDING);
    maker.press("Add a section");
    maker.click(8, 12);
    assert_eq!(destination(maker.stage(), &maker.section().elements[0]), (0, cell(5, STANDING)));
    maker.press_all(&["Section", "Remove this section"]);
    assert!(maker.withholds("Play") && maker.withholds("Solve") && maker.withholds("Save"));
    maker.press_all(&[
        "Add a section",
        "2 problems",
        "Door: it leads nowhere. Choose a place for it.",
    ]);
    assert_eq!(maker.editor().section(), 0);
    maker.press_all(&["Red", "Choose the place", "Section 2"]);
    maker.click(2, 12);
    maker.press("1 problem");
    assert!(maker.offers("Play") && maker.shows("the stage has no red key"));
}

#[test]
fn a_switch_is_connected_by_pointing() {
    let home = tempfile::tempdir().unwrap();
    let things = [("button", 3), ("gate", 8), ("button", 5), ("gate", 12)];
    let mut maker = Maker::of(field_with(things.map(|(kind, x)| element(kind, x, 8))), home.path());
    maker.key(Key::V);
    maker.click(5, 8);
    maker.press("Connect to…");
    maker.click(10, 8);
    assert!(maker.shows("That cannot be connected"));
    maker.click(12, 9);
    let channels = maker.stage().elements().map(|it| it.channel().unwrap());
    assert_eq!(Vec::from_iter(channels), [1, 1, 2, 2]);
}

#[test]
fn the_forms_set_the_stage_and_its_sections() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    maker.press_all(&["Add a section", "Section", "Move it earlier", "Exit at the top"]);
    maker.press_all(&["Ground: Caves", "Distance: Peaks", "Dark", "Rain", "Height, at the top +"]);
    maker.pick("Music", "Boss");
    maker.press_all(&["Details", "Pip", "Tuft", "Pip"]);
    maker.fill("Author", "Ana");
    let Section { theme, backdrop, tune, dark, rain, exit, .. } = maker.stage().sections[0];
    assert_eq!((theme, backdrop, tune), (Theme::Caves, Theme::Peaks, Tune::Boss));
    assert_eq!((dark, rain, exit), (true, true, Some(Direction::Up)));
    assert_eq!(maker.stage().sections[0].size().height(), 17);
    assert_eq!(maker.stage().sections[1], field().sections[0]);
    assert_eq!(
        (&*maker.stage().author, &*maker.stage().heroes),
        ("Ana", &[HeroKind::Burr, HeroKind::Pip][..])
    );
}

#[test]
fn every_kind_is_put_down_from_the_palette_with_a_form_that_fits() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::start(Language::Portuguese, Editor::copy_of(field()), home.path());
    let mut shelf = None;
    for kind in KINDS {
        if shelf.replace(kind.group) != Some(kind.group) {
            let name =
                maker.cx().text.get(&format!("windfall-edit-shelf.{}", <&str>::from(kind.group)));
            maker.press(&name);
        }
        let name = maker.cx().text.get(&format!("windfall-edit-kind-{}", kind.name));
        maker.press(&name);
        maker.click(5, 8);
        assert!(maker.section().elements.iter().map(|it| it.kind).eq([*kind]), "{kind:?}");
        assert!(maker.buttons_fit() && maker.stage().flaws().is_empty(), "{kind:?}");
        maker.key(Key::Delete);
    }
}

#[test]
fn unfinished_work_comes_back_after_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let mut maker =
        Maker::of(field_with([element("door", 5, STANDING).with("to", 9)]), home.path());
    maker.stroke(&[(3, 3), (8, 6)]);
    let drawn = maker.stage().clone();
    drop(maker);
    let mut maker = Maker::start(Language::English, Editor::default(), home.path());
    maker.press("Recover");
    assert_eq!(maker.stage(), &drawn);
}

#[test]
fn a_frame_draws_no_more_of_a_large_section_than_of_a_small_one() {
    let home = tempfile::tempdir().unwrap();
    let corners = |maker: &Maker| -> usize {
        let shapes = maker.0.0.output().shapes.iter();
        shapes
            .map(|it| if let Shape::Mesh(mesh) = &it.shape { mesh.vertices.len() } else { 4 })
            .sum()
    };
    let [small, large] = [[60, 40], [600, 120]].map(|[width, height]| {
        let mut stage = field();
        edit::resize(&mut stage, 0, Direction::Right, width - 24).unwrap();
        edit::resize(&mut stage, 0, Direction::Down, height - 14).unwrap();
        stage.sections[0].elements.extend((0..width).map(|x| element("dewdrop", x, 8)));
        let mut maker = Maker::of(stage, home.path());
        let near = corners(&maker);
        maker.press("See the whole section");
        [near, corners(&maker)]
    });
    assert!(large[0] <= small[0] * 11 / 10 && large[1] < large[0], "{small:?} {large:?}");
}

#[test]
fn one_stroke_of_the_eraser_takes_a_thing_from_each_cell_and_leaves_the_rest() {
    let home = tempfile::tempdir().unwrap();
    let drops = |columns: &[i32]| Vec::from_iter(columns.iter().map(|&x| element("dewdrop", x, 5)));
    let mut stage = field_with(drops(&[6, 2, 4, 12, 5]));
    stage.sections[0].elements.push(element("water", 7, 5).with("width", 3));
    stage.sections[0].back.set(cell(8, 5), Scenery::Masonry);
    let mut maker = Maker::of(stage, home.path());
    maker.key(Key::E);
    maker.stroke(&[(3, 5), (10, 5)]);
    assert_eq!(maker.section(), &field_with(drops(&[2, 12])).sections[0]);
}

#[test]
fn undo_and_redo_show_the_section_that_they_change() {
    let home = tempfile::tempdir().unwrap();
    let mut maker = Maker::of(field(), home.path());
    maker.click(5, 5);
    maker.press("Add a section");
    maker.click(6, 6);
    let shown = [Key::Z, Key::Z, Key::Z, Key::Y, Key::Y, Key::Y].map(|key| {
        maker.chord(key);
        maker.editor().section()
    });
    assert_eq!(shown, [1, 0, 0, 0, 0, 1]);
}
