//! Reading and writing a stage.

use arena_documents::Source;
use arena_platformer_files::{Parcel, draft_text, parse_draft};
use arena_platformer_rules::{
    Cover, Element, Entrance, Game, HeroKind, KINDS, Scenery, Section, Setup, Stage, Theme, Tune,
    Value,
};
use arena_run::{Replay, Run};
use arena_tiles::{Cell, Direction, Ramp, Rise, Size, Tile};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use crate::{STAGE, damaged, edited, element, ground, parse, seeded};

#[test]
fn a_file_of_version_1_loads() {
    let parcel = parse(STAGE).unwrap();
    let Stage { name, portuguese, author, heroes, sections } = parcel.stage();
    assert_eq!([name, portuguese, author], ["Two Rooms", "Duas Salas", "Pip"]);
    assert_eq!(heroes, &[HeroKind::Tuft, HeroKind::Pip]);

    let first = &sections[0];
    assert_eq!(ground(first), "............/.......==.../....##....../############");
    assert_eq!(
        (first.theme, first.backdrop, first.tune),
        (Theme::Caves, Theme::Caves, Tune::Caves)
    );
    assert_eq!((first.dark, first.rain, first.exit), (false, true, Some(Direction::Right)));
    assert_eq!(first.back.values()[12..18], Scenery::VARIANTS[1..]);
    assert_eq!(first.front.get(Cell::new(2, 0)), Scenery::Plant);
    assert_eq!(first.secret.get(Cell::new(3, 0)), Cover::FalseWall);
    let ramp = |x, y, width, height, rise| Ramp { at: Cell::new(x, y), width, height, rise };
    let ramps =
        [ramp(8, 1, 3, 2, Rise::Left), ramp(2, 2, 2, 1, Rise::Right), ramp(6, 2, 1, 1, Rise::Left)];
    assert_eq!(first.ramps, ramps);
    let path = vec![Cell::new(5, 0), Cell::new(5, -1)];
    let elements = [
        element("blossom", 2, 0),
        element("dewdrop", 6, 0),
        element("dewdrop", 7, 0),
        element("dewdrop", 8, 0),
        element("lift", 3, 1).with("path", path).with("retrace", true),
        element("door", 11, 2).with("to", 12).with("lock", "red"),
    ];
    assert_eq!(first.elements, elements);

    let second = &sections[1];
    assert_eq!(ground(second), "......../#######./......../......../........");
    assert_eq!(
        (second.theme, second.backdrop, second.tune),
        (Theme::Meadow, Theme::Peaks, Tune::Boss)
    );
    assert_eq!((second.dark, second.arrival), (true, Some(12)));
    assert_eq!(second.secret.values()[..3], [Cover::Fog, Cover::FalseWall, Cover::None]);
    let entrances = [(1, 1), (12, 0)].map(|(number, x)| Entrance { number, at: Cell::new(x, 0) });
    assert_eq!(second.entrances, entrances);
    assert_eq!(second.elements[1], element("door", 4, 0).with("to", 0));
}

#[test]
fn the_way_that_it_is_saved_makes_no_difference() {
    let shouted = [("caves", "Caves"), ("\"tuft", "\"TUFT"), ("right", "Right"), ("left", "LEFT")]
        .into_iter()
        .chain([
            ("lift", "Lift"),
            ("retrace", "Retrace"),
            ("red", "RED"),
            ("false-wall", "False-Wall"),
        ])
        .fold(STAGE.to_owned(), |text, (from, to)| edited(&text, from, to));
    for text in [
        format!("\u{feff}{}", STAGE.replace('\n', "\r\n")),
        STAGE.replace('\n', "\n\n"),
        STAGE.replace('\n', "  \n"),
        shouted,
    ] {
        assert_eq!(parse(&text).unwrap(), parse(STAGE).unwrap(), "{text}");
    }
}

#[test]
fn what_is_written_is_laid_out_for_a_person() {
    let text = parse(STAGE).unwrap().to_text().unwrap();
    let first = r#"[[sections]]
theme = "caves"
rain = true
exit = "right"
grid = '''
..*...ooo...
...L...==...
0.//##\....D
############
'''
back = '''
.
#+|*~!
'''
front = '''
..*
'''
secret = '''
..##
'''
ramps = [
    { at = [8, 1], width = 3, height = 2, rise = "left" },
]

[sections.legend]
"*" = "blossom"
D = { kind = "door", lock = "red", to = 12 }
L = { kind = "lift", path = [[5, 0], [5, -1]], retrace = true }
o = "dewdrop"
"#;
    assert!(text.starts_with("format = \"arena-stage/1\"\n") && text.contains(first), "{text}");
}

