//! Single edits, and the jumps that are shown.

use arena_platformer_editor::edit::{self, Area, Clip, Paint, Rubbing, Thing};
use arena_platformer_editor::jumps::jumps;
use arena_platformer_rules::{Cover, Kind, Scenery};
use arena_tiles::{CELL, Direction, Tile};

use crate::{STANDING, cell, destination, element, field, field_with};

#[test]
fn a_line_has_both_its_ends_and_no_gaps() {
    for to in [cell(0, 0), cell(7, 2), cell(-3, 9), cell(-6, -6), cell(1, -8)] {
        let line = Vec::from_iter(edit::line(cell(0, 0), to));
        assert_eq!([line[0], line[line.len() - 1]], [cell(0, 0), to]);
        assert!(
            line.windows(2).all(|it| (it[0].x - it[1].x).abs().max((it[0].y - it[1].y).abs()) == 1)
        );
    }
}

#[test]
fn scenery_that_is_poured_into_a_room_stays_in_it() {
    let mut section = field().sections.remove(0);
    (0..=STANDING).for_each(|y| section.ground.set(cell(3, y), Tile::Wall));
    assert_eq!(edit::flood(&section, Paint::Back(Scenery::Masonry), cell(0, 0)).len(), 3 * 11);
}

#[test]
fn the_eraser_spares_the_start_and_takes_a_wall_before_the_pool_round_it() {
    let pool = element("water", 4, 9).with("width", 3).with("height", 3);
    let section = &field_with([pool]).sections[0];
    let rub = |cell| edit::rubbed_out(section, cell, Thing::at(section, cell, Thing::all(section)));
    assert_eq!(rub(cell(1, STANDING)), None);
    assert_eq!(rub(cell(5, 11)), Some(Rubbing::Tile(Paint::Ground(Tile::Wall))));
    assert_eq!(rub(cell(5, 10)), Some(Rubbing::Thing(Thing::Element(0))));
}

#[test]
fn a_false_wall_and_a_real_one_take_each_other_s_place() {
    let (mut section, at) = (field().sections.remove(0), cell(5, 12));
    Paint::Secret(Cover::FalseWall).lay(&mut section, at);
    assert_eq!((section.ground.get(at), section.secret.get(at)), (Tile::Empty, Cover::FalseWall));
    Paint::Ground(Tile::Wall).lay(&mut section, at);
    assert_eq!(section, field().sections[0]);
}

#[test]
fn only_arguments_that_grow_the_box_are_sizes() {
    let names =
        |kind| edit::size_arguments(Kind::named(kind).unwrap()).map(|it| it.map(|it| it.name));
    assert_eq!(names("water"), [Some("width"), Some("height")]);
    assert_eq!(names("gate"), [None, Some("height")]);
    assert_eq!([names("spring"), names("ember"), names("mace")], [[None; 2]; 3]);
}

#[test]
fn a_pair_of_doors_stays_a_pair_when_it_is_moved_or_pasted() {
    let mut stage = field_with([element("door", 4, STANDING)]);
    edit::link_both_ways(&mut stage, (0, 0), "to", (0, cell(6, STANDING)));
    Thing::Element(1).move_to(&mut stage.sections[0], cell(7, 5));
    let clip = Clip::of_area(&stage.sections[0], Area::between(cell(0, 0), cell(8, 13))).unwrap();
    clip.paste(&mut stage, 0, cell(10, 0));
    let ends = stage.elements().map(|door| (door.at.x, destination(&stage, door).1.x));
    assert_eq!(Vec::from_iter(ends), [(4, 7), (7, 4), (14, 17), (17, 14)]);
    assert_eq!(stage.flaws(), []);
}

#[test]
fn a_door_that_is_led_elsewhere_leaves_no_entrance_behind() {
    let mut stage = field_with([element("door", 4, STANDING)]);
    for x in [8, 12] {
        edit::link(&mut stage, (0, 0), "to", (0, cell(x, STANDING)));
    }
    assert_eq!(Vec::from_iter(stage.entrances().map(|it| it.1.at.x)), [1, 12]);
}

#[test]
fn a_lift_joins_the_channel_that_a_button_already_shares() {
    let mut stage = field_with(["button", "gate", "lift"].map(|kind| element(kind, 4, 4)));
    edit::join(&mut stage, [(0, 2), (0, 0)]);
    assert!(stage.elements().all(|it| it.channel() == Some(1)));
}

#[test]
fn a_longer_section_keeps_its_floor_and_a_shorter_one_its_start() {
    let mut stage = field_with([element("beetle", 2, STANDING), element("goal", 20, STANDING)]);
    assert_eq!(edit::resize(&mut stage, 0, Direction::Left, 3), Some(cell(3, 0)));
    let column = [STANDING, STANDING + 1].map(|y| stage.sections[0].ground.get(cell(0, y)));
    assert_eq!(column, [Tile::Empty, Tile::Wall]);
    edit::resize(&mut stage, 0, Direction::Left, -10).unwrap();
    assert_eq!(stage.sections[0].elements, [element("goal", 13, STANDING)]);
    assert_eq!(stage.sections[0].entrances[0].at, cell(0, STANDING));
    for cells in [-14, 65_535] {
        assert_eq!(edit::resize(&mut stage, 0, Direction::Down, cells), None);
    }
}

#[test]
fn the_jumps_are_those_of_the_rules_and_stop_at_what_is_in_the_way() {
    let mut section = field().sections.remove(0);
    let (from, floor) = (cell(12, STANDING).rect().feet(), (STANDING + 1) * CELL);
    let measure = |section: &_| {
        let found = jumps(section, cell(12, 2), Thing::all(section)).into_iter();
        Vec::from_iter(found.map(|jump| {
            assert_eq!(jump.feet[0], from, "it starts on the floor under the cell");
            let top = jump.feet.iter().map(|it| it.y).min().unwrap();
            [jump.feet.last().unwrap().x - from.x, floor - top]
        }))
    };
    let [_, left, standing, running] = measure(&section)[..] else { panic!("there are four") };
    assert!(standing[1] * 10 >= 32 * CELL && standing[0] < running[0], "{standing:?}");
    assert!(running[1] * 10 >= 45 * CELL && running[0] >= 6 * CELL, "{running:?}");
    assert!((left[0] + running[0]).abs() <= 1);

    (0..=STANDING).for_each(|y| section.ground.set(cell(14, y), Tile::Wall));
    assert_eq!(measure(&section)[3][0], CELL + 8);
    (0..14).for_each(|y| section.ground.set(cell(12, y), Tile::Empty));
    assert_eq!(jumps(&section, cell(12, 2), []), []);
}
