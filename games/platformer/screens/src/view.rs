//! Windfall as the engine sees it: what to draw, and what to sound.

use arena_kit::{Button, Canvas, Cx, Moment, Run, Screen};
use arena_platformer_rules::{Event, Game, Phase, Tune};
use egui::{Rect, Ui, Vec2};

use crate::effects::Effects;
use crate::picture::{self, Shot};
use crate::sounds::Sounds;
use crate::track::Track;
use crate::{camera, footing, hud};

/// How far outside the picture things are still heard and felt.
const EARSHOT: f32 = 48.0;

/// How Windfall looks and sounds, for [`Play`](arena_kit::Play) and [`Watch`](arena_kit::Watch).
#[derive(Clone, Default)]
pub struct View {
    /// Nothing until it has followed a run.
    track: Option<Track>,
    effects: Effects,
    sounds: Sounds,
    ghost_faces_left: bool,
}

impl View {
    /// The part of the section that is in view, once it has been given a run.
    pub fn sight(&self) -> Option<Rect> {
        self.track.as_ref().map(|track| track.camera.view(1.0).translate(self.effects.shake()))
    }

    /// The effects that it has sounded in the last tick.
    pub fn sounded(&self) -> &[&'static str] {
        self.sounds.latest()
    }

    fn shoot(&self, moment: &Moment<Game>, pixel: f32, show: impl FnOnce(&Shot)) {
        let fresh = || Track::new(moment.now, &moment.setup.level, moment.ticks);
        let fresh = self.track.is_none().then(fresh);
        if let Some(track) = self.track.as_ref().or(fresh.as_ref()) {
            show(&Shot::new(moment, track, &self.effects, pixel, self.ghost_faces_left));
        }
    }
}

/// The game pixels in one of the display's, for a picture that covers `picture`.
fn pixel(picture: Rect, pixels_per_point: f32) -> f32 {
    camera::SIZE.x / (picture.width() * pixels_per_point).max(1.0)
}

impl Screen for View {
    type Rules = Game;
    const SIZE: Vec2 = camera::SIZE;
    const BUTTONS: &[Button] = &[
        Button::Left,
        Button::Right,
        Button::Up,
        Button::Down,
        Button::Jump,
        Button::Action,
        Button::Swap,
        Button::Item,
    ];

    fn draw(&self, canvas: &mut Canvas, moment: &Moment<Game>) {
        let (painter, room) = (canvas.painter().clone(), canvas.picture());
        self.shoot(moment, pixel(room, painter.pixels_per_point()), |shot| {
            // The section has a canvas of its own, so that scrolling leaves the figures unmoved.
            picture::draw(&mut Canvas::new(&painter, canvas.cx, Self::SIZE, room), shot);
            hud::draw(canvas, shot);
        });
    }

    fn idle_ticks(&self, game: &Game) -> u32 {
        match game.phase {
            Phase::Dead { ticks } => ticks.into(),
            _ => 0,
        }
    }

    fn follow(&mut self, run: &Run<Game>) {
        let (game, level, ticks) = (run.state(), &run.setup().level, run.ticks());
        match &mut self.track {
            Some(track) if track.leads_to(game, ticks) => track.follow(game, level, ticks),
            track => *track = Some(Track::new(game, level, ticks)),
        }
        self.effects.stand(footing::hero_feet(game, level), level.section(game.section).theme);
    }

    fn tick(&mut self, game: &Game, cx: &mut Cx) {
        self.effects.tick(game);
        self.sounds.tick(game, cx);
    }

    fn react(&mut self, event: &Event, game: &Game, cx: &mut Cx) {
        let is_far = |at| self.sight().is_some_and(|it| !it.expand(EARSHOT).contains(at));
        if !crate::effects::place_of(event).is_some_and(is_far) {
            self.effects.react(event, game);
            self.sounds.react(event, game, cx);
        }
        if !cx.options.screen_shake {
            self.effects.steady();
        }
    }

    fn forget(&mut self) {
        self.effects = Effects::default();
    }

    fn overlay(&mut self, ui: &mut Ui, cx: &mut Cx, moment: &Moment<Game>) {
        if let Some(ghost) = moment.ghost.filter(|ghost| ghost.now.x != ghost.before.x) {
            self.ghost_faces_left = ghost.now.x < ghost.before.x;
        }
        self.shoot(moment, pixel(ui.max_rect(), ui.pixels_per_point()), |shot| {
            hud::speak(ui, cx, shot);
        });
    }

    fn tune(&self, _: &Game) -> Option<&str> {
        Some(match self.track.as_ref()?.tune {
            Tune::Meadow => "windfall-meadow",
            Tune::Caves => "windfall-caves",
            Tune::Peaks => "windfall-peaks",
            Tune::Foundry => "windfall-foundry",
            Tune::Boss => "windfall-boss",
        })
    }

    fn install(config: arena_kit::Config) -> arena_kit::Config {
        crate::install(config)
    }
}
