//! What hides the board between two people's turns.

use arena_screen::palette::{INK, MIST};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets::Button};
use arena_tactics_rules::Side;
use egui::{RichText, Ui};

use super::{Battle, Dialog, LULL, Orders};
use crate::{hud, keys, words};

impl Battle {
    pub(super) fn show_curtain(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if cx.controls.pressed(keys::CANCEL) {
            self.dialog = Some(Dialog::Menu);
        }
        let Some(side) = self.table.waiting_for() else {
            // Bots are playing, or have ended the match, which leaves nothing to hide.
            return self.is_curtained = self.table.is_thinking();
        };
        let is_ready = curtain(ui, cx, side) || cx.controls.pressed(keys::CONFIRM);
        if is_ready && self.lull > 0 {
            self.lull = LULL;
        } else if is_ready {
            let seat = self.seats.iter().position(|seat| seat.theatre.view().is_privy_to(side));
            (self.showing, self.is_curtained) = (seat.unwrap_or(0), false);
            self.orders = Orders::default();
        }
    }
}

/// Says whether its button was pressed.
fn curtain(ui: &mut Ui, cx: &mut Cx, side: Side) -> bool {
    let colour = hud::ink_of(side);
    ui.painter().rect_filled(ui.max_rect(), 0, colour.lerp_to_gamma(INK, 0.88));
    let contents = ui.vertical_centered(|ui| {
        ui.add_space(ui.max_rect().height() * 0.22);
        hud::emblem(ui, cx, side, 150.0);
        ui.label(strong(say!(cx, "turn-of", side = words::side(cx, side)), 40.0, colour));
        ui.label(RichText::new(say!(cx, "curtain-look-away")).size(18.0).color(MIST));
        ui.add_space(24.0);
        Button::new(say!(cx, "curtain-ready")).primary().large().width(300.0).show(ui, cx).clicked()
    });
    contents.inner
}
