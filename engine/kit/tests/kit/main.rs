//! Playing and watching on the real stage, and the tutorial's text.
#![cfg(test)]

mod pace;
mod playing;
mod tutorial;
mod watching;

use std::{cell::Cell, rc::Rc};

use arena_driver::Driver;
use arena_kit::egui::{Key, Rect, Ui};
use arena_kit::*;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

/// Right wins after 200 pixels, action goes through a door, and each tick of a jump is an event.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Walk {
    area: i32,
    x: i32,
    /// Depends on the order of all the buttons so far.
    history: u32,
}

impl Rules for Walk {
    const NAME: &str = "walk";
    type Setup = ();
    type Event = ();

    fn start(_: &()) -> Self {
        Self::default()
    }

    fn tick(&mut self, _: &(), held: Buttons, events: &mut Vec<()>) {
        self.x += held.horizontal();
        self.area += i32::from(held.has(Button::Action));
        self.history = held.iter().fold(self.history.rotate_left(3), |sum, it| sum ^ 1 << it as u8);
        events.extend(held.has(Button::Jump).then_some(()));
    }

    fn outcome(&self) -> Option<&'static str> {
        (self.x == 200).then_some("won")
    }

    fn hero(&self) -> Spot {
        Spot { area: self.area, x: self.x, y: 0 }
    }
}

/// Notes what it is told.
#[derive(Clone, Default)]
struct Witness {
    jumps: u32,
    ticks: Rc<Cell<u32>>,
    seen: Rc<Cell<Seen>>,
}

#[derive(Clone, Copy, Default)]
struct Seen {
    x: f32,
    ghost: Option<Spot>,
    picture: Option<Rect>,
}

impl Screen for Witness {
    type Rules = Walk;
    const SIZE: egui::Vec2 = egui::vec2(640.0, 480.0);

    fn draw(&self, canvas: &mut Canvas, _: &Moment<Walk>) {
        canvas.fill(palette::GRASS);
    }

    fn tick(&mut self, _: &Walk, _: &mut Cx) {
        self.ticks.update(|ticks| ticks + 1);
    }

    fn react(&mut self, _: &(), _: &Walk, _: &mut Cx) {
        self.jumps += 1;
    }

    fn overlay(&mut self, ui: &mut Ui, _: &mut Cx, moment: &Moment<Walk>) {
        let x = moment.between(|walk| egui::pos2(walk.x as f32, 0.0)).x;
        self.seen.set(Seen {
            x,
            ghost: moment.ghost.map(|it| it.now),
            picture: Some(ui.max_rect()),
        });
    }
}

fn run_of(script: &str) -> Run<Walk> {
    Run::of_script((), &script.parse().unwrap())
}

fn start(scene: impl Scene) -> (Driver, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Driver::new(install(Config::new("Walk", home.path())), scene), home)
}

fn play() -> Play<Witness> {
    Play::new(Witness::default(), ())
}

trait Playing {
    fn run(&self) -> &Run<Walk>;
}

impl Playing for Driver {
    fn run(&self) -> &Run<Walk> {
        self.scene::<Play<Witness>>().run()
    }
}
