//! The inside of the ground: flat colour that darkens with depth, and what is bedded in it.

use arena_tiles::{Cell, Direction};
use arrayvec::ArrayVec;
use egui::{Color32, Pos2, Rect, vec2};

use super::survey::{beside, corners_of, round};
use super::{Dice, Land, Layer, centre};
use crate::{Canvas, Faded, Stamp, area, place};

/// How much is cut off an outer corner, to keep the fill inside its rounded trim.
pub(super) const CHAMFER: f32 = 8.0;

/// Joins cells of one colour into rows, which makes for far fewer patches.
#[derive(Default)]
pub(super) struct Runs(Option<(Rect, Color32)>);

impl Runs {
    pub fn add(&mut self, cell: Cell, colour: Color32, canvas: &mut dyn Canvas) {
        let next = area(cell.rect());
        match &mut self.0 {
            Some((run, own)) if *own == colour && run.right_top() == next.min => run.max = next.max,
            run => Self(run.replace((next, colour))).finish(canvas),
        }
    }

    pub fn finish(self, canvas: &mut dyn Canvas) {
        if let Some((run, colour)) = self.0 {
            canvas.fill(run, colour);
        }
    }
}

/// How much of its tones a false wall keeps. Seen through, their overlaps would show as squares.
fn contrast(opacity: f32) -> f32 {
    (2.0 * opacity - 1.0).max(0.0)
}

impl Land<'_> {
    pub(super) fn draw_soil(&self, layer: Layer, canvas: &mut dyn Canvas) {
        if layer == Layer::Ground {
            self.draw_wedges(canvas);
        }
        let filled = || self.cells(0).filter_map(|cell| Some((cell, self.filling(cell, layer)?)));
        let mut runs = Runs::default();
        filled().for_each(|(cell, opacity)| self.fill(cell, opacity, &mut runs, canvas));
        runs.finish(canvas);
        filled().for_each(|(cell, opacity)| self.draw_tones(cell, opacity, canvas));
        for corner in self.corners().filter(|&corner| self.survey.tone(corner) > 0) {
            let (own, opacity) = self.look_of(corner);
            if own == layer {
                self.draw_bedded(corner, &mut Faded { canvas, opacity });
            }
        }
    }

    /// The layer and opacity of what lies across a corner: those of the foremost cell there.
    pub(super) fn look_of(&self, corner: Cell) -> (Layer, f32) {
        round(corner).into_iter().fold((Layer::Ground, 1.0), |(layer, opacity), cell| {
            (layer.max(self.survey.plot(cell).layer), self.opacity_of(cell).min(opacity))
        })
    }

    /// The opacity with which a layer fills a cell, if it does.
    fn filling(&self, cell: Cell, layer: Layer) -> Option<f32> {
        let (plot, opacity) = (self.survey.plot(cell), self.opacity_of(cell));
        if plot.layer == layer {
            (plot.seeming.is_full && opacity > 0.0).then_some(opacity)
        } else {
            (layer == Layer::Ground && plot.bare.is_full && opacity < 1.0).then_some(1.0)
        }
    }

    fn fill(&self, cell: Cell, opacity: f32, runs: &mut Runs, canvas: &mut dyn Canvas) {
        let soil = self.kit.colours.soil;
        let own = soil[self.tones(cell).into_iter().fold(2, usize::min)];
        let colour = soil[1].lerp_to_gamma(own, contrast(opacity)).gamma_multiply(opacity);
        let is_open = Direction::ALL.map(|side| {
            let next = beside(cell, side);
            let plot = self.survey.plot(next);
            let mass = if self.opacity_of(next) < opacity { plot.bare } else { plot.seeming };
            !mass.reaches(side.opposite())
        });
        let mut outline = ArrayVec::<Pos2, 8>::new();
        for (index, corner) in corners_of(cell).into_iter().enumerate() {
            let (corner, sides) = (place(corner.corner()), [index, (index + 3) % 4]);
            if sides.iter().all(|&side| is_open[side]) {
                let step = |side: usize| place(Direction::ALL[side].step()).to_vec2();
                outline.extend(sides.map(|side| corner - step(side) * CHAMFER));
            } else {
                outline.push(corner);
            }
        }
        if outline.len() == 4 {
            runs.add(cell, colour, canvas);
        } else {
            canvas.patch(&outline, colour);
        }
    }

    fn draw_tones(&self, cell: Cell, opacity: f32, canvas: &mut dyn Canvas) {
        let tones = self.tones(cell);
        for (tone, &colour) in self.kit.colours.soil.iter().enumerate().skip(1) {
            let canvas = &mut Faded { canvas, opacity: contrast(opacity) };
            self.draw_contour(cell, tones.map(|it| it >= tone), colour, canvas);
        }
        let mut dice = Dice::new(cell, 2);
        if dice.chance(if tones.contains(&0) { 70 } else { 25 }) {
            let grain = self.scattered(self.kit.grain.nth(dice.roll()), centre(cell), 2, &mut dice);
            Faded { canvas, opacity }.stamp(grain);
        }
    }

    fn tones(&self, cell: Cell) -> [usize; 4] {
        corners_of(cell).map(|corner| self.survey.tone(corner))
    }

    fn draw_bedded(&self, corner: Cell, canvas: &mut dyn Canvas) {
        let (mut dice, at) = (Dice::new(corner, 3), place(corner.corner()));
        // Finds keep to every other corner, so that no two touch.
        if (corner.x + corner.y) % 2 == 0 && dice.chance(11) {
            let find = Stamp::new(self.kit.find.nth(dice.roll()), at + vec2(dice.spread(3), 2.0));
            canvas.stamp(find.turn(if self.kit.is_built { 0.0 } else { dice.spread(5) / 10.0 }));
        } else if dice.chance(if self.survey.tone(corner) == 1 { 55 } else { 30 }) {
            canvas.stamp(self.scattered(self.kit.cluster.nth(dice.roll()), at, 6, &mut dice));
        }
    }

    fn scattered(&self, sprite: &'static str, at: Pos2, most: u32, dice: &mut Dice) -> Stamp {
        let most = if self.kit.is_built { 0 } else { most };
        Stamp::new(sprite, at + vec2(dice.spread(most), dice.spread(most / 2)))
            .mirror(dice.chance(50))
    }
}
