//! Importing stages of Super Bombinhas.

use arena_documents::Error;
use arena_platformer_files::{Import, Note, is_marker};
use arena_platformer_rules::{Cover, Element, Entrance, HeroKind, Scenery, Theme};
use arena_tiles::{Cell, Direction, Ramp, Rise};
use proptest::prelude::*;

use crate::{damaged, edited, element, ground, import_files, parse, seeded};

const FIRST: &str = "6,4,1,2,s2,.#5,1!#_1;@08:2,.,6;h00;h99@93,3;_1;f63@11:6;\
    !0;b44;b07;p40*2;@13:9!:3(1):15:1,1:5,0;w01*3;b11;w01p40;@66:1,2;b11*6#l21:2,1;r'12:5,2#6\n";
const SECOND: &str = "3,2,4,1,s1,$#1#!7;!2!;@16;w01*3#";

fn import(text: &str) -> Result<Import, Error> {
    import_files(&[("3-1", text)], 1)
}

/// What one element becomes, in cell 1,1 of a room with a wall to its right and a floor below.
fn translated(marker: &str) -> Element {
    let Import { parcel, .. } =
        import(&format!("3,4,4,1,s1#1#!0;!3;_2;@{marker};w01;_3;w01*3#")).unwrap();
    let [element] = parcel.stage().sections[0].elements.as_slice() else { panic!("{marker}") };
    element.clone()
}

#[test]
fn sections_are_joined_in_the_order_of_their_names_with_all_in_place() {
    let Import { parcel, notes } = import_files(&[("3-2", SECOND), ("3-10", FIRST)], 2).unwrap();
    let (stage, cell) = (parcel.stage(), Cell::new);
    assert_eq!((stage.name.as_str(), notes), ("3-10", vec![]));
    assert_eq!(stage.heroes, [HeroKind::Tuft, HeroKind::Burr]);

    let [first, second] = stage.sections.as_slice() else { panic!("there are two files") };
    assert_eq!(ground(first), "....../...==./###.=./......");
    assert_eq!((first.theme, first.exit, first.dark), (Theme::Caves, Some(Direction::Right), true));
    assert_eq!(first.back.values()[18..], [Scenery::Earth; 6]);
    assert_eq!(first.back.values()[7..9], [Scenery::Masonry, Scenery::None]);
    assert_eq!(first.front.get(cell(5, 0)), Scenery::Plant);
    assert_eq!(first.secret.values()[2..4], [Cover::FalseWall, Cover::Fog]);
    let ramps = [
        Ramp { at: cell(2, 1), width: 2, height: 1, rise: Rise::Right },
        Ramp { at: cell(5, 2), width: 1, height: 2, rise: Rise::Left },
    ];
    assert_eq!(first.ramps, ramps);
    assert_eq!(first.entrances, [Entrance { number: 0, at: cell(0, 1) }]);
    let lift = element("lift", 5, 1).with("path", vec![cell(-4, 0), cell(0, -1)]).with("width", 1);
    let elements = [
        element("sinker", 3, 0),
        element("key", 5, 0),
        element("door", 1, 1).with("to", 2).with("lock", "gold"),
        lift.with("speed", 3).with("pause", 15).with("retrace", true).with("channel", 1),
        element("button", 5, 2).with("channel", 1).with("turns", "toggle"),
    ];
    assert_eq!(first.elements, elements);
    assert_eq!((second.exit, second.rain, second.way_in()), (None, true, 2));
}

