//! The state of a stage in play, and the order of a tick.

mod cast;
mod mail;
mod travel;
mod waking;

use arena_run::{Button, Buttons, Rules, Spot};
use arena_tiles::{Cell, Point, Space};
use serde::{Deserialize, Serialize};

use crate::hero::{Input, Medium};
use crate::kinds::{DOOR, SIGN};
use crate::world::Outbox;
use crate::{Actor, Element, Event, Group, Hero, Level, Marks, Memory, Stance};
use cast::Scene;
use travel::{Checkpoint, Place};

/// The ticks after a death for which Jump does not yet go on.
const MOURNING: u16 = 20;
/// Looking at so many blocks costs about as much as the rest of an actor's turn.
const BLOCKS_PER_TURN: usize = 64;

/// All that is settled before the first tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The lives in hand, in classic mode. In casual mode they are not counted.
    pub lives: Option<u8>,
    /// A section and a cell to start from in place of entrance 0, for trying a stage out.
    pub start: Option<(usize, Cell)>,
    /// The stage.
    #[serde(rename = "stage")]
    pub level: Level,
}

impl Setup {
    /// From the start, with endless lives.
    pub fn casual(level: Level) -> Self {
        Self { lives: None, start: None, level }
    }

    /// From the start, with so many lives.
    pub fn classic(level: Level, lives: u8) -> Self {
        Self { lives: Some(lives), ..Self::casual(level) }
    }
}

/// Where a go has got to. The world stands still unless it is `Playing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "`ticks` counts from the start of the phase")]
pub enum Phase {
    /// The buttons work.
    Playing,
    /// On the way to an entrance, for [`Phase::DEPARTURE`] ticks.
    Leaving { entrance: u16, ticks: u16 },
    /// Until Jump is pressed.
    Dead { ticks: u16 },
    /// The goal is reached, or the boss beaten.
    Won,
    /// The last life is gone.
    Lost,
}

impl Phase {
    /// The ticks that leaving takes.
    pub const DEPARTURE: u16 = 14;
}

/// What is counted over a whole go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// By their worth.
    pub dewdrops: u32,
    /// Lives lost.
    pub deaths: u32,
}

/// A stage in play. Its size follows what is near the hero, and not the stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    /// Where the go has got to.
    pub phase: Phase,
    /// The index of the section that the hero is in.
    pub section: usize,
    /// Ticks of play since the hero came into it.
    pub clock: i32,
    /// The hero.
    pub hero: Hero,
    /// All that is awake, in the order of their ids.
    pub actors: Vec<Actor>,
    /// What a death puts back.
    pub memory: Memory,
    /// The dewdrops, blossoms, amber and sprouts that have been collected, by element.
    pub found: Marks,
    /// The groups of false walls that have been entered.
    pub secrets: Marks,
    /// Dewdrops and deaths.
    pub tally: Tally,
    /// The lives in hand, if they are counted.
    pub lives: Option<u8>,
    /// The ticks for which an hourglass still stops the foes.
    pub stillness: u16,
    checkpoint: Checkpoint,
    awake: Marks,
    /// The cell round which elements were last woken.
    focus: Option<Cell>,
    next_id: u32,
    held: Buttons,
}

impl Rules for Game {
    const NAME: &str = "platformer";
    type Setup = Setup;
    type Event = Event;

    fn start(Setup { level, lives, start }: &Setup) -> Self {
        let place = Place::new(level, start.unwrap_or_else(|| level.entrance(0)));
        let mut game = Self {
            phase: Phase::Playing,
            section: place.section,
            clock: 0,
            hero: Hero::new(level.stage().heroes[0]),
            actors: Vec::new(),
            memory: Memory::default(),
            found: Marks::default(),
            secrets: Marks::default(),
            tally: Tally::default(),
            lives: *lives,
            stillness: 0,
            checkpoint: Checkpoint { place, element: None, memory: Memory::default() },
            awake: Marks::default(),
            focus: None,
            next_id: 0,
            held: Buttons::NONE,
        };
        game.arrive(level, place);
        game
    }

    fn tick(&mut self, Setup { level, .. }: &Setup, held: Buttons, events: &mut Vec<Event>) {
        let input = Input { held, pressed: held.pressed_since(self.held) };
        self.held = held;
        match &mut self.phase {
            Phase::Playing => self.play(level, input, &mut Outbox::new(events)),
            Phase::Leaving { entrance, ticks: Phase::DEPARTURE } => {
                let place = Place::new(level, level.entrance(*entrance));
                self.arrive(level, place);
                events.push(Event::Arrived);
            }
            Phase::Dead { ticks: MOURNING.. } if input.pressed.has(Button::Jump) => {
                self.respawn(level);
                events.push(Event::Arrived);
            }
            Phase::Leaving { ticks, .. } | Phase::Dead { ticks } => {
                *ticks = ticks.saturating_add(1);
                self.hero.moved = Point::ZERO;
                self.actors.iter_mut().for_each(|actor| actor.moved = Point::ZERO);
            }
            Phase::Won | Phase::Lost => {}
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        match self.phase {
            Phase::Won => Some("won"),
            Phase::Lost => Some("lost"),
            Phase::Playing | Phase::Leaving { .. } | Phase::Dead { .. } => None,
        }
    }

    /// The top-left of the hero's box.
    fn hero(&self) -> Spot {
        Spot { area: self.section as i32, x: self.hero.rect().x, y: self.hero.rect().y }
    }

    fn flaw(Setup { level, lives, start }: &Setup) -> Option<String> {
        let is_inside = |(section, cell): (usize, Cell)| {
            level.stage().sections.get(section).is_some_and(|it| it.size().contains(cell))
        };
        if *lives == Some(0) {
            return Some("a run starts with at least one life".to_owned());
        }
        (!start.is_none_or(is_inside)).then(|| "the start is outside the stage".to_owned())
    }

    /// An actor that moves looks at every block that is awake.
    fn work(&self) -> usize {
        let blocks = self.actors.iter().filter_map(Actor::block).count();
        self.actors.len() * (1 + blocks / BLOCKS_PER_TURN)
    }
}

impl Game {
    /// Whether the hero has lost a life and not yet gone on.
    pub fn is_dead(&self) -> bool {
        matches!(self.phase, Phase::Dead { .. } | Phase::Lost)
    }

