//! How far an adventure has got. Nothing here touches a file or a screen.

mod place;
mod record;

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use arena_platformer_rules::{HeroKind, Setup};
use serde::{Deserialize, Serialize};

pub use place::Place;
pub use record::{Haul, Record, Share};

/// What a classic adventure starts with, and has again after a game over.
pub const FRESH_LIVES: NonZeroU8 = NonZeroU8::new(5).expect("five is not nought");

/// How an adventure is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// With rewind, and no lives to count.
    Casual,
    /// With lives, and no rewind.
    Classic,
}

/// Something that changes an adventure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// The hero walked to a stage.
    Went(Place),
    /// So many tales have been told.
    Heard(usize),
    /// A death in a stage left so many lives. With none, the game is over.
    Died(Place, u8),
    /// A stage was finished, with so many lives if they are counted.
    Won(Place, Record, Option<u8>),
}

/// All that a slot holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adventure {
    /// Tells it from any other that the same slot has held.
    id: i64,
    /// Only a classic adventure has any.
    lives: Option<NonZeroU8>,
    /// The stages that are behind the hero. A game over takes some back.
    passed: usize,
    at: Place,
    tales: usize,
    #[serde(default)]
    stages: BTreeMap<Place, Record>,
}

impl Adventure {
    /// One that is yet to start.
    pub fn new(mode: Mode, id: i64) -> Self {
        let (passed, at, tales, stages) = Default::default();
        Self {
            id,
            lives: (mode == Mode::Classic).then_some(FRESH_LIVES),
            passed,
            at,
            tales,
            stages,
        }
    }

    /// Whether the two began as one.
    pub fn is_same(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// How it is played.
    pub fn mode(&self) -> Mode {
        if self.lives.is_some() { Mode::Classic } else { Mode::Casual }
    }

    /// The lives in hand, if they are counted.
    pub fn lives(&self) -> Option<u8> {
        self.lives.map(u8::from)
    }

    /// How many stages are behind the hero.
    pub fn passed(&self) -> usize {
        self.passed.min(Place::COUNT)
    }

    /// How many tales have been told.
    pub fn tales(&self) -> usize {
        self.tales
    }

    /// Where the hero stands on the map.
    pub fn at(&self) -> Place {
        self.at.min(self.furthest())
    }

    /// The last stage that is open.
    pub fn furthest(&self) -> Place {
        Place::after(self.passed)
    }

    /// Whether a stage may be played.
    pub fn is_open(&self, place: Place) -> bool {
        place <= self.furthest()
    }

    /// Whether the way past a stage is open.
    pub fn has_passed(&self, place: Place) -> bool {
        place.index() < self.passed
    }

    /// The heroes who have joined, in the order in which they did.
    pub fn company(&self) -> Vec<HeroKind> {
        let open = || Place::all().filter(|place| self.is_open(*place));
        let has_joined = |hero: &_| open().any(|place| place.level().stage().heroes.contains(hero));
        HeroKind::ALL.into_iter().filter(has_joined).collect()
    }

    /// What has been done in a stage, if it has ever been won.
    pub fn record(&self, place: Place) -> Option<&Record> {
        self.stages.get(&place)
    }

    /// What has been found in some stages.
    pub fn haul(&self, places: impl IntoIterator<Item = Place>) -> Haul {
        let nothing = Record::default();
        places.into_iter().map(|it| self.record(it).unwrap_or(&nothing).haul(it.level())).sum()
    }

    /// The sum of the best times.
    pub fn ticks(&self) -> u32 {
        self.stages.values().fold(0, |sum, record| sum.saturating_add(record.ticks))
    }

    /// What a stage would start from now.
    pub fn setup(&self, place: Place) -> Setup {
        Setup { lives: self.lives(), ..Setup::casual(place.level().clone()) }
    }

    /// Takes account of a deed.
    pub fn apply(&mut self, deed: &Deed) {
        match deed {
            Deed::Went(place) => self.at = self.furthest().min(*place),
            Deed::Heard(tales) => self.tales = self.tales.max(*tales),
            Deed::Died(place, lives) => self.die(*place, *lives),
            Deed::Won(place, record, lives) => self.win(*place, record, *lives),
        }
    }

    /// Lives that a stage gave are kept only by winning it, so that leaving it never pays.
    fn die(&mut self, place: Place, lives: u8) {
        let Some(held) = &mut self.lives else { return };
        if let Some(left) = NonZeroU8::new(lives) {
            return *held = left.min(*held);
        }
        (*held, self.at) = (FRESH_LIVES, place.first_of_world());
        // A world whose boss is beaten stays won.
        if self.passed / Place::IN_A_WORLD == place.world() {
            self.passed = self.at.index();
        }
    }

    fn win(&mut self, place: Place, record: &Record, lives: Option<u8>) {
        self.stages
            .entry(place)
            .and_modify(|best| best.merge(record))
            .or_insert_with(|| record.clone());
        self.lives = self.lives.map(|held| lives.and_then(NonZeroU8::new).unwrap_or(held));
        self.passed = self.passed.max(place.index() + 1);
        self.at = Place::after(place.index() + 1);
    }
}
