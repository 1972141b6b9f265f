//! One frame of a section, in its own pixels.

mod cast;
mod hero;
mod lights;
mod shade;
mod weather;

use arena_kit::{Canvas, Moment};
use arena_platformer_art::{Depth, Land, Layer, area, draw_backdrop};
use arena_platformer_rules::{Game, Level, Phase, Section};
use arena_screen::Ease;
use arena_screen::palette::{INK, SLATE};
use egui::{Pos2, Rect};

use crate::brush::Brush;
use crate::effects::{CHEST, Effects};
use crate::footing;
use crate::track::Track;

/// The ticks that the iris takes to open, and that it takes to close on a fallen hero.
const OPENING: f32 = 20.0;
const MOURNING: f32 = 50.0;
/// The radius of an iris that hides nothing, wherever its centre is.
const WIDE_OPEN: f32 = 920.0;

/// All that a frame is drawn from.
pub struct Shot<'a> {
    pub moment: &'a Moment<'a, Game>,
    pub game: &'a Game,
    pub level: &'a Level,
    pub section: &'a Section,
    pub track: &'a Track,
    pub effects: &'a Effects,
    /// The part of the section that is seen.
    pub view: Rect,
    /// The hero's.
    pub feet: Pos2,
    /// In ticks.
    pub time: f32,
    /// The state that actors glide from, which is never one before an arrival.
    before: &'a Game,
    ghost_faces_left: bool,
}

impl<'a> Shot<'a> {
    /// The view moves by whole pixels of the display, each `pixel` wide, so that nothing shimmers.
    pub fn new(
        moment: &'a Moment<'a, Game>,
        track: &'a Track,
        effects: &'a Effects,
        pixel: f32,
        ghost_faces_left: bool,
    ) -> Self {
        let (game, level) = (moment.now, &moment.setup.level);
        let is_same_visit =
            moment.before.section == game.section && moment.before.clock.abs_diff(game.clock) <= 2;
        let before = if is_same_visit { moment.before } else { game };
        // After a skip the two states are one, and the camera must not move between them either.
        let is_still = game.phase == Phase::Playing && before.clock == game.clock;
        let fraction = if is_still { 1.0 } else { moment.fraction };
        let view = track.camera.view(fraction).translate(effects.shake());
        let feet = |game| footing::hero_feet(game, level);
        Self {
            moment,
            game,
            level,
            section: level.section(game.section),
            track,
            effects,
            view: Rect::from_min_size((view.min / pixel).round() * pixel, view.size()),
            feet: feet(before).lerp(feet(game), moment.fraction),
            time: egui::lerp(track.time[0]..=track.time[1], fraction),
            before,
            ghost_faces_left,
        }
    }

    /// The ticks since the hero died or the game ended, if that is so.
    pub fn aftermath(&self) -> Option<f32> {
        let ticks = match self.game.phase {
            Phase::Dead { ticks } => ticks.into(),
            Phase::Won | Phase::Lost => self.effects.since_the_end,
            Phase::Playing | Phase::Leaving { .. } => return None,
        };
        Some(ticks + self.moment.fraction)
    }

    /// The radius of what is seen round the hero, if it is not everything.
    fn iris(&self) -> Option<f32> {
        let since_arrival = self.game.clock as f32 + self.moment.fraction;
        let is_at_start = self.moment.ticks == self.game.clock.unsigned_abs();
        let open = match self.game.phase {
            Phase::Leaving { ticks, .. } => {
                1.0 - (f32::from(ticks) + self.moment.fraction) / f32::from(Phase::DEPARTURE)
            }
            Phase::Playing if !is_at_start => 0.15 + since_arrival / OPENING,
            _ => 1.0,
        };
        (open < 1.0).then(|| WIDE_OPEN * open.max(0.0).powi(2))
    }
}

pub fn draw(canvas: &mut Canvas, shot: &Shot) {
    let Shot { section, view, time, .. } = *shot;
    let opacity = |cell| shot.track.fades.wall(shot.level.secret_at(shot.game.section, cell));
    let land = Land::new(section, view, time as u32).fading(&opacity);
    let cast = cast::in_view(shot);
    // A fallen hero is not left hidden in the lava.
    let is_behind = |it: &cast::Player| it.depth < Depth::Veil || shot.game.is_dead();
    let (behind, veils) = cast.split_at(cast.partition_point(is_behind));

    canvas.shift(-view.min.to_vec2());
    draw_backdrop(section, view, time as u32, &mut Brush(canvas));
    if section.rain {
        canvas.rect(view, SLATE.gamma_multiply(0.5));
    }
    weather::behind(canvas, section, view, time);
    land.draw(Layer::Back, &mut Brush(canvas));
    cast::draw_pools(canvas, shot, &cast);
    land.draw(Layer::Ground, &mut Brush(canvas));
    cast::draw(canvas, shot, behind);
    shot.effects.draw_trail(canvas, shot.moment.fraction);
    hero::draw(canvas, shot);
    cast::draw(canvas, shot, veils);
    land.draw(Layer::Front, &mut Brush(canvas));
    land.draw(Layer::Secret, &mut Brush(canvas));
    if section.dark {
        shade::darkness(canvas, view, lights::all(shot, &cast));
    }
    weather::glimmers(canvas, section, view, time);
    shot.effects.draw(canvas, shot.moment.fraction);
    hero::draw_gauges(canvas, shot);
    curtains(canvas, shot);
}

/// Hides what is beside a narrow section, and all but the hero at a door or a death.
fn curtains(canvas: &mut Canvas, shot: &Shot) {
    let (bounds, view) = (area(shot.section.size().rect()).expand(16.0), shot.view);
    for side in [view.with_max_x(bounds.left()), view.with_min_x(bounds.right())] {
        if side.is_positive() {
            canvas.rect(side, INK);
        }
    }
    let centre = view.clamp(shot.feet + CHEST);
    if let Some(radius) = shot.iris() {
        shade::iris(canvas, centre, radius, INK);
    }
    if let Some(ticks) = shot.aftermath().filter(|_| shot.game.is_dead()) {
        let radius = egui::lerp(WIDE_OPEN..=84.0, Ease::Out.at(ticks / MOURNING));
        shade::iris(canvas, centre, radius, INK.gamma_multiply(0.62));
    }
}
