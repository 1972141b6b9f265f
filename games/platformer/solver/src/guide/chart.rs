//! The open cells of a stage as a graph.

use std::collections::{BTreeMap, VecDeque};

use arena_platformer_rules::{Element, Game, KEY_COLOURS, Level, Setup};
use arena_run::Rules;
use arena_tiles::{CELL, Cell, Direction, Rect};

use super::survey::{Agility, Channels, Patch, Sheet, Survey, neighbour};

/// The most places that stand for one element. Of a larger one, they are spread over it.
const MOST_PLACES: usize = 256;

/// An index among the open cells. The further from the start, the higher it tends to be.
pub type Place = usize;

struct Node {
    section: usize,
    cell: Cell,
    patch: Patch,
}

/// A door, a whirl or an edge.
pub struct Passage {
    pub from: Place,
    /// A door's element, and the colour of its key.
    pub lock: Option<(u32, usize)>,
}

/// A gate.
pub struct Barrier {
    pub channel: i32,
    starts_open: bool,
    pub places: Vec<Place>,
}

impl Barrier {
    pub fn is_shut(&self, game: &Game) -> bool {
        game.memory.switches.is_on(self.channel) == self.starts_open
    }
}

/// Every cell that is joined to an entrance. All the guides of a stage share one.
pub struct Chart {
    nodes: Vec<Node>,
    /// One more than the place of each cell, or 0.
    sheets: Vec<Sheet<u32>>,
    /// By where they lead.
    pub passages: BTreeMap<Place, Vec<Passage>>,
    pub barriers: Vec<Barrier>,
    /// The doors that need each colour of key.
    pub locked: [Vec<u32>; KEY_COLOURS.len()],
    /// The places that give a leap only while one of some channels is on.
    pub powered: Vec<(Channels, Place)>,
    /// All of those channels.
    pub powering: Channels,
    pub agility: Agility,
}

