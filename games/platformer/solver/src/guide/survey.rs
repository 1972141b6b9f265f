//! What each cell of a section offers a hero, at a glance.

use std::collections::BTreeMap;

use arena_platformer_rules::{Element, Group, HeroKind, Level, Touch, Value};
use arena_tiles::{CELL, Cell, Direction, Firmness, Point, Ramp, Rect, Rise, Size, Tile};

/// The rows above a section in which a hero may still be flying.
const SKY: i32 = 3;
/// What rising by a cell takes out of a leap.
pub const RISE: u16 = 20;
/// In ticks, what it is worth to keep away from spikes, and from a block that must first be rammed,
/// or blown up, or have been broken from its other side.
const SPIKES: u16 = 60;
const RAMMING: u16 = 24;
const BLASTING: u16 = 120;
const SEALED: u16 = 900;
/// The cells that the elements of a section may cover between them: so many times its own, and
/// so many more. The rest are not surveyed, which only makes the guide guess worse.
const LAYERS: usize = 4;
const SPARE_CELLS: usize = 250_000;

/// A bit for each channel.
pub type Channels = u128;

/// How far the heroes of a stage get between footholds. It errs on the generous side.
#[derive(Clone, Copy)]
pub struct Agility {
    /// The leap that a floor gives.
    pub leap: u16,
    /// What going a cell sideways takes out of it.
    pub stride: u16,
    /// What is left of it after falling by a cell.
    pub drift: u16,
}

impl Agility {
    pub fn of(heroes: &[HeroKind]) -> Self {
        if heroes.contains(&HeroKind::Tuft) {
            return Self { leap: 7 * RISE - 1, stride: 5, drift: 17 };
        }
        let stride = if heroes.contains(&HeroKind::Burr) { 8 } else { 10 };
        Self { leap: 5 * RISE - 1, stride, drift: stride }
    }
}

/// One cell.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub is_solid: bool,
    /// Whether a gate or a crack stands in it.
    pub is_obstructed: bool,
    /// A bit for each [`Direction`] in which a ramp shuts it.
    shut: u8,
    /// The ticks that coming into it is reckoned to cost beyond the walk, going each way.
    pub tolls: [u16; 4],
    /// The leap that can be had from it.
    pub leap: u16,
}

impl Patch {
    pub fn is_open(self, way: Direction) -> bool {
        !self.is_solid && self.shut >> way as u8 & 1 == 0
    }
}

/// A value for each cell of a section and of the sky above it.
pub struct Sheet<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy + Default> Sheet<T> {
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![T::default(); size.area() + (SKY * size.width()) as usize] }
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    pub fn change(&mut self, cell: Cell, change: impl FnOnce(&mut T)) {
        if let Some(index) = self.index(cell) {
            change(&mut self.values[index]);
        }
    }

    /// Its cell that is nearest to any cell.
    pub fn clamp(&self, cell: Cell) -> Cell {
        Cell { y: cell.y.clamp(-SKY, self.size.height() - 1), ..self.size.clamp(cell) }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (self.clamp(cell) == cell).then(|| ((cell.y + SKY) * self.size.width() + cell.x) as usize)
    }
}

/// The patches of a section.
pub struct Survey {
    pub patches: Sheet<Patch>,
    /// The cells that give a leap only while one of some channels is on.
    pub powered: BTreeMap<Cell, Channels>,
    /// The cells that elements may still cover.
    allowance: usize,
    agility: Agility,
    /// The tolls of a crack.
    breaking: [u16; 4],
}

