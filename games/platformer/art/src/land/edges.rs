//! The trim of the ground: turf, faces and corners.
//!
//! Pieces are centred on the corners of cells, and reach to the middles of their sides. There every
//! piece has the same profile, so any two meet.

use std::f32::consts::FRAC_PI_2;

use arena_tiles::{Cell, Direction};
use egui::{Pos2, vec2};

use super::kit::{Kit, Strip};
use super::survey::{Mass, round};
use super::{Dice, Land, Layer};
use crate::catalogue::Series;
use crate::{Canvas, Faded, Stamp, place};

/// The trim is drawn in two passes, so that turf hangs over everything else.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Rock,
    Turf,
}

/// One of the four cells at a corner: -1 for left or up, and 1 for right or down.
type Quarter = (i32, i32);

/// The ground round one corner of the grid.
struct Junction {
    kit: &'static Kit,
    corner: Cell,
    /// Clockwise from the top left.
    masses: [Mass; 4],
}

impl Junction {
    fn mass(&self, quarter: Quarter) -> Mass {
        self.masses[clockwise(quarter)]
    }

    /// Whether a quarter has a face that starts here and looks towards another.
    #[inline]
    fn has_face(&self, (x, y): Quarter, other: Quarter, side: Direction) -> bool {
        let mass = self.mass((x, y));
        mass.is_stout[clockwise((-x, -y))]
            && mass.reaches(side)
            && !self.mass(other).reaches(side.opposite())
    }

    /// A floor or a ceiling.
    fn has_flat(&self, (x, y): Quarter) -> bool {
        self.has_face((x, y), (x, -y), Direction::upright(-y))
    }

    fn has_side(&self, (x, y): Quarter) -> bool {
        self.has_face((x, y), (-x, y), Direction::sideways(-x))
    }

    /// The pass in which the floor or ceiling of a quarter is drawn.
    fn pass(&self, quarter: Quarter) -> Pass {
        if quarter.1 > 0 && self.mass(quarter).is_firm { Pass::Turf } else { Pass::Rock }
    }

    fn draw(&self, pass: Pass, canvas: &mut dyn Canvas) {
        let mut dice = Dice::new(self.corner, 5);
        for sign in [-1, 1] {
            if pass == Pass::Rock {
                self.draw_side(sign, &mut dice, canvas);
            }
            self.draw_flat(sign, pass, &mut dice, canvas);
        }
        for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            if let Some((_, pieces)) = self.bend((x, y)).filter(|&(own, _)| own == pass) {
                let bend = Stamp::new(pieces.nth(dice.roll()), self.at());
                canvas.stamp(bend.stretch(x as f32, y as f32));
            }
        }
    }

    fn at(&self) -> Pos2 {
        place(self.corner.corner())
    }

    /// The upright face of the ground that is to the left (-1) or the right (1).
    fn draw_side(&self, x: i32, dice: &mut Dice, canvas: &mut dyn Canvas) {
        // Turned, a strip runs up a face that looks left, and down one that looks right.
        let halves = [(x, x), (x, -x)].map(|it| self.has_side(it) && !self.has_flat(it));
        if let Some(piece) = self.kit.side.piece(halves, self.at(), dice) {
            canvas.stamp(piece.turn(-x as f32 * FRAC_PI_2));
        }
    }

    /// The ceiling (-1) or the floor (1), and what grows from it.
    fn draw_flat(&self, y: i32, pass: Pass, dice: &mut Dice, canvas: &mut dyn Canvas) {
        let is_straight = |it| self.has_flat(it) && !self.has_side(it) && self.pass(it) == pass;
        let halves = [(-1, y), (1, y)].map(is_straight);
        let (strip, sprigs, is_fertile) = match pass {
            Pass::Turf => (self.kit.top, self.kit.tuft, true),
            Pass::Rock => (self.kit.under, self.kit.hanger, y < 0),
        };
        let percent = if self.kit.is_built { 14 } else { 38 };
        if halves == [true; 2] && is_fertile && dice.chance(percent) {
            let sprig = Stamp::new(sprigs.nth(dice.roll()), self.at() + vec2(dice.spread(11), 0.0));
            canvas.stamp(sprig.mirror(dice.chance(50)));
        }
        if let Some(piece) = strip.piece(halves, self.at(), dice) {
            canvas.stamp(piece.stretch(1.0, y as f32));
        }
    }

    /// The outer or inner corner that lies in a quarter, if any.
    fn bend(&self, (x, y): Quarter) -> Option<(Pass, Series)> {
        let is_filled = self.mass((x, y)).reaches(Direction::sideways(-x));
        let (pass, turfed, bare) = if self.has_flat((x, y)) && self.has_side((x, y)) {
            (self.pass((x, y)), self.kit.brow, self.kit.heel)
        } else if is_filled && self.has_flat((-x, y)) && self.has_side((x, -y)) {
            (self.pass((-x, y)), self.kit.nook, self.kit.cove)
        } else {
            return None;
        };
        Some((pass, if pass == Pass::Turf { turfed } else { bare }))
    }
}

/// The place of a quarter, from the top left.
fn clockwise((x, y): Quarter) -> usize {
    [[0, 1], [3, 2]][usize::from(y > 0)][usize::from(x > 0)]
}

impl Strip {
    /// What covers the half cell to the left of `at`, the one to its right, or both.
    fn piece(self, halves: [bool; 2], at: Pos2, dice: &mut Dice) -> Option<Stamp> {
        let (pieces, mirrored) = match halves {
            [false, false] => return None,
            [true, true] => (self.whole, dice.chance(50)),
            [is_left, _] => (self.half, is_left),
        };
        Some(Stamp::new(pieces.nth(dice.roll()), at).mirror(mirrored))
    }
}

impl Land<'_> {
    pub(super) fn draw_edges(&self, layer: Layer, canvas: &mut dyn Canvas) {
        self.draw_junctions(layer, Pass::Rock, canvas);
        if layer == Layer::Ground {
            self.draw_slopes(canvas);
        }
        self.draw_junctions(layer, Pass::Turf, canvas);
        if layer == Layer::Ground {
            self.draw_knots(canvas);
        }
    }

    fn draw_junctions(&self, layer: Layer, pass: Pass, canvas: &mut dyn Canvas) {
        let kit = self.kit;
        for corner in self.corners() {
            let plots = round(corner).map(|cell| self.survey.plot(cell));
            // Most corners are in the open air.
            if plots.iter().all(|it| [it.seeming.is_stout, it.bare.is_stout] == [[false; 4]; 2]) {
                continue;
            }
            let (own, opacity) = self.look_of(corner);
            let is_buried = self.survey.tone(corner) > 0;
            if own == layer && !is_buried {
                let junction = Junction { kit, corner, masses: plots.map(|it| it.seeming) };
                junction.draw(pass, &mut Faded { canvas, opacity });
            } else if layer == Layer::Ground && opacity < 1.0 {
                let junction = Junction { kit, corner, masses: plots.map(|it| it.bare) };
                junction.draw(pass, &mut Faded { canvas, opacity: 2.0 * (1.0 - opacity) });
            }
        }
    }
}
