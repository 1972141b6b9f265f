//! One frame of the game, in the rules' own pixels.

mod bare;
mod cast;
mod effects;
mod hero;
mod hud;
pub mod scenery;
mod sides;

use arena_kit::palette::INK;
use arena_kit::{Canvas, Moment};
use arena_ladders_rules::{self as rules, Ending, Ladders, Mishap, Mode, Phase, Point};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};

pub use effects::Effects;
pub use hero::{SWING, jump_height};
pub use sides::sides;

/// All that a frame is drawn from.
pub struct Shot<'a> {
    pub moment: &'a Moment<'a, Ladders>,
    pub effects: &'a Effects,
    /// In ticks.
    pub time: f32,
    pub since_the_end: u32,
    pub ghost_faces_left: bool,
}

/// What the cast is acting out, and for how many ticks it has been.
#[derive(Clone, Copy, PartialEq)]
enum Act {
    Ready(f32),
    Play,
    Mishap(Mishap, f32),
    Rescue(f32),
}

impl Shot<'_> {
    fn screen(&self) -> &rules::Screen {
        self.moment.now.screen(self.moment.setup)
    }

    /// An act goes on past the end of the game, when the rules no longer count its ticks.
    fn act(&self) -> Act {
        let (mode, stage) = (self.moment.setup.mode, &self.moment.now.stage);
        let gone = |length: u32, left: u32| {
            (length - left + self.since_the_end) as f32 + self.moment.fraction
        };
        match self.moment.now.phase {
            Phase::Ready(left) => Act::Ready(gone(Phase::READY_TICKS, left)),
            Phase::Playing => Act::Play,
            Phase::Card(mishap, left) => Act::Mishap(mishap, gone(Phase::card_ticks(mode), left)),
            Phase::Rescued(left) => Act::Rescue(gone(Phase::RESCUED_TICKS, left)),
            Phase::Over(Ending::Won) if mode == Mode::Classic => Act::Rescue(gone(0, 0)),
            Phase::Over(Ending::Won) => Act::Rescue(gone(Phase::RESCUED_TICKS, 0)),
            Phase::Over(_) => {
                let mishap = if stage.timer == 0 { Mishap::OutOfTime } else { Mishap::Hit };
                Act::Mishap(mishap, gone(Phase::card_ticks(mode), 0))
            }
        }
    }

    /// Which of `count` pictures is showing, if each lasts so many ticks.
    fn frame(&self, ticks: f32, count: u32) -> u32 {
        (self.time / ticks) as u32 % count
    }

    /// Each enemy, and where its centre is.
    fn enemies(&self) -> impl Iterator<Item = (&rules::Enemy, Pos2)> {
        self.moment.now.stage.enemies.iter().map(|enemy| {
            let centre = |state: &Ladders| {
                let same = state.stage.enemies.iter().find(|it| it.id == enemy.id);
                point(same.unwrap_or(enemy).centre)
            };
            (enemy, self.moment.between(centre))
        })
    }

    fn lifts(&self) -> impl Iterator<Item = (&rules::Lift, Rect)> {
        self.screen().lifts.iter().map(|lift| {
            let corner = self.moment.between(|state| rect(lift.rect(state.stage.clock)).min);
            (lift, Rect::from_min_size(corner, rect(lift.rect(0)).size()))
        })
    }
}

pub fn draw(canvas: &mut Canvas, shot: &Shot, is_bare: bool, best: u32) {
    if is_bare {
        bare::draw(canvas, shot);
    } else {
        scenery::backdrop(canvas, shot.screen());
        canvas.shift(shot.effects.shake());
        scenery::draw(canvas, shot);
        cast::draw(canvas, shot);
        shot.effects.draw(canvas, shot.moment.fraction);
        canvas.shift(-shot.effects.shake());
    }
    hud::draw(canvas, shot, best);
}

fn point(Point { x, y }: Point) -> Pos2 {
    pos2(x as f32, y as f32)
}

fn rect(rules::Rect { x, y, width, height }: rules::Rect) -> Rect {
    Rect::from_min_size(point(Point::new(x, y)), vec2(width as f32, height as f32))
}

/// Centred text with a shadow, which can be read against anything.
fn caption(canvas: &mut Canvas, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let shadow = INK.gamma_multiply(f32::from(colour.a()) / 255.0);
    for shift in [vec2(-0.05, -0.04), vec2(0.05, -0.04), vec2(-0.05, 0.1), vec2(0.05, 0.1)] {
        canvas.text(centre + shift * size, Align2::CENTER_CENTER, text, size, shadow);
    }
    canvas.text(centre, Align2::CENTER_CENTER, text, size, colour);
}
