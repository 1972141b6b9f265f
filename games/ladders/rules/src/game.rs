//! A whole game: its phases, lives and score.

use arena_run::{Buttons, Rules, Spot};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{Event, Mishap, Mode, Screen, Setup, Stage};

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    /// The last rescue was made.
    Won,
    /// Classic's timer came to 0.
    OutOfTime,
    /// Arcade's last life was lost.
    OutOfLives,
}

/// What the game is doing. Things move only while it is `Playing`, and each number is the ticks
/// that the phase has left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Arcade shows a screen before it begins.
    Ready(u32),
    /// The hero is the player's.
    Playing,
    /// A card says what went wrong.
    Card(Mishap, u32),
    /// Arcade celebrates a rescue.
    Rescued(u32),
    /// Nothing more will happen.
    Over(Ending),
}

impl Phase {
    /// How long `Ready` lasts.
    pub const READY_TICKS: u32 = 120;
    /// How long `Rescued` lasts.
    pub const RESCUED_TICKS: u32 = 180;

    /// How long a `Card` lasts.
    pub fn card_ticks(mode: Mode) -> u32 {
        match mode {
            Mode::Classic => 180,
            Mode::Arcade => 100,
        }
    }
}

/// The state of a game of Ladders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladders {
    /// What it is doing.
    pub phase: Phase,
    /// The screen in play.
    pub stage: Stage,
    /// How many screens came before this one.
    pub round: u32,
    /// Arcade's lives, with the one in play.
    pub lives: u32,
    /// In Classic it is 0 until the game is won.
    pub score: u32,
    /// The buttons of the last tick, whatever its phase.
    held: Buttons,
}

impl Ladders {
    /// The lives that Arcade starts with.
    pub const LIVES: u32 = 3;
    /// Each multiple of this score earns a life.
    pub const EXTRA_LIFE_EVERY: u32 = 10_000;
    /// The most lives that a game can earn, so that every game comes to an end.
    pub const EXTRA_LIVES: u32 = 6;

    /// The screen that is being played.
    pub fn screen<'a>(&self, setup: &'a Setup) -> &'a Screen {
        setup.screen(self.round)
    }

    fn play(&mut self, setup: &Setup, pressed: Buttons, events: &mut Vec<Event>) {
        let screen = self.screen(setup);
        self.stage.move_hero(screen, self.held, pressed, events);
        self.stage.move_enemies(setup, self.round, events);
        if setup.mode == Mode::Arcade {
            let points = self.stage.swing(events) + self.stage.vault(events);
            self.earn(points, events);
        }
        match self.stage.mishap() {
            Some(mishap) => self.suffer(setup, mishap, events),
            None if self.stage.hero.rect().overlaps(screen.captive_rect()) => {
                self.rescue(setup, events);
            }
            None => {}
        }
    }

    fn earn(&mut self, points: u32, events: &mut Vec<Event>) {
        let earned = |score: u32| (score / Self::EXTRA_LIFE_EVERY).min(Self::EXTRA_LIVES);
        let before = self.score;
        self.score += points;
        for _ in earned(before)..earned(self.score) {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }

    fn suffer(&mut self, setup: &Setup, mishap: Mishap, events: &mut Vec<Event>) {
        events.push(Event::Mishap(mishap));
        self.phase = Phase::Card(mishap, Phase::card_ticks(setup.mode));
        match setup.mode {
            Mode::Classic if mishap == Mishap::OutOfTime => self.end(Ending::OutOfTime, events),
            Mode::Classic => {}
            Mode::Arcade => self.lives = self.lives.saturating_sub(1),
        }
    }

    fn rescue(&mut self, setup: &Setup, events: &mut Vec<Event>) {
        let bonus = self.stage.timer;
        events.push(Event::Rescued { bonus });
        self.earn(bonus, events);
        match setup.mode {
            Mode::Classic => self.end(Ending::Won, events),
            Mode::Arcade => self.phase = Phase::Rescued(Phase::RESCUED_TICKS),
        }
    }

    /// Goes on to whatever follows a phase that has run out.
    fn move_on(&mut self, setup: &Setup, events: &mut Vec<Event>) {
        match (self.phase, setup.mode) {
            (Phase::Card(..), Mode::Arcade) if self.lives == 0 => {
                self.end(Ending::OutOfLives, events);
            }
            (Phase::Card(..), Mode::Arcade) => self.lay_out(setup, self.round),
            (Phase::Rescued(_), _) if self.round + 1 >= setup.rounds => {
                self.end(Ending::Won, events);
            }
            (Phase::Rescued(_), _) => self.lay_out(setup, self.round + 1),
            _ => {
                self.phase = Phase::Playing;
                events.push(Event::Go);
            }
        }
    }

    fn lay_out(&mut self, setup: &Setup, round: u32) {
        self.round = round;
        self.stage = Stage::new(setup.screen(round));
        self.phase = Phase::Ready(Phase::READY_TICKS);
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.phase = Phase::Over(ending);
        events.push(Event::Ended(ending));
    }
}

impl Rules for Ladders {
    const NAME: &str = "ladders";
    type Setup = Setup;
    type Event = Event;

    fn start(setup: &Setup) -> Self {
        let phase = match setup.mode {
            Mode::Classic => Phase::Playing,
            Mode::Arcade => Phase::Ready(Phase::READY_TICKS),
        };
        let stage = Stage::new(setup.screen(0));
        Self { phase, stage, round: 0, lives: Self::LIVES, score: 0, held: Buttons::NONE }
    }

    fn tick(&mut self, setup: &Setup, held: Buttons, events: &mut Vec<Event>) {
        let pressed = held.pressed_since(std::mem::replace(&mut self.held, held));
        let began = self.phase;
        events.extend((began == Phase::Ready(Phase::READY_TICKS)).then_some(Event::Ready));
        match &mut self.phase {
            Phase::Playing => self.play(setup, pressed, events),
            Phase::Ready(1) | Phase::Card(_, 1) | Phase::Rescued(1) => self.move_on(setup, events),
            Phase::Ready(left) | Phase::Card(_, left) | Phase::Rescued(left) => *left -= 1,
            Phase::Over(_) => {}
        }
        let is_timed = match setup.mode {
            Mode::Classic => self.outcome().is_none(),
            Mode::Arcade => began == Phase::Playing && self.phase == Phase::Playing,
        };
        if is_timed && self.stage.run_timer(events) {
            self.suffer(setup, Mishap::OutOfTime, events);
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        match self.phase {
            Phase::Over(ending) => Some(ending.into()),
            _ => None,
        }
    }

    fn hero(&self) -> Spot {
        let at = self.stage.hero.at;
        Spot { area: self.round as i32, x: at.x, y: at.y }
    }

    fn flaw(setup: &Setup) -> Option<String> {
        setup.check().err()
    }
}
