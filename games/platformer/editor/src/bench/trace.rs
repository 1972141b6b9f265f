//! The way that the hero went, left on the canvas.

use arena_kit::{Rules, Script};
use arena_platformer_art::{area, hero_sprite, place};
use arena_platformer_rules::{Game, Setup, Stance};
use arena_screen::palette::INK;
use arena_screen::{Batch, Sprite};
use arena_tiles::{CELL, Cell};
use egui::{Color32, Pos2, Rect};

/// The most points in a piece. A piece that is out of view is passed over whole.
const PIECE: usize = 48;
/// The pixels between two points.
const SPACING: f32 = 9.0;

pub struct Trace {
    colour: Color32,
    pieces: Vec<Piece>,
    /// The hero at each death and at the end: a section, a sprite and the place of the feet.
    stills: Vec<(usize, &'static str, Pos2)>,
    /// The section and cell where it ends.
    pub end: (usize, Cell),
}

struct Piece {
    section: usize,
    bounds: Rect,
    points: Vec<Pos2>,
}

impl Trace {
    pub fn of(setup: &Setup, script: &Script, colour: Color32) -> Self {
        let mut game = Game::start(setup);
        let (pieces, stills, end) = Default::default();
        let mut trace = Self { colour, pieces, stills, end };
        for held in script.buttons() {
            let was_dead = game.is_dead();
            game.tick(setup, held, &mut Vec::new());
            trace.reach(game.section, place(game.hero.rect().centre()));
            if game.is_dead() && !was_dead {
                trace.freeze(&game, setup);
            }
        }
        trace.freeze(&game, setup);
        trace.end = (game.section, game.hero.rect().centre().cell());
        trace
    }

    fn freeze(&mut self, game: &Game, setup: &Setup) {
        let stance = if game.is_dead() { Stance::Hurt } else { game.hero.stance };
        let bounds = area(setup.level.section(game.section).size().rect());
        let feet = bounds.clamp(place(game.hero.rect().feet()));
        self.stills.push((game.section, hero_sprite(game.hero.kind, stance, 0), feet));
    }

    fn reach(&mut self, section: usize, point: Pos2) {
        let piece = self.pieces.last_mut().filter(|it| it.section == section);
        let last = piece.as_ref().and_then(|it| it.points.last().copied());
        // A longer step is through a door, or back to a checkpoint.
        let last = last.filter(|last| last.distance(point) < 2.0 * CELL as f32);
        match (piece, last) {
            (_, Some(last)) if last.distance(point) < SPACING => {}
            (Some(piece), Some(_)) if piece.points.len() < PIECE => {
                piece.points.push(point);
                piece.bounds.extend_with(point);
            }
            _ => {
                let points = Vec::from_iter(last.into_iter().chain([point]));
                self.pieces.push(Piece { section, bounds: Rect::from_points(&points), points });
            }
        }
    }

    /// `point` is the size, in the section, of a point of the screen.
    pub fn draw(&self, batch: &mut Batch, section: usize, view: Rect, point: f32) {
        let pieces = self.pieces.iter().filter(|it| it.section == section);
        for piece in pieces.filter(|it| it.bounds.intersects(view)) {
            let every = piece.points.iter().step_by(point.ceil() as usize);
            let mut points = Vec::from_iter(every.chain(piece.points.last()).copied());
            points.dedup();
            batch.line(&points, 5.5 * point, INK.gamma_multiply(0.7));
            batch.line(&points, 3.0 * point, self.colour);
        }
        for &(_, sprite, feet) in self.stills.iter().filter(|it| it.0 == section) {
            batch.sprite(sprite, Sprite::at(feet).scale(point.max(1.0)).opacity(0.85));
        }
    }
}
