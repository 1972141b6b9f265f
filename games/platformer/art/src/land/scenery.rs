//! Ledges, and the tiles that are only seen.

use std::f32::consts::FRAC_PI_2;

use arena_platformer_rules::Scenery;
use arena_tiles::{CELL, Cell, Direction, Grid, Tile};
use egui::Vec2;

use super::kit::Row;
use super::survey::{beside, round};
use super::{Dice, Land, centre};
use crate::{Canvas, SIDE, Stamp};

/// From the centre of a cell to the middle of its bottom.
const DOWN: Vec2 = Vec2::new(0.0, SIDE / 2.0);

impl Row {
    /// The piece for a cell, given whether the row carries on to each side.
    fn piece(self, cell: Cell, carries_on: impl Fn(Direction) -> bool) -> Stamp {
        let (pieces, mirrored) = match [Direction::Left, Direction::Right].map(carries_on) {
            [true, true] => (self.middle, false),
            [false, false] => (self.single, false),
            [is_right_end, _] => (self.end, is_right_end),
        };
        Stamp::new(pieces.nth(Dice::new(cell, 7).roll()), centre(cell)).mirror(mirrored)
    }
}

impl Land<'_> {
    pub(super) fn draw_ledges(&self, canvas: &mut dyn Canvas) {
        for cell in self.cells(4).filter(|&cell| self.is_ledge(cell)) {
            let carries_on = |side| {
                let next = beside(cell, side);
                self.is_ledge(next) || self.survey.plot(next).bare.is_firm
            };
            let piece = self.kit.ledge.piece(cell, carries_on);
            canvas.stamp(Stamp { at: piece.at - DOWN, ..piece });
        }
    }

    /// Carries masonry behind the rounded corner of a wall, where the sky would show indoors.
    pub(super) fn draw_backing(&self, canvas: &mut dyn Canvas) {
        for corner in self.corners() {
            let cells = round(corner);
            let is_masonry = |cell: &&Cell| self.section.back.get(**cell) == Scenery::Masonry;
            if cells.iter().filter(is_masonry).count() < 2 {
                continue;
            }
            for cell in cells.into_iter().filter(|&cell| self.survey.plot(cell).bare.is_full) {
                let quarter = centre(cell).lerp(crate::place(corner.corner()), 0.5);
                canvas.stamp(Stamp::new(self.kit.masonry.nth(0), quarter).stretch(0.5, 0.5));
            }
        }
    }

    pub(super) fn draw_scenery(&self, grid: &Grid<Scenery>, canvas: &mut dyn Canvas) {
        let at = |cell| grid.get(grid.size().clamp(cell));
        // What hangs on a wall is in the wall's layer, so it brings its own piece of wall.
        let is_walled = |cell| match at(cell) {
            Scenery::Masonry => true,
            Scenery::Torch | Scenery::Plant | Scenery::Post | Scenery::Fall => {
                let sides = Direction::ALL.into_iter();
                sides.filter(|&side| at(beside(cell, side)) == Scenery::Masonry).count() >= 2
            }
            Scenery::None | Scenery::Earth => false,
        };
        for cell in self.cells(0).filter(|&cell| is_walled(cell)) {
            canvas.stamp(Stamp::new(self.kit.masonry.nth(Dice::new(cell, 8).roll()), centre(cell)));
        }
        for cell in self.cells(2).filter(|&cell| is_walled(cell)) {
            let is_open = |&side: &Direction| {
                let next = beside(cell, side);
                !is_walled(next) && !self.survey.plot(next).seeming.is_full
            };
            for side in Direction::ALL.into_iter().filter(is_open) {
                canvas.stamp(on_side(self.kit.coping.nth(0), cell, side));
            }
        }
        for cell in self.cells(CELL / 2) {
            let is_like = |side| at(beside(cell, side)) == at(cell);
            let is_clear = grid.size().contains(cell) && !self.survey.plot(cell).bare.is_full;
            match at(cell) {
                Scenery::Post => self.draw_post(cell, is_like, canvas),
                Scenery::Plant if is_clear => self.draw_plant(cell, is_like, canvas),
                Scenery::Fall => self.draw_fall(cell, is_like, canvas),
                Scenery::Torch if grid.size().contains(cell) => {
                    let frame = (self.tick / 7).wrapping_add(Dice::new(cell, 9).roll());
                    canvas.stamp(Stamp::new(self.kit.torch.nth(frame), centre(cell)));
                }
                _ => {}
            }
        }
    }

    fn is_ledge(&self, cell: Cell) -> bool {
        let column = self.section.size().clamp(cell).x;
        self.section.ground.get(Cell::new(column, cell.y)) == Tile::OneWay
    }

    /// A post reaches up through the cell of a ledge, which is thin.
    fn draw_post(&self, cell: Cell, is_like: impl Fn(Direction) -> bool, canvas: &mut dyn Canvas) {
        let piece = self.kit.post.piece(cell, &is_like);
        if !is_like(Direction::Up) && !self.is_ledge(cell) && self.is_ledge(cell.offset(0, -1)) {
            canvas.stamp(Stamp { at: piece.at - 2.0 * DOWN, ..piece });
        }
        canvas.stamp(piece);
    }

    /// A plant with nothing to stand on, or with more above it, is a vine.
    fn draw_plant(&self, cell: Cell, is_like: impl Fn(Direction) -> bool, canvas: &mut dyn Canvas) {
        let below = cell.offset(0, 1);
        let stands = self.is_ledge(below) || self.survey.plot(below).seeming.reaches(Direction::Up);
        let mut dice = Dice::new(cell, 10);
        let sway = (self.tick as f32 / 24.0 + cell.x as f32 * 0.9).sin();
        if !stands || is_like(Direction::Up) {
            let vine = Stamp::new(self.kit.vine.nth(dice.roll()), centre(cell) + Vec2::X * sway);
            canvas.stamp(vine.mirror(dice.chance(50)));
        }
        if stands {
            let root = centre(cell) + DOWN + Vec2::X * dice.spread(4);
            let plant = Stamp::new(self.kit.plant.nth(dice.roll()), root);
            canvas.stamp(plant.mirror(dice.chance(50)).turn(0.09 * sway));
        }
    }

    fn draw_fall(&self, cell: Cell, is_like: impl Fn(Direction) -> bool, canvas: &mut dyn Canvas) {
        let mut column = Dice::new(Cell::new(cell.x, 0), 11);
        let frame = (self.tick / if self.kit.is_built { 4 } else { 2 }).wrapping_add(column.roll());
        canvas.stamp(Stamp::new(self.kit.fall.nth(frame), centre(cell)).mirror(column.chance(50)));
        for side in [Direction::Left, Direction::Right].into_iter().filter(|&side| !is_like(side)) {
            canvas.stamp(on_side(self.kit.bank.nth(0), cell, side));
        }
        let foam = self.kit.foam.nth(frame / 3);
        if !is_like(Direction::Down) {
            canvas.stamp(Stamp::new(foam, centre(cell) + DOWN));
        }
        if !is_like(Direction::Up) {
            canvas.stamp(Stamp::new(foam, centre(cell) - DOWN).stretch(0.9, -0.6));
        }
    }
}

/// A strip that is drawn for the top of a cell, turned to any side.
fn on_side(sprite: &'static str, cell: Cell, side: Direction) -> Stamp {
    let out = crate::place(side.step()).to_vec2() * SIDE / 2.0;
    Stamp::new(sprite, centre(cell) + out).turn(f32::from(side as u8) * FRAC_PI_2)
}