    /// Whether Jump would go on from the checkpoint.
    pub fn may_respawn(&self) -> bool {
        matches!(self.phase, Phase::Dead { ticks: MOURNING.. })
    }

    /// The buttons that were down in the last tick.
    pub fn held(&self) -> Buttons {
        self.held
    }

    /// The boss, if one is awake.
    pub fn boss(&self) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.kind.group == Group::Boss)
    }

    /// The sign that the hero is near enough to read.
    pub fn sign<'a>(&self, level: &'a Level) -> Option<&'a Element> {
        let near = self.hero.rect().grown(56, 40);
        let signs = self.actors.iter().filter(|it| it.kind == &SIGN && it.rect().overlaps(near));
        let nearest = signs.min_by_key(|it| (it.rect().centre() - near.centre()).length());
        Some(level.element(nearest?.origin?))
    }

    /// The door that Up would try.
    pub fn door(&self) -> Option<&Actor> {
        let hero = self.hero.rect().grown(1, 1);
        let mut doors = self.actors.iter().filter(|it| it.kind == &DOOR);
        doors.find(|door| self.phase == Phase::Playing && door.rect().overlaps(hero))
    }

    /// The group of false walls that the hero is behind.
    pub fn hiding_place(&self, level: &Level) -> Option<u32> {
        self.hero.rect().cells().find_map(|cell| level.secret_at(self.section, cell))
    }

    /// Platforms move, then the hero, then the rest; then all that they have said is heard.
    fn play(&mut self, level: &Level, input: Input, out: &mut Outbox) {
        let terrain = level.terrain(self.section);
        self.wake(level);
        self.clock += 1;
        self.stillness = self.stillness.saturating_sub(1);
        self.memory.switches.tick();
        self.actors.iter_mut().for_each(|actor| actor.reeling = actor.reeling.saturating_sub(1));

        let mut blocks = Vec::from_iter(self.actors.iter().filter_map(Actor::block));
        let scene = Scene { level, space: Space::new(terrain, &blocks), input };
        self.move_actors(scene, out, |actor| actor.kind.group == Group::Platform);
        blocks.clear();
        blocks.extend(self.actors.iter().filter_map(Actor::block));
        let scene = Scene { level, space: Space::new(terrain, &blocks), input };

        self.swap_and_use(level, input, out);
        let medium = Medium::round(self.hero.rect(), &self.actors);
        self.hero.tick(input, medium, scene.space, &mut self.memory.inventory, out);

        let is_still = self.stillness > 0;
        self.move_actors(scene, out, |actor| match actor.kind.group {
            Group::Platform => false,
            Group::Foe => !is_still,
            _ => true,
        });
        self.meet_hero(scene, out);
        self.cross_edges(level, out);
        if self.hiding_place(level).is_some_and(|secret| self.secrets.insert(secret)) {
            out.events.push(Event::FoundSecret);
        }
        self.deliver(scene, out);
        self.renew_cast(terrain.size().rect(), out);
    }

    fn swap_and_use(&mut self, level: &Level, Input { held, pressed }: Input, out: &mut Outbox) {
        let heroes = &level.stage().heroes;
        if pressed.has(Button::Swap) && heroes.len() > 1 {
            let place = heroes.iter().position(|it| *it == self.hero.kind).unwrap_or(0);
            self.hero.swap_to(heroes[(place + 1) % heroes.len()]);
            out.events.push(Event::Swapped(self.hero.kind));
        }
        if pressed.has(Button::Item) {
            let event = if held.has(Button::Down) {
                self.memory.inventory.choose_next().map(Event::Chose)
            } else {
                self.use_item(out).map(Event::Used)
            };
            out.events.push(event.unwrap_or(Event::Lacked));
        }
    }

    fn win(&mut self, out: &mut Outbox) {
        (self.phase, self.hero.stance) = (Phase::Won, Stance::Cheer);
        out.events.push(Event::Won);
    }

    fn die(&mut self, out: &mut Outbox) {
        self.tally.deaths += 1;
        self.lives = self.lives.map(|lives| lives.saturating_sub(1));
        self.phase = if self.lives == Some(0) { Phase::Lost } else { Phase::Dead { ticks: 0 } };
        (self.hero.health, self.hero.stance) = (0, Stance::Dead);
        out.events.push(Event::Died);
    }
}