#[test]
fn each_element_gets_its_behaviour_and_arguments() {
    let it = |kind| element(kind, 1, 1);
    for (marker, expected) in [
        ("1", it("dewdrop")),
        ("01:3", it("dewdrop").with("size", "large")),
        ("3:!", it("beetle").with("bold", true)),
        ("4:38,$,$", it("sprout").with("lives", 5)),
        ("4:,,3", it("sprout")),
        ("5:3,2", it("thorns").with("facing", "left")),
        ("8:3,,2", element("door", 1, 2).with("to", 3)),
        ("9:3", it("checkpoint").with("entrance", 3)),
        ("10", it("seeds").with("count", 1)),
        ("13:1:2:2,1", it("lift").with("width", 3).with("path", vec![Cell::new(1, 0)])),
        ("13:6:99", it("lift").with("width", 7).with("speed", 16)),
        ("17:2,!,40", it("trap").with("facing", "down").with("out", true).with("delay", 40)),
        ("19", it("fizzpod").with("seconds", 10)),
        ("19:3", it("fizzpod").with("seconds", 2)),
        ("21", it("blinker").with("late", true)),
        ("21:$", it("blinker")),
        ("25:3,$", it("whirl").with("to", 3)),
        ("30:$", it("hornet").with("eight", true)),
        ("36:4,.", it("branch").with("width", 4)),
        ("38", it("heart").with("for", "burr")),
        ("38:0", it("heart")),
        ("39:5", it("bee").with("range", 5).with("tough", true)),
        ("41:2,3", it("water").with("width", 2).with("height", 3)),
        ("52:,$", it("stalactite").with("from-above", true)),
        ("61:$,2", it("spitter").with("facing", "right").with("period", 75).with("tough", true)),
        ("61", it("spitter").with("period", 210).with("tough", true)),
        ("79:6", it("warden").with("range", 6).with("facing", "right")),
        ("92:2,$", it("toad").with("hops", 2).with("facing", "right")),
        ("93:3,4", it("sinker").with("pace", "fast").with("width", 4)),
        ("98", it("spring").with("facing", "left")),
        ("109:65", it("keg").with("radius", 65)),
        ("112:46", it("drip").with("period", 46)),
        ("115", it("archer").with("period", 60)),
        ("123:1", it("gate").with("height", 2).with("channel", 0).with("open", true)),
        ("2:3", element("scenery", 1, 2).with("look", "flowers")),
        ("6", it("marker").with("was", "Ekips")),
        ("127:1,$", it("marker").with("was", "SpecGate: 1,$")),
        ("13:1:2:5000,1", it("marker").with("was", "Elevator: 1:2:5000,1")),
        ("500", it("marker").with("was", "element 500")),
    ] {
        assert_eq!(translated(marker), expected, "{marker}");
    }
}

#[test]
fn every_common_type_has_a_behaviour() {
    let common = [
        1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 13, 15, 16, 17, 19, 20, 21, 24, 25, 30, 36, 38, 39, 52, 61,
        66, 75, 79, 91, 92, 93, 95, 96, 97, 99, 102, 107, 109, 114, 115, 119,
    ];
    let mapped = Vec::from_iter((1..=127).filter(|it| !is_marker(&translated(&it.to_string()))));
    assert!(common.iter().all(|number| mapped.contains(number)), "{mapped:?}");
    assert_eq!(mapped.len(), 55);
}

#[test]
fn locks_and_buttons_stay_paired_across_sections() {
    let rooms =
        ["9,1,1,1,s1#1#!0;@11;@11:6;@66:1,4;@123:1#", "9,1,4,1,s1#1#!1;@8:0,.,6;@123:1;@66:1,4#"];
    let Import { parcel, .. } = import_files(&[("1-1", rooms[0]), ("1-2", rooms[1])], 2).unwrap();
    let [first, second] = [0, 1].map(|index| &parcel.stage().sections[index].elements);
    assert_eq!([first[1].args.text("colour"), second[0].args.text("lock")], ["red"; 2]);
    let channels =
        [&first[2], &first[3], &second[1], &second[2]].map(|it| it.args.get("channel").cloned());
    assert_eq!(channels, [1, 1, 2, 2].map(|channel| Some(channel.into())));
}

#[test]
fn a_stack_of_pictures_is_a_tree() {
    let Import { parcel, .. } = import("2,4,4,1,s1#1#@2:6;_1;@2:3;_1;@2:5;!0;w01*2#").unwrap();
    let section = &parcel.stage().sections[0];
    let looks = Vec::from_iter(section.elements.iter().filter_map(|it| it.actor().look()));
    assert_eq!(looks, ["tree", "knot", "knot"]);
    let trunk = [0, 1, 2, 3].map(|y| section.back.get(Cell::new(0, y)) == Scenery::Post);
    assert_eq!(trunk, [false, true, true, false]);
}

