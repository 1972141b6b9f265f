//! Panels, portraits and forms, and the readouts that a battle and a replay share.

pub(crate) mod card;
pub(crate) mod dialogue;
pub(crate) mod forecast;
mod forms;
pub(crate) mod log;
pub(crate) mod overview;
pub(crate) mod result;
pub(crate) mod rewards;

use arena_hex::{Hex, Size};
use arena_screen::palette::NIGHT;
use arena_screen::{Batch, Camera, Cx, Sprite, widgets};
use arena_tactics_rules::{Id, Map};
use egui::{Align2, Area, Color32, Frame, Painter, Rect, Response, Sense, Ui, Vec2, pos2, vec2};

pub use arena_screen::forms::{field, pick, small};
pub(crate) use forms::ask_from;
pub use forms::{ask, was_entered};
pub use rewards::experience;

use crate::board::{self, Banner, Scenery, figure::Look};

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

/// A side's emblem in its colour.
pub fn emblem(ui: &mut Ui, cx: &Cx, banner: impl Into<Banner>, size: f32) -> Response {
    let side = banner.into();
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    cx.atlas.paint(ui.painter(), board::emblem(side), rect, board::side_colour(side));
    response
}

/// A figure's head and shoulders. `tint` is white, or grey to dim it.
pub fn portrait(ui: &mut Ui, cx: &Cx, look: Look, size: f32, tint: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    look.portrait(ui.painter(), cx, rect, tint);
    response
}

/// A side's colour, lightened to be read on a panel.
pub fn ink_of(banner: impl Into<Banner>) -> Color32 {
    board::side_colour(banner).lerp_to_gamma(Color32::WHITE, 0.3)
}

/// Paints one hex of a terrain, as large as fits in `rect`.
pub fn paint_terrain(painter: &Painter, cx: &Cx, rect: Rect, terrain: Id) {
    let Ok(size) = Size::new(1, 1) else { return };
    let world = Rect::from_min_max(pos2(-72.0, -80.0), pos2(72.0, 68.0));
    let mut camera = Camera::new(world, 0.1..=1.0);
    camera.frame(rect, 0.0);
    camera.fit(world);
    let mut batch = Batch::new(painter, &cx.atlas).through(&camera);
    Scenery::default().draw(&mut batch, &Map::filled("", size, terrain), world);
    if let Some(sprite) = arena_tactics_art::conjured(&terrain) {
        batch.sprite(sprite, Sprite::at(board::centre(Hex::ORIGIN)));
    }
    batch.paint();
}
