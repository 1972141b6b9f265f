//! The dark at the bottom of a pit, without which the backdrop would pass for a floor.

use std::ops::Range;

use arena_tiles::{CELL, Cell, Direction, Tile};
use egui::{Color32, Rect};

use super::Land;
use crate::canvas::rgb;
use crate::{Canvas, SIDE};

const DARK: Color32 = rgb(0x15111f);
/// The fewest and the most rows that the dark rises.
const SHALLOWEST: i32 = 2;
const DEEPEST: i32 = 11;
/// The columns of the widest pit whose banks are looked for, so that a frame costs what its view does.
const WIDEST: i32 = 128;
/// The pixels of one shade, and those by which it reaches behind a bank's uneven edge.
const STRIPE: i32 = 4;
const TUCK: f32 = 4.0;

impl Land<'_> {
    /// A gap in the bottom row is a pit, unless it is the way to the next section.
    pub(super) fn draw_pits(&self, canvas: &mut dyn Canvas) {
        if self.section.exit == Some(Direction::Down) {
            return;
        }
        let width = self.section.size().rect().width / CELL;
        let (mut column, past_view) = ((self.view.x / CELL).max(0), self.view.right() / CELL + 1);
        let (first, end) = ((column - WIDEST).max(0), (past_view + WIDEST).min(width));
        while column < width.min(past_view) {
            if self.bank(column) == 0 {
                let is_bank = |&column: &i32| self.bank(column) > 0;
                let start = (first..column).rev().find(is_bank).map_or(first, |bank| bank + 1);
                column = (column..end).find(is_bank).unwrap_or(end);
                self.draw_pit(start..column, canvas);
            }
            column += 1;
        }
    }

    /// The walls that are stacked at the bottom of a column.
    fn bank(&self, column: i32) -> i32 {
        let rows = (0..self.section.size().rect().height / CELL).rev().take(DEEPEST as usize);
        let is_wall = |&row: &i32| self.section.ground.get(Cell::new(column, row)) == Tile::Wall;
        rows.take_while(is_wall).count() as i32
    }

    /// The dark rises no higher than the lower bank, which hides its side.
    fn draw_pit(&self, columns: Range<i32>, canvas: &mut dyn Canvas) {
        let bottom = self.section.size().rect().bottom();
        let banks = [columns.start - 1, columns.end].map(|column| self.bank(column));
        let is_narrow = columns.end - columns.start <= WIDEST;
        let rows = banks.into_iter().filter(|&rows| is_narrow && rows > 0).min().unwrap_or(DEEPEST);
        let depth = (rows.max(SHALLOWEST) * CELL).min(bottom / 2);
        let across = columns.start as f32 * SIDE - TUCK..=columns.end as f32 * SIDE + TUCK;
        let top = bottom - depth;
        let stripes = (top..self.view.bottom()).step_by(STRIPE as usize);
        for y in stripes.filter(|y| y + STRIPE > self.view.y) {
            let opacity = (1.15 * (y - top) as f32 / depth as f32).min(0.96);
            let stripe = Rect::from_x_y_ranges(across.clone(), y as f32..=(y + STRIPE) as f32);
            canvas.fill(stripe, DARK.gamma_multiply(opacity));
        }
    }
}
