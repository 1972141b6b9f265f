//! What a game tells the engine of its looks.

use arena_run::{Button, Rules, Run, Spot};
use arena_screen::{Config, Cx};
use egui::{Pos2, Ui, Vec2, pos2, vec2};

use crate::Canvas;

/// How a game looks and sounds. Only [`draw`](Self::draw) is needed.
///
/// A screen can read the game's state but not change it, so it is free to use floats and to keep
/// things of its own, such as sparks. The same screen serves [`Play`](crate::Play) and
/// [`Watch`](crate::Watch). The [crate's example](crate) has a whole one.
#[allow(unused_variables, reason = "the names of the parameters are documentation")]
pub trait Screen: Clone + 'static {
    /// The game that it shows.
    type Rules: Rules;

    /// The picture, in the game's own pixels. It is scaled to fit the window.
    const SIZE: Vec2 = vec2(640.0, 360.0);

    /// The buttons whose keys the player is shown before the start. To call one something else,
    /// replace its message, such as `control-run-action`.
    const BUTTONS: &[Button] =
        &[Button::Left, Button::Right, Button::Up, Button::Down, Button::Jump, Button::Action];

    /// Draws the game, once a frame.
    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Self::Rules>);

    /// Answers something that has just happened, with a sound or an effect. `state` is the one
    /// after the tick.
    fn react(&mut self, event: &<Self::Rules as Rules>::Event, state: &Self::Rules, cx: &mut Cx) {}

    /// Moves effects on by a tick. It stops while the game is paused.
    fn tick(&mut self, state: &Self::Rules, cx: &mut Cx) {}

    /// Drops effects, because the game has been restarted, rewound or skipped through.
    fn forget(&mut self) {}

    /// Keeps up with the run, as a camera must: at the start, after each tick, and after each
    /// restart, rewind or skip.
    fn follow(&mut self, run: &Run<Self::Rules>) {}

    /// Shows widgets over the picture, which `ui` covers, and answers keys of its own, once a frame.
    fn overlay(&mut self, ui: &mut Ui, cx: &mut Cx, moment: &Moment<Self::Rules>) {}

    /// The ticks for which the game has stood still, as at a prompt. Rewind skips them.
    fn idle_ticks(&self, state: &Self::Rules) -> u32 {
        0
    }

    /// The tune to loop, or `None` to leave the one that is playing.
    fn tune(&self, state: &Self::Rules) -> Option<&str> {
        None
    }

    /// Adds the game's sprites, sounds, messages and keys, when [`launch`](crate::launch) opens
    /// the window.
    fn install(config: Config) -> Config {
        config
    }
}

/// A game as one frame finds it: somewhere between two ticks.
///
/// ```
/// use arena_kit::{Moment, egui::pos2};
#[doc = include_str!("race.rs.txt")]
///
/// let (before, now) = (&Race { metres: 10 }, &Race { metres: 12 });
/// let moment = Moment { before, fraction: 0.25, ..Moment::still(&100, now) };
/// assert_eq!(moment.between(|race| pos2(race.metres as f32, 0.0)).x, 10.5);
/// ```
pub struct Moment<'a, R: Rules> {
    /// What the game started from.
    pub setup: &'a R::Setup,
    /// The state after the last tick.
    pub now: &'a R,
    /// The state before it.
    pub before: &'a R,
    /// How far the frame lies from `before` to `now`, from 0 to 1.
    pub fraction: f32,
    /// The ticks that have been played.
    pub ticks: u32,
    /// The hero of another run, if there is one in this area.
    pub ghost: Option<Ghost>,
}

impl<'a, R: Rules> Moment<'a, R> {
    /// A state in which nothing moves, as for a picture in a menu.
    pub fn still(setup: &'a R::Setup, state: &'a R) -> Self {
        Self { setup, now: state, before: state, fraction: 1.0, ticks: 0, ghost: None }
    }

    /// Where something is in this frame, given how to find it in a state.
    pub fn between(&self, place: impl Fn(&R) -> Pos2) -> Pos2 {
        glide(place(self.before), place(self.now), self.fraction)
    }
}

/// The hero of another run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// Where it was after the last tick.
    pub now: Spot,
    /// Where it was before it.
    pub before: Spot,
}

impl Ghost {
    /// Where it is at a [`Moment::fraction`].
    pub fn at(self, fraction: f32) -> Pos2 {
        glide(point(self.before), point(self.now), fraction)
    }
}

/// Whatever goes further than this many pixels in a tick has been put there, and has not travelled.
pub(crate) const LEAP: f32 = 48.0;

fn glide(from: Pos2, to: Pos2, fraction: f32) -> Pos2 {
    if from.distance(to) > LEAP { to } else { from.lerp(to, fraction) }
}

pub(crate) fn point(spot: Spot) -> Pos2 {
    pos2(spot.x as f32, spot.y as f32)
}
