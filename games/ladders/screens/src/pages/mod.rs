//! The menus.

mod help;
mod rows;
mod scores;
mod title;
mod vignette;

use arena_kit::Cx;
use arena_kit::palette::INK;
use egui::{Color32, Rect, Ui};

use crate::picture::scenery::ROOFTOPS;
pub use scores::ScoresPage;
pub use title::Title;

/// Covers the window with the town at dusk.
fn rooftops(ui: &Ui, cx: &Cx, dim: f32) {
    let window = ui.max_rect();
    if let Some(picture) = cx.atlas.view_box(ROOFTOPS) {
        let size = picture.size() * (window.size() / picture.size()).max_elem();
        let cover = Rect::from_center_size(window.center(), size);
        cx.atlas.paint(ui.painter(), ROOFTOPS, cover, Color32::WHITE);
    }
    ui.painter().rect_filled(window, 0.0, INK.gamma_multiply(dim));
}
