//! The panels round the board that a battle and a replay share.

pub mod card;
pub mod forecast;
mod forms;
pub mod log;
pub mod overview;
pub mod result;

use arena_screen::palette::{MIST, NIGHT};
use arena_screen::{Cx, theme, widgets};
use arena_tactics_rules::Side;
use egui::{Align2, Area, Color32, Frame, Response, RichText, Sense, Ui, Vec2, vec2};

pub use forms::{ask, field, pick, was_entered};

use crate::board::{self, figure::Look};

/// Between panels, and between a panel and the edge of the screen.
pub const GAP: f32 = 8.0;
/// The width of the panels down the right-hand side.
pub const COLUMN: f32 = 224.0;

/// Shows something over the board, `inset` from an edge or corner of the screen.
pub fn pin<R>(ui: &Ui, name: &str, to: Align2, inset: Vec2, show: impl FnOnce(&mut Ui) -> R) -> R {
    area(ui, name, to, inset).show(ui.ctx(), compact(show)).inner
}

/// Like [`pin`], for what follows the pointer's hex and so must not get in the pointer's way.
pub fn label(ui: &Ui, name: &str, to: Align2, inset: Vec2, show: impl FnOnce(&mut Ui)) {
    area(ui, name, to, inset).interactable(false).fade_in(false).show(ui.ctx(), compact(show));
}

fn area(ui: &Ui, name: &str, to: Align2, inset: Vec2) -> Area {
    let offset = -to.to_sign() * (inset + Vec2::splat(GAP));
    Area::new(ui.scope_id().with(name)).anchor(to, offset).constrain(false)
}

fn compact<R>(show: impl FnOnce(&mut Ui) -> R) -> impl FnOnce(&mut Ui) -> R {
    |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        ui.spacing_mut().interact_size = vec2(16.0, 16.0);
        show(ui)
    }
}

/// A panel that lets a little of the board through.
pub fn frame() -> Frame {
    widgets::panel().fill(NIGHT.gamma_multiply(0.95)).corner_radius(12).inner_margin(9)
}

pub fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(MIST)
}

pub fn strong(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(theme::bold(size)).color(colour)
}

pub fn emblem(ui: &mut Ui, cx: &Cx, side: Side, size: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    cx.atlas.paint(ui.painter(), board::emblem(side), rect, board::side_colour(side));
    response
}

pub fn portrait(ui: &mut Ui, cx: &Cx, look: Look, size: f32, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    look.portrait(ui.painter(), cx, rect, tint);
    response
}

/// A side's colour, lightened to be read on a panel.
pub fn ink_of(side: Side) -> Color32 {
    board::side_colour(side).lerp_to_gamma(Color32::WHITE, 0.3)
}
