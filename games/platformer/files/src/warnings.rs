//! What a maker probably did not mean. None of it keeps a stage from being played.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use arena_platformer_rules::{Actor, Element, Group, Hero, KEY_COLOURS, Section, Stage, Touch};
use arena_tiles::{Cell, Direction, Rect, Tile};
use strum::IntoStaticStr;

/// The most entrances of a section, and the most checkpoints, whose surroundings are looked at.
const MOST_ENTRANCES: usize = 100;

/// A concern and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The index of the section, unless it is of the whole stage.
    pub section: Option<usize>,
    /// The cell, if it has one.
    pub at: Option<Cell>,
    /// What may be wrong.
    pub concern: Concern,
}

/// Something that may spoil a stage. As a `&str` it is its name in kebab case, for a translation.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Concern {
    /// Nothing ends the stage.
    NoGoal,
    /// No key has the colour of this door's lock.
    MissingKey(&'static str),
    /// Nothing switches the channel that this waits for.
    NoSwitch(i32),
    /// Nothing heeds the channel of this switch.
    IdleSwitch(i32),
    /// This entrance is in a wall.
    EntranceInWall(u16),
    /// There is nothing to land on below this entrance.
    EntranceOverPit(u16),
    /// The hero is hurt at this entrance before they can move away.
    EntranceInDanger(u16),
    /// A hero who comes back at this checkpoint falls into a pit, or on what hurts.
    CheckpointInDanger,
    /// Walls cover the whole of this pickup, door or goal.
    Buried,
    /// No door and no exit leads from the start to this section.
    Unreachable,
    /// The section has so many markers, which do nothing. The place is that of the first.
    Markers(usize),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.section, self.at) {
            (Some(section), Some(at)) => {
                write!(f, "section {section}, cell {at}: {}", self.concern)
            }
            (Some(section), None) => write!(f, "section {section}: {}", self.concern),
            (None, _) => self.concern.fmt(f),
        }
    }
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoGoal => write!(f, "the stage has no goal and no boss, so it cannot be won"),
            Self::MissingKey(colour) => write!(f, "this door is locked, and no key is {colour}"),
            Self::NoSwitch(it) => write!(f, "this waits for channel {it}, which has no switch"),
            Self::IdleSwitch(it) => write!(f, "this switches channel {it}, which works nothing"),
            Self::EntranceInWall(it) => write!(f, "entrance {it} is in a wall"),
            Self::EntranceOverPit(it) => write!(f, "entrance {it} is over a pit"),
            Self::EntranceInDanger(it) => write!(f, "entrance {it} is in or above what hurts"),
            Self::CheckpointInDanger => write!(f, "a hero who comes back here falls or is hurt"),
            Self::Buried => write!(f, "this is inside a wall, where the hero cannot touch it"),
            Self::Unreachable => write!(f, "no door or exit leads here from the start"),
            Self::Markers(1) => write!(f, "this marker does nothing"),
            Self::Markers(count) => write!(f, "this marker and {} more do nothing", count - 1),
        }
    }
}

/// All that may spoil a stage, which may have flaws too. Its cost follows the elements, and not the
/// cells.
pub fn warnings(stage: &Stage) -> Vec<Warning> {
    let no_goal = Warning { section: None, at: None, concern: Concern::NoGoal };
    let mut warnings = Vec::from_iter((!stage.has_end()).then_some(no_goal));
    let (supplies, reached) = (Supplies::of(stage), reached(stage));
    for (index, section) in stage.sections.iter().enumerate() {
        let mut warn = |at, concern| warnings.push(Warning { section: Some(index), at, concern });
        if !reached.is_empty() && !reached.contains(&index) {
            warn(None, Concern::Unreachable);
        }
        let lacks = section.elements.iter().filter_map(|it| Some((it.at, supplies.lack(it)?)));
        let buried = section.elements.iter().filter(|it| is_buried(section, it));
        let is_bottomless =
            section.exit != Some(Direction::Down) || index + 1 == stage.sections.len();
        lacks
            .chain(buried.map(|it| (it.at, Concern::Buried)))
            .chain(bad_arrivals(section, is_bottomless))
            .for_each(|(at, concern)| warn(Some(at), concern));
        let markers = section.elements.iter().filter(|it| is_marker(it)).map(|it| it.at);
        if let Some(first) = markers.clone().min() {
            warn(Some(first), Concern::Markers(markers.count()));
        }
    }
    warnings
}

/// Whether an element only keeps the place of something imported.
pub fn is_marker(element: &Element) -> bool {
    element.kind.name == "marker"
}

fn is_buried(section: &Section, element: &Element) -> bool {
    (element.kind.group == Group::Pickup || matches!(element.kind.name, "door" | "goal"))
        && element.actor().rect().cells().all(|cell| section.ground.get(cell) == Tile::Wall)
}

/// What a stage has that its elements need of each other.
#[derive(Default)]
struct Supplies {
    keys: BTreeSet<&'static str>,
    /// Each channel, with whether it is a switch that names it.
    channels: BTreeSet<(i32, bool)>,
}