impl Survey {
    pub fn of(level: &Level, section: usize) -> Self {
        let (section, heroes) = (level.section(section), &level.stage().heroes);
        let (patches, agility) = (Sheet::new(section.size()), Agility::of(heroes));
        let blasts = |it: &Element| matches!(it.kind.name, "keg" | "fizzpod");
        let unrammed = if section.elements.iter().any(blasts) { 2 * BLASTING } else { SEALED };
        let breaking = Direction::ALL.map(|way| match way {
            Direction::Down if heroes.contains(&HeroKind::Pip) => RAMMING,
            Direction::Left | Direction::Right if heroes.contains(&HeroKind::Burr) => RAMMING,
            _ => unrammed,
        });
        let allowance = LAYERS * section.size().area() + SPARE_CELLS;
        let mut survey = Self { patches, powered: BTreeMap::new(), allowance, agility, breaking };
        for (cell, tile) in section.ground.within(section.size().rect()) {
            match tile {
                Tile::Wall if cell.y == 0 => {
                    (-SKY..=0).for_each(|y| survey.add_wall(Cell { y, ..cell }, heroes));
                }
                Tile::Wall => survey.add_wall(cell, heroes),
                Tile::OneWay => survey.add_foothold(cell.offset(0, -1), 0),
                Tile::Empty => {}
            }
        }
        section.ramps.iter().for_each(|ramp| survey.add_ramp(*ramp));
        section.elements.iter().for_each(|element| survey.add_element(element, heroes));
        survey
    }

    /// The cells of a box, while the allowance lasts.
    fn cover(&mut self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let cells = || self.patches.size.cells_in(rect).take(self.allowance);
        let (covered, count) = (cells(), cells().count());
        self.allowance = self.allowance.saturating_sub(count.max(1));
        covered
    }

    /// Those from which the hero stands on a box.
    fn above(&mut self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        self.cover(rect).map(|cell| cell.offset(0, -1))
    }

    fn add_lift(&mut self, lift: &Element, rect: Rect) {
        self.above(rect).for_each(|cell| self.add_foothold(cell, 0));
        for way in route(lift) {
            if self.allowance == 0 {
                break;
            }
            self.above(rect.shifted(way)).for_each(|cell| self.add_powered(cell, lift));
        }
    }

    /// With a leap so many cells higher than a floor's.
    fn add_foothold(&mut self, cell: Cell, extra: i32) {
        let leap = (i32::from(self.agility.leap) + extra * i32::from(RISE)).max(0) as u16;
        self.patches.change(cell, |patch| patch.leap = patch.leap.max(leap));
    }

    fn add_powered(&mut self, cell: Cell, element: &Element) {
        match element.channel() {
            Some(channel @ 1..) => *self.powered.entry(cell).or_default() |= 1 << channel,
            _ => self.add_foothold(cell, 0),
        }
    }

    fn add_spikes(&mut self, cell: Cell) {
        self.patches.change(cell, |patch| patch.tolls = patch.tolls.map(|it| it.max(SPIKES)));
    }

    fn add_breakable(&mut self, cell: Cell, tolls: [u16; 4]) {
        self.patches.change(cell, |patch| (patch.tolls, patch.is_obstructed) = (tolls, true));
        self.add_foothold(cell.offset(0, -1), 0);
    }

    fn add_wall(&mut self, cell: Cell, heroes: &[HeroKind]) {
        self.patches.change(cell, |patch| patch.is_solid = true);
        self.add_foothold(cell.offset(0, -1), 0);
        if heroes.contains(&HeroKind::Burr) {
            self.add_foothold(cell.offset(-1, 0), -1);
            self.add_foothold(cell.offset(1, 0), -1);
        }
    }

    /// The ground is often hollow, so no way may lead under a ramp.
    fn add_ramp(&mut self, ramp: Ramp) {
        let (width, height) = (i32::from(ramp.width), i32::from(ramp.height));
        for along in 0..width {
            let (column, uphill) = match ramp.rise {
                Rise::Right => (along, Direction::Right),
                Rise::Left => (width - 1 - along, Direction::Left),
            };
            let row = height - 1 - (2 * along + 1) * height / (2 * width);
            let shut = 1 << Direction::Down as u8 | u8::from(along == width - 1) << uphill as u8;
            self.patches.change(ramp.at.offset(column, row), |patch| patch.shut |= shut);
            self.add_foothold(ramp.at.offset(column, row), 0);
            for below in row + 1..height {
                self.patches.change(ramp.at.offset(column, below), |patch| patch.is_solid = true);
            }
        }
    }

