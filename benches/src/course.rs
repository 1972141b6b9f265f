//! A crowded stage of any length, and a run through it.
//!
//! A road runs along the middle, with terraces above and below it, so that the hero always has
//! elements awake on every side.

use arena_platformer_rules::{Element, Entrance, Game, KINDS, Level, Phase, Section, Setup, Stage};
use arena_run::{Button, Buttons, Run};
use arena_tiles::{Cell, Ramp, Rise, Size, Tile};

/// The columns of the usual course.
pub const COLUMNS: i32 = 600;
const ROWS: i32 = 55;
/// The course repeats after so many columns, which hold 70 elements.
const STRETCH: i32 = 60;
const ROAD: i32 = 30;
const TERRACES: [i32; 8] = [6, 12, 18, 24, 36, 42, 48, 54];

const ON_THE_ROAD: [&str; 14] = [
    "scenery",
    "dewdrop",
    "dewdrop",
    "seeds",
    "dewdrop",
    "heart",
    "dewdrop",
    "beetle",
    "dewdrop",
    "dewdrop",
    "heart",
    "dewdrop",
    "dewdrop",
    "checkpoint",
];
/// Seven go on each terrace, in turn.
const ON_TERRACES: [&str; 20] = [
    "beetle", "dewdrop", "toad", "blinker", "guard", "spring", "bee", "crack", "spitter", "trap",
    "archer", "crumbler", "mace", "snapper", "conveyor", "bat", "ember", "urchin", "hornet", "keg",
];

/// One section of so many columns, with the goal at its far end.
pub fn stage(columns: i32) -> Stage {
    let mut section = Section::new(Size::new(columns, ROWS).expect("a size within the limits"));
    for left in (0..columns).step_by(STRETCH as usize) {
        lay_ground(&mut section, left);
        section.elements.extend(elements(left));
    }
    section.entrances = vec![Entrance { number: 0, at: Cell::new(1, ROAD - 1) }];
    section.elements.pop();
    section.elements.push(element("goal", Cell::new(columns - 2, ROAD - 1)));
    assert_eq!(section.elements.len() as i32 * COLUMNS, 700 * columns);
    Stage::new("Course", vec![section])
}

/// A go at the course, before its first tick.
pub fn setup(columns: i32) -> Setup {
    Setup::casual(Level::new(stage(columns)).expect("a stage with no flaws"))
}

/// The hero runs, jumps and shoots from the start to the goal, and never dies.
pub fn winning_run(columns: i32) -> Run<Game> {
    let mut run = Run::<Game>::new(setup(columns));
    while run.state().phase == Phase::Playing && run.ticks() < 20 * columns as u32 {
        run.tick(buttons(Button::Right, run.ticks()));
    }
    assert_eq!(run.state().phase, Phase::Won, "the hero is at {:?}", run.state().hero.rect());
    run
}

/// What is held in one tick of a busy run.
pub fn buttons(way: Button, tick: u32) -> Buttons {
    let held = [(way, true), (Button::Jump, tick % 90 < 12), (Button::Action, tick % 40 == 20)];
    held.into_iter().filter_map(|(button, is_held)| is_held.then_some(button)).collect()
}

fn lay_ground(section: &mut Section, left: i32) {
    let mut wall = |x, y| section.ground.set(Cell::new(left + x, y), Tile::Wall);
    for row in TERRACES.into_iter().chain([ROAD]) {
        (0..STRETCH).for_each(|x| wall(x, row));
    }
    (8..10).for_each(|x| wall(x, ROAD - 1));
    for (x, rise) in [(6, Rise::Right), (10, Rise::Left)] {
        section.ramps.push(Ramp { at: Cell::new(left + x, ROAD - 1), width: 2, height: 1, rise });
    }
}

fn elements(left: i32) -> impl Iterator<Item = Element> {
    let places = TERRACES.into_iter().flat_map(|row| (0..7).map(move |n| (4 + 8 * n, row)));
    let terraces = places.zip(ON_TERRACES.into_iter().cycle());
    let road = (0..).map(|n| (14 + 3 * n, ROAD)).zip(ON_THE_ROAD);
    terraces
        .chain(road)
        .map(move |((x, floor), kind)| element(kind, Cell::new(left + x, floor - 1)))
}

fn element(kind: &str, at: Cell) -> Element {
    Element::new(KINDS.iter().find(|it| it.name == kind).expect("such a kind"), at)
}
