//! Where a jump from a cell would go, found by playing it.

use std::sync::LazyLock;

use arena_kit::{Button, Buttons, Rules};
use arena_platformer_rules::{Element, Entrance, Game, Group, Level, Section, Setup, Stage};
use arena_tiles::{Cell, Grid, Point, Px, Ramp, Size, Tile};

use crate::edit::{Area, START, Thing};

/// The cells each way from a take-off that a jump can reach, even off a spring.
const REACH: i32 = 24;
/// The longest that a jump is followed.
const MOST_TICKS: usize = 150;

/// The speed of a hero who has had a run-up.
static FULL_SPEED: LazyLock<Px> = LazyLock::new(|| {
    let mut runway = Section::new(Size::new(REACH, 2).expect("it is small"));
    (0..REACH).for_each(|x| runway.ground.set(Cell::new(x, 1), Tile::Wall));
    let setup = setup(runway, Cell::new(0, 0)).expect("it has no flaw");
    let mut game = Game::start(&setup);
    (0..90).for_each(|_| game.tick(&setup, Buttons::from_iter([Button::Right]), &mut Vec::new()));
    game.hero.body.velocity.x
});

/// The way of the hero's feet through one jump, with the button held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jump {
    /// Whether it follows a run-up.
    pub is_running: bool,
    /// A point for each tick.
    pub feet: Vec<Point>,
}

/// The cells that decide the jumps from a cell.
pub fn surroundings(cell: Cell) -> Area {
    Area::round(cell, 2 * REACH + 1)
}

/// The standing and running jumps, to the left and to the right, from the floor at or under a cell.
/// They are played on a copy of its [`surroundings`] with the ramps, platforms and zones of `near`,
/// so they cost the same in any section.
pub fn jumps(section: &Section, cell: Cell, near: impl IntoIterator<Item = Thing>) -> Vec<Jump> {
    let (size, around) = (section.size(), surroundings(cell));
    let area = Area::between(size.clamp(around.first), size.clamp(around.last));
    let start = size.clamp(cell).offset(-area.first.x, -area.first.y);
    let Some(setup) = excerpt(section, area, near).and_then(|it| setup(it, start)) else {
        return Vec::new();
    };
    let mut standing = Game::start(&setup);
    let has_landed = (0..MOST_TICKS).any(|_| {
        standing.tick(&setup, Buttons::NONE, &mut Vec::new());
        standing.hero.body.is_grounded
    });
    let ways = [(Button::Left, -1), (Button::Right, 1)].into_iter().filter(|_| has_landed);
    let mut jumps = Vec::new();
    for ((way, sign), is_running) in ways.flat_map(|way| [(way, false), (way, true)]) {
        let mut game = standing.clone();
        if is_running {
            game.hero.body.velocity.x = *FULL_SPEED * sign;
        }
        let feet = flight(game, &setup, Buttons::from_iter([way, Button::Jump])).into_iter();
        jumps.push(Jump { is_running, feet: feet.map(|it| it + area.first.corner()).collect() });
    }
    jumps
}

fn flight(mut game: Game, setup: &Setup, held: Buttons) -> Vec<Point> {
    let mut feet = vec![game.hero.rect().feet()];
    while feet.len() < MOST_TICKS && !game.is_dead() {
        game.tick(setup, held, &mut Vec::new());
        feet.push(game.hero.rect().feet());
        if game.hero.body.is_grounded {
            break;
        }
    }
    feet
}

fn excerpt(
    section: &Section,
    area: Area,
    near: impl IntoIterator<Item = Thing>,
) -> Option<Section> {
    let (size, Cell { x, y }) = (Size::new(area.columns(), area.rows())?, area.first);
    let ground = Grid::from_fn(size, |cell| section.ground.get(cell.offset(x, y)));
    let mut excerpt = Section { ground, ..Section::new(size) };
    for thing in near.into_iter().filter(|it| area.contains(it.cell(section))) {
        let at = thing.cell(section).offset(-x, -y);
        let carries = |it: &&Element| matches!(it.kind.group, Group::Platform | Group::Zone);
        let element = thing.element(section).filter(carries);
        excerpt.elements.extend(element.map(|it| Element { at, ..it.clone() }));
        if let Thing::Ramp(index) = thing {
            excerpt.ramps.push(Ramp { at, ..section.ramps[index] });
        }
    }
    Some(excerpt)
}

fn setup(mut section: Section, at: Cell) -> Option<Setup> {
    section.entrances.push(Entrance { number: START, at });
    Level::new(Stage::new("", vec![section])).ok().map(Setup::casual)
}
