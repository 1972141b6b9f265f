//! The walls that fill a wide window, with the way ahead on one and the keys on the other.

use arena_kit::palette::{GOLD, LIME, MIST, STONE};
use arena_kit::{Control, Cx, Moment, Sprite};
use arena_ladders_rules::{HEIGHT, Ladders, Mode};
use arena_screen::widgets::{Button, key_cap};
use arena_screen::{Batch, theme};
use egui::{Align, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use super::scenery;
use crate::BOXES;

/// The room that a wall needs for its words, in points.
const COLUMN: f32 = 132.0;
/// From the picture to the words.
const POST: f32 = 22.0;

/// Draws both, round the picture that `ui` covers. Says whether the boxes' button was clicked.
pub fn sides(
    ui: &mut Ui,
    cx: &mut Cx,
    moment: &Moment<Ladders>,
    keys: &[Control],
    is_bare: bool,
) -> bool {
    let picture = ui.max_rect();
    let wall = |at| Sprite::at(at).scale(picture.height() / HEIGHT as f32);
    let mut batch = Batch::new(ui.painter(), &cx.atlas);
    batch.sprite("ladders/wall", wall(picture.left_top()));
    batch.sprite("ladders/wall", wall(picture.right_top()).mirror(true));
    batch.paint();
    if picture.left() - ui.clip_rect().left() < COLUMN + POST {
        return false;
    }
    let mut column = |left: f32| {
        let corner = egui::pos2(left, picture.top() + picture.height() * 0.32);
        let place = Rect::from_min_size(corner, vec2(COLUMN, picture.height() * 0.6));
        ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::Center)))
    };
    route(&mut column(picture.left() - POST - COLUMN), cx, moment);
    reminders(&mut column(picture.right() + POST), cx, keys, is_bare)
}

/// The screens of this loop, from the ground up.
fn route(ui: &mut Ui, cx: &Cx, moment: &Moment<Ladders>) {
    let (setup, round) = (moment.setup, moment.now.round);
    ui.label(theme::strong(crate::mode_name(cx, setup.mode), 22.0, GOLD));
    if setup.mode == Mode::Classic {
        ui.label(RichText::new(cx.text.get("ladders-about-classic")).size(14.0).color(MIST));
        return;
    }
    let here = round as usize % setup.screens.len();
    for (index, screen) in setup.screens.iter().enumerate().rev() {
        let colour = match index.cmp(&here) {
            std::cmp::Ordering::Less => LIME,
            std::cmp::Ordering::Equal => GOLD,
            std::cmp::Ordering::Greater => STONE,
        };
        ui.add_space(8.0);
        ui.label(theme::strong(scenery::title(cx, screen), 15.0, colour));
    }
}

fn reminders(ui: &mut Ui, cx: &mut Cx, keys: &[Control], is_bare: bool) -> bool {
    for &control in keys {
        key_cap(ui, cx, control);
        ui.label(RichText::new(cx.text.get(&control.message())).size(14.0).color(MIST));
        ui.add_space(10.0);
    }
    key_cap(ui, cx, BOXES);
    let label = cx.text.get(if is_bare { "ladders-show-art" } else { "ladders-show-boxes" });
    Button::new(label).small().show(ui, cx).clicked()
}
