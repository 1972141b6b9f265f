//! Ladders as the engine sees it: what to draw, and what to sound.

use arena_kit::{Button, Canvas, Cx, Moment, Screen, Spot, keys};
use arena_ladders_rules::{Ending, Event, Ladders, Phase};
use egui::{Ui, Vec2, vec2};

use crate::BOXES;
use crate::picture::{self, Effects, SWING, Shot};

/// How Ladders looks and sounds, for [`Play`](arena_kit::Play) and [`Watch`](arena_kit::Watch).
#[derive(Clone, Default)]
pub struct Cabinet {
    best: u32,
    is_played: bool,
    is_bare: bool,
    effects: Effects,
    /// Ticks for whatever moves while the rules stand still.
    age: u32,
    since_the_end: u32,
    ghost: Option<Spot>,
    ghost_faces_left: bool,
}

impl Cabinet {
    /// One that shows a score to beat.
    pub fn with_best(best: u32) -> Self {
        Self { best, ..Self::default() }
    }

    /// The same, with the player's keys beside the picture.
    pub(crate) fn played(self) -> Self {
        Self { is_played: true, ..self }
    }

    /// The score to beat.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// Where it last showed a ghost.
    pub fn ghost(&self) -> Option<Spot> {
        self.ghost
    }

    /// Whether it shows the hit boxes in place of the art.
    pub fn is_bare(&self) -> bool {
        self.is_bare
    }
}

impl Screen for Cabinet {
    type Rules = Ladders;
    const SIZE: Vec2 = vec2(640.0, 480.0);
    const BUTTONS: &[Button] =
        &[Button::Left, Button::Right, Button::Up, Button::Down, Button::Jump];

    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Ladders>) {
        let shot = Shot {
            moment,
            effects: &self.effects,
            time: self.age as f32 + moment.fraction,
            since_the_end: self.since_the_end,
            ghost_faces_left: self.ghost_faces_left,
        };
        picture::draw(canvas, &shot, self.is_bare, self.best);
    }

    fn react(&mut self, event: &Event, state: &Ladders, cx: &mut Cx) {
        self.effects.react(event, state, cx);
        if let Some(sound) = sound_of(event) {
            cx.sound.play(sound);
        }
    }

    fn tick(&mut self, state: &Ladders, cx: &mut Cx) {
        self.age += 1;
        self.since_the_end += u32::from(matches!(state.phase, Phase::Over(_)));
        self.effects.tick();
        let hero = state.stage.hero;
        if is_rampaging(state) && hero.hammer_rect().is_some() && hero.hammer % SWING == SWING / 2 {
            cx.sound.play("ladders-swing");
        }
    }

    fn forget(&mut self) {
        (self.effects, self.since_the_end) = (Effects::default(), 0);
    }

    fn overlay(&mut self, ui: &mut Ui, cx: &mut Cx, moment: &Moment<Ladders>) {
        self.ghost = moment.ghost.map(|ghost| ghost.now);
        if let Some(ghost) = moment.ghost.filter(|ghost| ghost.now.x != ghost.before.x) {
            self.ghost_faces_left = ghost.now.x < ghost.before.x;
        }
        let reminders: &[_] = if self.is_played { &[keys::JUMP, keys::PAUSE] } else { &[] };
        let clicked = picture::sides(ui, cx, moment, reminders, self.is_bare);
        if clicked || cx.controls.pressed(BOXES) {
            self.is_bare = !self.is_bare;
            ui.ctx().request_repaint();
        }
    }

    fn tune(&self, state: &Ladders) -> Option<&str> {
        Some(if is_rampaging(state) { "ladders-rampage" } else { "ladders" })
    }
}

fn is_rampaging(state: &Ladders) -> bool {
    state.phase == Phase::Playing && state.stage.hero.hammer > 0
}

fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Ready => "ladders-ready",
        Event::Stepped => "ladders-step",
        Event::Climbed => "ladders-rung",
        Event::Jumped => "ladders-jump",
        Event::Landed | Event::Bounced(_) => "ladders-land",
        Event::Vaulted { .. } => "ladders-cleared",
        Event::Thrown => "ladders-throw",
        Event::HammerTaken => "ladders-hammer",
        Event::Smashed { .. } => "ladders-smash",
        Event::Hurry => "ladders-hurry",
        Event::Mishap(_) => "ladders-hit",
        Event::Rescued { .. } => "ladders-won",
        Event::ExtraLife => "ladders-life",
        Event::Ended(Ending::OutOfLives | Ending::OutOfTime) => "ladders-over",
        Event::Go | Event::TookLadder(_) | Event::HammerSpent | Event::Ended(Ending::Won) => {
            return None;
        }
    })
}