    fn add_element(&mut self, element: &Element, heroes: &[HeroKind]) {
        let actor = element.actor();
        let cells = self.cover(actor.rect());
        match element.kind.name {
            "lava" => cells.for_each(|it| self.patches.change(it, |patch| patch.is_solid = true)),
            "conveyor" => cells.for_each(|cell| self.add_wall(cell, heroes)),
            "thorns" => {
                self.add_wall(element.at, heroes);
                self.add_spikes(neighbour(element.at, actor.facing));
            }
            "mire" | "urchin" => cells.for_each(|cell| self.add_spikes(cell)),
            "crack" => self.add_breakable(element.at, self.breaking),
            "keg" => self.add_breakable(element.at, [BLASTING; 4]),
            "water" => cells.for_each(|cell| self.add_foothold(cell, 0)),
            "wind" if actor.facing != Direction::Down && heroes.contains(&HeroKind::Tuft) => {
                cells.for_each(|cell| self.add_powered(cell, element));
            }
            "spring" => self.add_foothold(
                element.at,
                element.number("height").map_or(0, |cells| (cells - 3).max(0)),
            ),
            "lift" => self.add_lift(element, actor.rect()),
            "gate" => {
                cells.for_each(|it| self.patches.change(it, |patch| patch.is_obstructed = true));
                self.add_foothold(element.at.offset(0, -1), 0);
            }
            "trap" => self.add_foothold(element.at.offset(0, -1), 0),
            _ if actor.firmness.is_some() || actor.touch == Touch::Stompable => {
                let is_footing = actor.firmness == Some(Firmness::OneWay);
                let extra = if is_footing || element.kind.group == Group::Foe { 0 } else { -1 };
                self.above(element.reach()).for_each(|cell| self.add_foothold(cell, extra));
            }
            _ if element.kind.name == "nettle" || element.kind.name == "warden" => {
                self.above(element.reach()).for_each(|cell| self.add_foothold(cell, 0));
            }
            _ => {}
        }
    }
}

/// The next cell one way.
pub fn neighbour(cell: Cell, way: Direction) -> Cell {
    cell.offset(way.step().x, way.step().y)
}

/// Points all along the path of a lift, a cell apart and counted from its start.
fn route(lift: &Element) -> impl Iterator<Item = Point> {
    let points =
        if let Some(Value::Path(points)) = lift.args.get("path") { &points[..] } else { &[] };
    let home = (!lift.flag("retrace")).then_some(Point::ZERO);
    let stops = points.iter().map(|cell| cell.corner()).chain(home);
    let legs = stops.scan(Point::ZERO, |from, to| Some((std::mem::replace(from, to), to)));
    legs.flat_map(|(from, to)| {
        let parts = (to - from).length() / CELL + 1;
        (1..=parts).map(move |part| from + (to - from).share(part, parts))
    })
}

#[cfg(test)]
mod tests {
    use arena_platformer_rules::{Entrance, Kind, Section, Stage};

    use super::*;

    #[test]
    fn vast_lifts_power_each_cell_once_and_are_surveyed_only_so_far() {
        let stops = Vec::from_iter((0..64).map(|it| Cell::new(it % 2 * 2000 - 1000, 0)));
        let lift = Element::new(Kind::named("lift").unwrap(), Cell::new(1000, 5));
        let lift = lift.with("width", 1000).with("channel", 99).with("path", stops);
        let section = Section {
            entrances: vec![Entrance { number: 0, at: Cell::default() }],
            elements: vec![lift; 100],
            ..Section::new(Size::new(2000, 10).unwrap())
        };
        let survey = Survey::of(&Level::new(Stage::new("", vec![section])).unwrap(), 0);
        assert_eq!(survey.powered.get(&Cell::new(1500, 4)), Some(&(1 << 99)));
        assert!(survey.powered.len() <= 2000 && survey.allowance == 0);
    }
}
