//! The game's art, in a window.

use arena_platformer_art::{Canvas, Stamp};
use arena_screen::{Batch, Sprite};
use egui::{Color32, Pos2};

/// Lets anything in [`arena_platformer_art`] draw into a batch: a backdrop, a layer or a figure.
pub struct Brush<'a>(pub &'a mut Batch);

impl Canvas for Brush<'_> {
    fn stamp(&mut self, Stamp { sprite, at, scale, turn, tint }: Stamp) {
        self.0.sprite(sprite, Sprite::at(at).stretch(scale).rotate(turn).tint(tint));
    }

    fn patch(&mut self, corners: &[Pos2], colour: Color32) {
        self.0.tile(corners, colour);
    }
}
