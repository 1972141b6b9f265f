//! Ramps of any size: a wedge of soil, under the turf of a floor turned to its slope.

use arena_tiles::{CELL, Direction, Point, Ramp};
use egui::{Pos2, Vec2, vec2};

use super::soil::CHAMFER;
use super::survey::beside;
use super::{Dice, Land};
use crate::{Canvas, SIDE, Stamp, place};

/// The low and the high end of a ramp's slope.
fn ends(ramp: Ramp) -> [Point; 2] {
    let rect = ramp.rect();
    let [low, high] =
        if ramp.downhill() < 0 { [rect.x, rect.right()] } else { [rect.right(), rect.x] };
    [Point::new(low, rect.bottom()), Point::new(high, rect.y)]
}

/// The left end of a slope, and the way to its right end.
fn slope(ramp: Ramp) -> (Pos2, Vec2) {
    let [low, high] = ends(ramp).map(place);
    if low.x < high.x { (low, high - low) } else { (high, low - high) }
}

/// The corners of the ground under a ramp, the square one last.
pub(super) fn wedge(ramp: Ramp) -> [Pos2; 3] {
    let [low, high] = ends(ramp);
    [low, high, Point::new(high.x, low.y)].map(place)
}

impl Land<'_> {
    pub(super) fn draw_wedges(&self, canvas: &mut dyn Canvas) {
        for ramp in self.ramps() {
            let [low, high] = ends(ramp);
            let thickest = Point::new(high.x + ramp.downhill(), low.y - 1).cell();
            let is_open = |side: Direction| {
                !self.survey.plot(beside(thickest, side)).bare.reaches(side.opposite())
            };
            let is_rounded =
                is_open(Direction::Down) && is_open(Direction::sideways(-ramp.downhill()));
            let cut = if is_rounded { CHAMFER } else { 0.0 };
            let [low, high, heel] = wedge(ramp);
            let [above, inside] = [vec2(0.0, -cut), vec2(ramp.downhill() as f32 * cut, 0.0)];
            canvas.patch(&[low, high, heel + above, heel + inside], self.kit.colours.soil[0]);
        }
    }

    pub(super) fn draw_slopes(&self, canvas: &mut dyn Canvas) {
        for ramp in self.ramps() {
            let (left, slope) = slope(ramp);
            let count = (slope.length() / SIDE).round().max(1.0);
            let mut dice = Dice::new(ramp.at, 6);
            for index in 0..count as u32 {
                let at = left + slope * (index as f32 + 0.5) / count;
                let laid = |sprite| Stamp::new(sprite, at).turn(slope.angle());
                if !self.kit.is_built && ramp.height < ramp.width && dice.chance(30) {
                    canvas.stamp(laid(self.kit.tuft.nth(dice.roll())));
                }
                let turf = laid(self.kit.top.whole.nth(dice.roll())).mirror(dice.chance(50));
                canvas.stamp(turf.stretch(slope.length() / count / SIDE, 1.0));
            }
        }
    }

    /// Clumps that hide the joints at the ends of slopes, except where one runs straight on.
    pub(super) fn draw_knots(&self, canvas: &mut dyn Canvas) {
        let both_ends = |ramp| ends(ramp).map(|end| (end.cell(), slope(ramp).1.angle()));
        let mut ends = Vec::from_iter(self.ramps().flat_map(both_ends));
        ends.sort_by_key(|&(corner, _)| corner);
        for joint in ends.chunk_by(|one, other| one.0 == other.0) {
            let (corner, angle) = joint[0];
            let other = joint.get(1).map_or(0.0, |&(_, angle)| angle);
            if (angle - other).abs() > 0.01 {
                let knot = Stamp::new(self.kit.knot.nth(0), place(corner.corner()));
                canvas.stamp(knot.turn((angle + other) / 2.0));
            }
        }
    }

    /// Those in view.
    fn ramps(&self) -> impl Iterator<Item = Ramp> {
        let view = self.view.grown(CELL, CELL);
        self.survey.ramps.iter().copied().filter(move |ramp| ramp.rect().overlaps(view))
    }
}
