//! What may have to be done before the goal: keys, switches and treasures.

use arena_platformer_rules::{Element, Game, HeroKind, Level};
use arena_tiles::{CELL, Direction};

use super::chart::{Chart, Place, elements};

/// How many cells away a target can be shot from.
const RANGE: usize = 12;

pub struct Errand {
    /// Where it can be done.
    pub places: Vec<Place>,
    element: u32,
    task: Task,
}

enum Task {
    /// Of a colour.
    Key(usize),
    /// With what it makes of the channel, unless it toggles it.
    Switch {
        channel: i32,
        sets: Option<bool>,
        is_timed: bool,
    },
    Treasure,
}

impl Errand {
    /// All that can be got at, with the treasures if they are to be collected.
    pub fn all(level: &Level, chart: &Chart, collects: bool) -> Vec<Self> {
        let errands = elements(level).filter_map(|(index, section, element)| {
            let task = match element.kind.name {
                "key" => Task::Key(element.actor().key_colour()?),
                "button" | "target" | "trigger" => switch(element),
                "blossom" | "amber" if collects => Task::Treasure,
                _ => return None,
            };
            let mut places = chart.places_in(level, section, element.actor().rect());
            if element.kind.name == "target" && level.stage().heroes.contains(&HeroKind::Pip) {
                places.extend(firing_line(chart, section, element));
            }
            if element.kind.name == "target" && places.is_empty() {
                // It is walled in, so it is meant for a blast.
                places =
                    chart.places_in(level, section, element.at.rect().grown(2 * CELL, 2 * CELL));
            }
            (!places.is_empty()).then_some(Self { places, element: index, task })
        });
        errands.collect()
    }

    /// Whether its element has been taken.
    pub fn is_taken(&self, game: &Game) -> bool {
        game.found.has(self.element) || game.memory.spent.has(self.element)
    }

    /// Whether doing it now could open anything, or is asked for.
    pub fn is_pending(&self, chart: &Chart, game: &Game) -> bool {
        match &self.task {
            Task::Key(colour) => {
                let doors = &chart.locked[*colour];
                !self.is_taken(game) && doors.iter().any(|door| !game.memory.spent.has(*door))
            }
            Task::Switch { channel, sets, .. } => {
                let is_on = game.memory.switches.is_on(*channel);
                let opens =
                    chart.barriers.iter().any(|it| it.channel == *channel && it.is_shut(game));
                let starts = !is_on && chart.powering >> channel & 1 == 1;
                *sets != Some(is_on) && (opens || starts)
            }
            Task::Treasure => !self.is_taken(game),
        }
    }

    /// Whether it stays done, so that having done it is progress.
    pub fn lasts(&self) -> bool {
        !matches!(self.task, Task::Switch { is_timed: true, .. } | Task::Switch { sets: None, .. })
    }

    pub fn is_treasure(&self) -> bool {
        matches!(self.task, Task::Treasure)
    }
}

fn switch(element: &Element) -> Task {
    let sets = match element.args.text("turns").to_lowercase().as_str() {
        "toggle" => None,
        word => Some(word != "off"),
    };
    let is_timed = element.number("seconds").is_some_and(|seconds| seconds > 0);
    Task::Switch { channel: element.channel().unwrap_or(0), sets, is_timed }
}

/// The places from which a seed would fly to a target, if every gate were shut.
fn firing_line(chart: &Chart, section: usize, target: &Element) -> Vec<Place> {
    let own = chart.place(section, target.at);
    let line = |way| {
        let places = std::iter::successors(own, move |&place| chart.beside(place, way));
        places.take(RANGE).take_while(|place| !chart.patch(*place).is_obstructed)
    };
    line(Direction::Left).chain(line(Direction::Right)).collect()
}