impl Supplies {
    fn of(stage: &Stage) -> Self {
        let keys = stage.elements().filter(|it| it.kind.name == "key");
        Self {
            keys: keys.filter_map(|key| key.actor().look()).collect(),
            channels: stage.elements().filter_map(channel).collect(),
        }
    }

    fn lack(&self, element: &Element) -> Option<Concern> {
        if element.kind.name == "door" {
            let lock = KEY_COLOURS[element.actor().key_colour()?];
            return (!self.keys.contains(lock)).then_some(Concern::MissingKey(lock));
        }
        let (number, is_switch) = channel(element)?;
        let concern =
            if is_switch { Concern::IdleSwitch(number) } else { Concern::NoSwitch(number) };
        (!self.channels.contains(&(number, !is_switch))).then_some(concern)
    }
}

/// An element's channel, if it has one, and whether it switches it.
fn channel(element: &Element) -> Option<(i32, bool)> {
    let number = element.channel().filter(|number| *number != 0)?;
    Some((number, element.kind.params.iter().any(|spec| spec.name == "turns")))
}

/// The sections that links and exits lead to from the start, if there is a start.
fn reached(stage: &Stage) -> BTreeSet<usize> {
    let homes = BTreeMap::from_iter(stage.entrances().map(|(at, it)| (i32::from(it.number), at)));
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![0]);
    while let Some(entrance) = waiting.pop() {
        if let Some(&index) = homes.get(&entrance).filter(|index| reached.insert(**index)) {
            let section = &stage.sections[index];
            let next = section.exit.and(stage.sections.get(index + 1));
            waiting.extend(next.map(|next| i32::from(next.way_in())));
            waiting.extend(section.elements.iter().flat_map(Element::links));
        }
    }
    reached
}

/// Something that a hero who appears may touch or fall on.
struct Thing {
    rect: Rect,
    hurts: bool,
}

impl Thing {
    fn of(element: &Element) -> Option<Self> {
        let actor @ Actor { kind, touch, facing, .. } = &element.actor();
        let hurts = matches!(touch, Touch::Stompable | Touch::Harmful | Touch::Deadly)
            || matches!((kind.name, facing), ("lava" | "mire", _) | ("thorns", Direction::Up));
        let holds = kind.group == Group::Platform
            || matches!(kind.name, "thorns" | "trap" | "water" | "wind" | "whirl");
        (hurts || holds).then(|| Self { rect: actor.rect(), hurts })
    }
}

fn bad_arrivals(section: &Section, is_bottomless: bool) -> Vec<(Cell, Concern)> {
    let ramps = section.ramps.iter().map(|ramp| Thing { rect: ramp.rect(), hurts: false });
    let things = Vec::from_iter(section.elements.iter().filter_map(Thing::of).chain(ramps));
    let mishap = |at| mishap(section, &things, at).filter(|it| is_bottomless || *it != Mishap::Pit);
    let entrances = section.entrances.iter().take(MOST_ENTRANCES).filter_map(|entrance| {
        let concern = match mishap(entrance.at)? {
            Mishap::Wall => Concern::EntranceInWall,
            Mishap::Pit => Concern::EntranceOverPit,
            Mishap::Hurt => Concern::EntranceInDanger,
        };
        Some((entrance.at, concern(entrance.number)))
    });
    // One that names an entrance brings the hero back there instead.
    let is_checkpoint = |it: &&Element| it.kind.name == "checkpoint" && it.links().next().is_none();
    let checkpoints = section.elements.iter().filter(is_checkpoint).take(MOST_ENTRANCES);
    let unsafe_ones = checkpoints.filter(|it| mishap(it.at).is_some_and(|it| it != Mishap::Wall));
    entrances.chain(unsafe_ones.map(|it| (it.at, Concern::CheckpointInDanger))).collect()
}

#[derive(PartialEq)]
enum Mishap {
    Wall,
    Pit,
    Hurt,
}

/// What befalls a hero who appears in a cell of a section, and drops straight down.
fn mishap(section: &Section, things: &[Thing], at: Cell) -> Option<Mishap> {
    if !section.size().contains(at) {
        return None;
    }
    if section.ground.get(at) == Tile::Wall {
        return Some(Mishap::Wall);
    }
    let mut below = (at.y + 1..section.size().height()).map(|y| Cell::new(at.x, y));
    let floor = below.find(|cell| section.ground.get(*cell) != Tile::Empty);
    let bottom = floor.map_or(section.size().rect().bottom(), |cell| cell.corner().y);
    let hero = Rect::standing(at.rect().feet(), Hero::WIDTH, Hero::HEIGHT);
    let shaft = Rect { height: bottom - hero.y, ..hero };
    let met = things.iter().filter(|thing| thing.rect.overlaps(shaft));
    match met.min_by_key(|thing| (thing.rect.y, !thing.hurts)) {
        Some(first) => first.hurts.then_some(Mishap::Hurt),
        None => floor.is_none().then_some(Mishap::Pit),
    }
}
