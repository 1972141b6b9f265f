//! The rules, played as a player would play them.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod arcade;
mod classic;
mod flaws;
mod machinery;
mod model;
mod wins;

use arena_ladders_rules::{Event, Ladders, Phase, Point, Screen, Setup};
use arena_run::{Button, Buttons, Rules, Script};
use arena_sim::{Dice, Seed};

/// A game whose state a test may arrange, and all that has happened in it.
struct Game {
    setup: Setup,
    state: Ladders,
    events: Vec<Event>,
}

impl Game {
    fn new(setup: Setup) -> Self {
        Self { state: Ladders::start(&setup), setup, events: Vec::new() }
    }

    /// An Arcade game, just as play begins.
    fn begun(setup: Setup) -> Self {
        let mut game = Self::new(setup);
        game.wait(Phase::READY_TICKS);
        game
    }

    /// The same, of one screen: the hero at (100, 400), a captive out of reach, and these parts.
    fn on(parts: &str) -> Self {
        let cast = "name = 'test'\nhero = [100, 400]\ncaptive = [0, 0]\nkidnapper = [40, 320]";
        let screen: Screen = toml::from_str(&format!("{cast}\n{parts}")).unwrap();
        Self::begun(Setup::single(screen, 0))
    }

    /// Plays a script whose steps are parted by commas.
    fn play(&mut self, steps: &str) -> &mut Self {
        let script: Script = steps.replace(',', "\n").parse().unwrap();
        script.buttons().for_each(|held| self.tick(held));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.play(&ticks.to_string())
    }

    fn tick(&mut self, held: Buttons) {
        if self.state.outcome().is_none() {
            self.state.tick(&self.setup, held, &mut self.events);
        }
    }

    fn put(&mut self, x: i32, y: i32) -> &mut Self {
        self.state.stage.hero.at = Point::new(x, y);
        self
    }

    fn hero(&self) -> [i32; 2] {
        self.state.stage.hero.at.into()
    }

    fn enemies(&self) -> Vec<[i32; 2]> {
        self.state.stage.enemies.iter().map(|enemy| enemy.centre.into()).collect()
    }

    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|it| **it == event).count()
    }
}

/// A script of random steps, which leans upwards so that some reach the captive.
fn random_script(seed: u64, ticks: u32) -> Script {
    use Button::{Action, Down, Jump, Left, Right, Up};
    let (mut dice, mut script): (Dice, _) = (Seed::from(seed).dice(), Script::default());
    while script.ticks() < ticks {
        let chances = [(Left, 40), (Right, 45), (Up, 55), (Down, 20), (Jump, 25), (Action, 10)];
        let held = chances.into_iter().filter(|(_, chance)| dice.below(100) < *chance);
        let held = held.map(|(button, _)| button).collect();
        let longest = *dice.pick(&[3, 30, 120]).unwrap();
        script.push(1 + dice.below(longest), held);
    }
    script
}
