//! Billowing shapes, made of white pieces that are tinted: the depths of the soil, secrets and fog.

use std::f32::consts::FRAC_PI_2;

use arena_platformer_rules::Cover;
use arena_tiles::{CELL, Cell};
use egui::Color32;

use super::soil::Runs;
use super::survey::{corners_of, round};
use super::{Dice, Land, centre};
use crate::{Canvas, Stamp};

impl Land<'_> {
    /// Draws the part of a shape that is in a cell, given which of its corners are `inside`,
    /// clockwise from the top left. A cell that is wholly inside is left to be filled flat.
    pub(super) fn draw_contour(
        &self,
        cell: Cell,
        inside: [bool; 4],
        colour: Color32,
        canvas: &mut dyn Canvas,
    ) {
        let kit = self.kit;
        for turns in 0..4 {
            // Each piece is drawn covering the bottom-right corner, and those clockwise after it.
            let pieces = match [1, 2, 3, 0].map(|corner| inside[(corner + turns) % 4]) {
                [false, true, false, _] => kit.shade_corner,
                [false, true, true, false] => kit.shade_edge,
                [true, true, true, false] => kit.shade_bay,
                _ => continue,
            };
            let sprite = pieces.nth(Dice::new(cell, 4).roll());
            canvas.stamp(
                Stamp::new(sprite, centre(cell)).turn(turns as f32 * FRAC_PI_2).tint(colour),
            );
        }
    }

    /// The dim walls behind false walls that have begun to fade.
    pub(super) fn draw_hollows(&self, canvas: &mut dyn Canvas) {
        if self.cells(CELL).any(|cell| self.opacity_of(cell) < 1.0) {
            let is_inside = |corner| self.survey.tone(corner) > 0 && self.look_of(corner).1 < 1.0;
            self.draw_shape(is_inside, self.kit.colours.hollow, canvas);
        }
    }

    /// A thin haze that spills half a cell, and a thick one inside it.
    pub(super) fn draw_fog(&self, canvas: &mut dyn Canvas) {
        let is_fog = |cell| self.section.secret.get(self.section.size().clamp(cell)) == Cover::Fog;
        if self.cells(CELL).any(is_fog) {
            let opacity = 0.6 + 0.07 * (self.tick as f32 / 40.0).sin();
            let colour = self.kit.colours.fog.gamma_multiply(opacity);
            self.draw_shape(|corner| round(corner).into_iter().any(is_fog), colour, canvas);
            self.draw_shape(|corner| round(corner).into_iter().all(is_fog), colour, canvas);
        }
    }

    fn draw_shape(
        &self,
        is_inside: impl Fn(Cell) -> bool,
        colour: Color32,
        canvas: &mut dyn Canvas,
    ) {
        let mut runs = Runs::default();
        for cell in self.cells(0) {
            match corners_of(cell).map(&is_inside) {
                [true, true, true, true] => runs.add(cell, colour, canvas),
                inside => self.draw_contour(cell, inside, colour, canvas),
            }
        }
        runs.finish(canvas);
    }
}