#[test]
fn a_stack_of_pictures_under_a_roof_is_a_pillar() {
    let Import { parcel, .. } = import("2,4,4,1,s1#1#w01*2;@2:6;_1;@2:5;!0;w01*2#").unwrap();
    let section = &parcel.stage().sections[0];
    let looks = Vec::from_iter(section.elements.iter().filter_map(|it| it.actor().look()));
    assert_eq!(looks, ["knot", "knot"]);
    assert!([1, 2].iter().all(|y| section.back.get(Cell::new(0, *y)) == Scenery::Post));
}

#[test]
fn a_section_that_is_imported_alone_keeps_its_counts_and_plays() {
    let Import { parcel, notes } = import("6,2,4,1,s1#1#!4!;@25:4;@8:9;@6;@6;@14;w01*6#").unwrap();
    let section = &parcel.stage().sections[0];
    assert_eq!(section.entrances, [Entrance { number: 0, at: Cell::new(0, 0) }]);
    assert_eq!(Vec::from_iter(section.elements.iter().flat_map(Element::links)), [0, 0]);
    let lost = Note::LinkLost { section: 0, at: Cell::new(2, 1), kind: "door", entrance: 9 };
    let markers = Note::Markers(vec![("Ekips".into(), 2), ("Sprinny".into(), 1)]);
    assert_eq!(notes, [Note::Renumbered(4), lost, markers]);
}

#[test]
fn the_way_that_it_is_saved_makes_no_difference() {
    let wrapped = format!("\u{feff}\r\n{}", FIRST.replace('#', "#\r\n").to_uppercase());
    assert_eq!(import(&wrapped).unwrap(), import(FIRST).unwrap());
}

#[test]
fn what_cannot_be_imported_is_refused_with_its_file_and_the_cause() {
    for (from, to, expected) in [
        ("3,2,", "60000,60000,", "it is 60000 x 60000"),
        ("3,2,", "3,99999999999,", "the height, `99999999999`, is not a number in range"),
        (",4,1,s1,$", ",4", "the header must give"),
        (",4,1", ",7,1", "the exit is 7"),
        ("w01*3#", "w01", "cut short"),
        ("w01*3", "w01*4", "cell 0,1: `w01*4` goes past the last cell"),
        ("w01*3", "w01*18446744073709551615", "goes past the last cell"),
        ("w01*3", "x01", "cell 0,1: `x01` is not a skip"),
        ("@16", "@", "cell 2,0: `@` is not a skip"),
        ("*3#", "*3#l01:1,1", "`l01:1,1` is not a ramp"),
        ("*3#", "*3#l11:9,9", "section 1, cell 9,9: this ramp is outside"),
        ("!7", "!0", "an earlier file has entrance 0 too"),
        ("3,2,", "<map>", "this is not a section of Super Bombinhas"),
    ] {
        let files = [("3-1", FIRST), ("3-2", &edited(SECOND, from, to))];
        let message = import_files(&files, 2).unwrap_err().to_string();
        assert!(message.contains("3-2: ") && message.contains(expected), "{message}");
    }
    let as_ours = parse(FIRST).unwrap_err().to_string();
    assert!(as_ours.contains("Super Bombinhas; convert it with `arena import"), "{as_ours}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_gives_a_stage_that_loads_or_an_error(
        text in damaged(FIRST.to_owned(), r"[#;:,@!_*()wl0-9é-]{0,3}|-?2147483647|-2147483648|60000"),
    ) {
        match import(&text) {
            Ok(Import { parcel, .. }) => prop_assert!(parse(&parcel.to_text().unwrap()).unwrap() == parcel),
            Err(error) => prop_assert!(error.to_string().contains("3-1")),
        }
    }
}
