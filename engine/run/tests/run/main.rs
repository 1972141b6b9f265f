//! Scripts, runs and replays, tested through their public interface.
#![cfg(test)]

mod determinism;
mod replays;
mod runs;
mod scripts;

use arena_run::{Button, Buttons, Rules, Script, Spot};
use proptest::{collection::vec, prelude::*, sample::subsequence, test_runner::RngSeed};
use serde::{Deserialize, Serialize};

/// A game in which every button leaves its mark, and the hero walks, speeds up and changes area.
#[derive(Clone, Serialize, Deserialize)]
struct Maze {
    area: i32,
    place: [i32; 2],
    speed: i32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Exit {
    x: i32,
}

const EXIT: Exit = Exit { x: 90 };

impl Rules for Maze {
    const NAME: &str = "maze";
    type Setup = Exit;
    type Event = i32;

    fn start(_: &Exit) -> Self {
        Self { area: 0, place: [0, 0], speed: 1 }
    }

    fn tick(&mut self, _: &Exit, held: Buttons, events: &mut Vec<i32>) {
        self.speed = if held.has(Button::Jump) { self.speed % 3 + 1 } else { 1 };
        self.place[0] += held.horizontal() * self.speed;
        self.place[1] += held.vertical();
        if held.has(Button::Action) {
            self.area = (self.area + 1) % 3;
            events.push(self.area);
        }
    }

    fn outcome(&self) -> Option<&'static str> {
        (self.place[0] >= EXIT.x).then_some("won")
    }

    fn hero(&self) -> Spot {
        Spot { area: self.area, x: self.place[0], y: self.place[1] }
    }

    fn flaw(exit: &Exit) -> Option<String> {
        (exit.x < 0).then(|| "the exit is outside the maze".to_owned())
    }
}

fn seeded() -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(1), None);
    ProptestConfig { cases: 128, rng_seed, failure_persistence, ..ProptestConfig::default() }
}

fn steps() -> impl Strategy<Value = Vec<(u32, Buttons)>> {
    let buttons = subsequence(Vec::from_iter(Buttons::ALL.iter()), 0..=3);
    let ticks = prop_oneof![0..3_u32, 0..50_u32];
    vec((ticks, buttons.prop_map(Buttons::from_iter)), 0..24)
}

fn script_of(steps: impl IntoIterator<Item = (u32, Buttons)>) -> Script {
    let mut script = Script::default();
    steps.into_iter().for_each(|(ticks, held)| script.push(ticks, held));
    script
}

fn scripts() -> impl Strategy<Value = Script> {
    steps().prop_map(script_of)
}