impl Chart {
    pub fn new(setup: &Setup) -> Self {
        let (level, stage, start) = (&setup.level, setup.level.stage(), Game::start(setup));
        let surveys = Vec::from_iter((0..stage.sections.len()).map(|it| Survey::of(level, it)));
        let mut chart = Self {
            nodes: Vec::new(),
            sheets: stage.sections.iter().map(|section| Sheet::new(section.size())).collect(),
            passages: BTreeMap::new(),
            barriers: Vec::new(),
            locked: Default::default(),
            powered: Vec::new(),
            powering: 0,
            agility: Agility::of(&stage.heroes),
        };
        chart.flood(&surveys[start.section], start.section, start.hero.rect().centre().cell());
        for (section, entrance) in stage.entrances() {
            chart.flood(&surveys[section], section, entrance.at);
        }
        for (section, survey) in surveys.iter().enumerate() {
            let powered = survey.powered.iter();
            let placed = powered.filter_map(|(&cell, &it)| Some((it, chart.place(section, cell)?)));
            chart.powered.extend(Vec::from_iter(placed));
            chart.add_exit(level, section);
        }
        chart.powering = chart.powered.iter().fold(0, |all, (channels, _)| all | channels);
        for (index, section, element) in elements(level) {
            chart.add_element(level, index, section, element);
        }
        chart
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn patch(&self, place: Place) -> Patch {
        self.nodes[place].patch
    }

    pub fn cell(&self, place: Place) -> Cell {
        self.nodes[place].cell
    }

    pub fn place(&self, section: usize, cell: Cell) -> Option<Place> {
        (self.sheets[section].get(cell)? as usize).checked_sub(1)
    }

    /// Where the hero is, or as good as.
    pub fn place_of(&self, game: &Game) -> Option<Place> {
        let cell = self.sheets[game.section].clamp(game.hero.rect().centre().cell());
        (0..3).find_map(|rows| self.place(game.section, cell.offset(0, -rows)))
    }

    pub fn places_in(&self, level: &Level, section: usize, rect: Rect) -> Vec<Place> {
        let area = (rect.width / CELL).max(1) as usize * (rect.height / CELL).max(1) as usize;
        let cells =
            level.section(section).size().cells_in(rect).step_by(area.div_ceil(MOST_PLACES));
        cells.filter_map(|cell| self.place(section, cell)).collect()
    }

    /// The place that is joined to another on one side.
    pub fn beside(&self, place: Place, way: Direction) -> Option<Place> {
        let Node { section, cell, patch } = self.nodes[place];
        let next = self.place(section, neighbour(cell, way))?;
        (patch.is_open(way) && self.nodes[next].patch.is_open(way.opposite())).then_some(next)
    }

    /// Adds every cell that is joined to one; or, if that is in a wall, to where a hero appears.
    fn flood(&mut self, survey: &Survey, section: usize, from: Cell) {
        let along = |step: i32| {
            (0..).map_while(move |rows| {
                let cell = survey.patches.clamp(from).offset(0, step * rows);
                Some((cell, survey.patches.get(cell)?))
            })
        };
        let mut column = along(-1).chain(along(1));
        let mut queue = VecDeque::from_iter(column.find(|(_, patch)| !patch.is_solid));
        while let Some((cell, patch)) = queue.pop_front() {
            if self.place(section, cell).is_some() {
                continue;
            }
            self.nodes.push(Node { section, cell, patch });
            self.sheets[section].change(cell, |it| *it = self.nodes.len() as u32);
            for way in Direction::ALL.into_iter().filter(|way| patch.is_open(*way)) {
                let next = neighbour(cell, way);
                let open = survey.patches.get(next).filter(|it| it.is_open(way.opposite()));
                queue.extend(open.map(|patch| (next, patch)));
            }
        }
    }

    fn add_exit(&mut self, level: &Level, index: usize) {
        let (section, next) = (level.section(index), level.stage().sections.get(index + 1));
        let Some((exit, next)) = section.exit.zip(next) else { return };
        let (right, bottom) = (section.size().width() - 1, section.size().height() - 1);
        let is_at_edge = |Node { section, cell, .. }: &Node| match exit {
            _ if *section != index => false,
            Direction::Up => cell.y == -2,
            Direction::Right => cell.x == right,
            Direction::Down => cell.y == bottom,
            Direction::Left => cell.x == 0,
        };
        let edge = (0..self.len()).filter(|&place| is_at_edge(&self.nodes[place])).collect();
        self.add_passages(level, edge, next.way_in(), None);
    }

    fn add_element(&mut self, level: &Level, index: u32, section: usize, element: &Element) {
        let places = || self.places_in(level, section, element.actor().rect());
        match element.kind.name {
            "gate" => {
                let (channel, starts_open) = (element.channel().unwrap_or(0), element.flag("open"));
                self.barriers.push(Barrier { channel, starts_open, places: places() });
            }
            "door" | "whirl" => {
                let lock = element.actor().key_colour().map(|colour| (index, colour));
                let to = element.number("to").unwrap_or(0) as u16;
                self.add_passages(level, places(), to, lock);
                if let Some((door, colour)) = lock {
                    self.locked[colour].push(door);
                }
            }
            _ => {}
        }
    }

    fn add_passages(
        &mut self,
        level: &Level,
        from: Vec<Place>,
        to: u16,
        lock: Option<(u32, usize)>,
    ) {
        let (section, cell) = level.entrance(to);
        if let Some(to) = (0..=cell.y + 1).find_map(|up| self.place(section, cell.offset(0, -up))) {
            let passages = from.into_iter().map(|from| Passage { from, lock });
            self.passages.entry(to).or_default().extend(passages);
        }
    }
}

/// Every element of a stage, after its index and that of its section.
pub fn elements(level: &Level) -> impl Iterator<Item = (u32, usize, &Element)> {
    let sections = level.stage().sections.iter().enumerate();
    let all = sections.flat_map(|(index, it)| it.elements.iter().map(move |it| (index, it)));
    (0..).zip(all).map(|(index, (section, element))| (index, section, element))
}