#[test]
fn more_sorts_of_element_than_there_are_letters_are_listed() {
    let mut stage = parse(STAGE).unwrap().stage().clone();
    let mut section = Section::new(Size::new(200, 1).unwrap());
    section.elements.extend((0..200).map(|x| element("keg", x, 0).with("fuse", x + 1)));
    stage.sections.push(section);
    let parcel = Parcel::new(stage).unwrap();
    assert_eq!(parse(&parcel.to_text().unwrap()).unwrap(), parcel);
}

#[test]
fn a_replay_holds_its_stage() {
    let setup = Setup::casual(parse(STAGE).unwrap().level().clone());
    let text =
        Replay::of(&Run::<Game>::of_script(setup.clone(), &"30 right".parse().unwrap())).text();
    let replay = Replay::<Game>::parse(&Source::new("run.toml", text.unwrap())).unwrap();
    assert_eq!(replay.setup, setup);
    assert_eq!(replay.rerun().unwrap().ticks(), 30);
}

/// Mostly inside a section, and often the same.
fn cells() -> impl Strategy<Value = Cell> {
    (-1..9, -1..4).prop_map(|(x, y)| Cell::new(x, y))
}

fn elements() -> impl Strategy<Value = Element> {
    let value = prop_oneof![
        (-2..3).prop_map(Value::Number),
        any::<bool>().prop_map(Value::Flag),
        r#"[a-z'"\\\n\té ]{0,6}"#.prop_map(Value::Word),
        vec(cells(), 0..3).prop_map(Value::Path),
    ];
    let args = vec((select(&["to", "path", "text", "facing", "no such"][..]), value), 0..2);
    (select(KINDS), cells(), args).prop_map(|(kind, at, args)| {
        args.into_iter().fold(Element::new(kind, at), |it, (name, value)| it.with(name, value))
    })
}

fn sections() -> impl Strategy<Value = Section> {
    let tile = select(&[Tile::Empty, Tile::Wall, Tile::OneWay][..]);
    let scenery = || select(Scenery::VARIANTS);
    let tiles = vec((cells(), tile, scenery(), scenery(), select(Cover::VARIANTS)), 0..12);
    let ramp = (
        cells(),
        0..4_u8,
        select(&[1_u8, 1, 1, 2, 12][..]),
        select(&[Rise::Left, Rise::Right][..]),
    );
    let ramp = ramp.prop_map(|(at, width, height, rise)| Ramp { at, width, height, rise });
    let entrance = (0..13_u16, cells()).prop_map(|(number, at)| Entrance { number, at });
    let parts = (vec(ramp, 0..6), vec(entrance, 0..4), vec(elements(), 0..8));
    let theme = || select(Theme::VARIANTS);
    let mood = (theme(), theme(), select(Tune::VARIANTS), any::<bool>(), any::<bool>());
    let ways = (option::of(0..13_u16), option::of(select(&Direction::ALL[..])));
    (1..10, 1..5, tiles, parts, mood, ways).prop_map(|(width, height, tiles, parts, mood, ways)| {
        let mut it = Section::new(Size::new(width, height).unwrap());
        for (at, ground, back, front, secret) in tiles {
            it.ground.set(at, ground);
            it.back.set(at, back);
            it.front.set(at, front);
            it.secret.set(at, secret);
        }
        (it.ramps, it.entrances, it.elements) = parts;
        (it.theme, it.backdrop, it.tune, it.dark, it.rain) = mood;
        (it.arrival, it.exit) = ways;
        it
    })
}

fn stages() -> impl Strategy<Value = Stage> {
    let names = [r#"(?s:.){0,5}"#; 3];
    (names, vec(select(&HeroKind::ALL[..]), 0..4), vec(sections(), 0..3)).prop_map(
        |([name, portuguese, author], heroes, sections)| Stage {
            name,
            portuguese,
            author,
            heroes,
            sections,
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_draft_saved_and_loaded_is_the_same(mut stage in stages()) {
        let source = Source::new("draft.toml", draft_text(&stage).unwrap());
        // Warnings are shown of drafts too, and a flaw is found on a line of the file.
        arena_platformer_files::warnings(&stage);
        let refusal = Parcel::parse(&source).err().map(|error| error.line().is_some());
        prop_assert_eq!(refusal, stage.flaws().first().map(|_| true));
        stage.sort();
        prop_assert_eq!(parse_draft(&source).unwrap(), stage);
    }

    #[test]
    fn a_damaged_file_is_a_stage_that_can_be_saved_or_an_error(
        text in damaged(STAGE.to_owned(), r#"[\[\]{}'"=,\n\\/#0-9oé-]{0,3}|2147483647|999999"#),
    ) {
        match parse(&text) {
            Ok(parcel) => prop_assert_eq!(parse(&parcel.to_text().unwrap()).unwrap(), parcel),
            Err(error) => prop_assert!(error.to_string().starts_with("rooms.toml")),
        }
    }
}
