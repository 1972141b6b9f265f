//! Watching a replay.

mod bar;
mod path;

use arena_run::{Buttons, Replay, RerunError};
use arena_screen::{Backdrop, Cx, Scene};
use egui::Ui;

use crate::reel::{LINGER, REWIND_SPEED, Reel};
use crate::{Canvas, Ghost, Screen, keys, signs};

/// Time is counted in parts of a tick, so that the slowest speed is a whole number.
const PARTS: u32 = 4;
/// The parts of a tick that go by in a real one, and what that is called.
const SPEEDS: [(u32, &str); 5] = [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×")];
/// The ticks for which left or right is held before single steps turn into winding.
const WIND_AFTER: u32 = 18;
const WIND_SPEED: u32 = 6;

/// The scene in which a replay is watched, with pause, step, speed and seek.
///
/// If the rules no longer give the recorded run, it says so, and shows the hero's path over the
/// starting state.
///
/// ```
/// use arena_kit::{Replay, Run, Watch};
#[doc = include_str!("../race.rs.txt")]
///
/// let run = Run::<Race>::of_script(100, &"100 right".parse()?);
/// let mut watch = Watch::new(Track, Replay::of(&run));
/// watch.seek(40);
/// assert_eq!(watch.run().state().metres, 40);
/// # Ok::<(), arena_kit::ScriptError>(())
/// ```
#[must_use]
pub struct Watch<S: Screen> {
    reel: Reel<S>,
    replay: Replay<S::Rules>,
    /// Why there is only the path to show.
    trouble: Option<RerunError>,
    ticks: u32,
    parts: u32,
    speed: u32,
    is_playing: bool,
    /// How long left or right has been held.
    wound: u32,
    /// How long the ending has been in view.
    lingered: u32,
}

impl<S: Screen> Watch<S> {
    /// Plays a replay from its start.
    pub fn new(mut screen: S, replay: Replay<S::Rules>) -> Self {
        screen.forget();
        let (reel, trouble) = (Reel::new(screen, replay.setup.clone()), replay.rerun().err());
        let (ticks, parts, wound, lingered) = Default::default();
        Self {
            reel,
            replay,
            trouble,
            ticks,
            parts,
            speed: PARTS,
            is_playing: true,
            wound,
            lingered,
        }
    }

    /// How far it has got.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The run that is in view. It stays at its start if the replay cannot be run again.
    pub fn run(&self) -> &arena_run::Run<S::Rules> {
        &self.reel.run
    }

    /// Skips to the moment after so many ticks, or to the end.
    pub fn seek(&mut self, ticks: u32) {
        (self.ticks, self.parts, self.lingered) = (ticks.min(self.length()), 0, 0);
        if self.trouble.is_none() {
            self.reel.seek(self.ticks, &self.replay.script);
        }
    }

    fn length(&self) -> u32 {
        self.replay.script.ticks()
    }

    fn advance(&mut self, cx: &mut Cx) {
        match self.replay.script.after(self.ticks) {
            Some(held) if self.trouble.is_none() => self.reel.advance(held, cx),
            Some(_) => {}
            None if self.run().is_over() && self.lingered < LINGER => {
                self.lingered += 1;
                return self.reel.advance(Buttons::NONE, cx);
            }
            None => return self.is_playing = false,
        }
        self.ticks += 1;
    }

    fn toggle(&mut self) {
        if !self.is_playing && self.ticks == self.length() {
            self.seek(0);
        }
        self.reel.settle();
        self.is_playing = !self.is_playing;
    }

    fn step(&mut self, forwards: bool, cx: &mut Cx) {
        self.is_playing = false;
        if forwards { self.advance(cx) } else { self.seek(self.ticks.saturating_sub(1)) }
    }

    fn answer_keys(&mut self, cx: &mut Cx) {
        if cx.controls.pressed(keys::JUMP) {
            self.toggle();
        }
        if cx.controls.pressed(keys::UP) {
            self.speed = (self.speed * 2).min(SPEEDS[SPEEDS.len() - 1].0);
        }
        if cx.controls.pressed(keys::DOWN) {
            self.speed = (self.speed / 2).max(SPEEDS[0].0);
        }
        let way = keys::held(&cx.controls).horizontal();
        let is_fresh = cx.controls.pressed(keys::LEFT) || cx.controls.pressed(keys::RIGHT);
        self.wound = if way == 0 || is_fresh { 0 } else { self.wound + 1 };
        if way != 0 && is_fresh {
            self.step(way > 0, cx);
        } else if self.wound > WIND_AFTER {
            self.seek(self.ticks.saturating_add_signed(way * WIND_SPEED as i32));
        }
    }

    fn ghost(&self) -> Option<Ghost> {
        let now = self.replay.trail.after(self.ticks).filter(|_| self.trouble.is_some())?;
        Some(Ghost { now, before: self.replay.trail.after(self.ticks.saturating_sub(1))? })
    }
}

impl<S: Screen> Scene for Watch<S> {
    fn tick(&mut self, cx: &mut Cx) {
        self.answer_keys(cx);
        if cx.controls.held(keys::REWIND) {
            self.seek(self.ticks.saturating_sub(REWIND_SPEED));
        } else if self.is_playing {
            self.parts += self.speed;
            (0..self.parts / PARTS).for_each(|_| self.advance(cx));
            self.parts %= PARTS;
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (room, bar) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - bar::HEIGHT);
        let parts = self.parts as f32 + cx.tick_fraction() * self.speed.min(PARTS) as f32;
        let fraction = if self.is_playing { parts / PARTS as f32 } else { 1.0 };
        let picture = self.reel.show(ui, cx, room, fraction.min(1.0), self.ghost());
        if let Some(trouble) = self.trouble {
            let mut canvas = Canvas::new(ui.painter(), cx, S::SIZE, room);
            path::draw(&mut canvas, &self.replay.trail, self.ticks);
            let message = match trouble {
                RerunError::OtherRules => "run-other-rules",
                RerunError::Diverged => "run-diverged",
                RerunError::TooMuchWork => "run-too-much-work",
            };
            signs::notice(ui, picture, cx.text.get(message));
        }
        self.bar(ui, cx, bar);
        if cx.controls.pressed(keys::PAUSE) {
            cx.pop();
        }
    }

    fn is_animating(&self) -> bool {
        self.is_playing
    }

    fn tune(&self) -> Option<&str> {
        self.reel.tune()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}
