//! The links that a player can hand out.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, SKY};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, dialog, lead_keyboard};
use arena_tactics_rooms::{Address, Key, Keys, Link, Ticket};
use egui::{Align, Label, Layout, Response, Ui};

use crate::hud::{self, small};

pub struct Links {
    ticket: Ticket,
    /// Where others might reach the server. There are several only for its host.
    addresses: Vec<Address>,
    pub is_open: bool,
    has_led_focus: bool,
}

impl Links {
    pub fn new(mut ticket: Ticket, addresses: Vec<Address>) -> Self {
        ticket.address = addresses.first().cloned().unwrap_or(ticket.address);
        Self { ticket, addresses, is_open: false, has_led_focus: false }
    }

    fn link(&self, key: Key) -> Link {
        self.ticket.link(key)
    }

    /// The invitation and its buttons, in one row.
    pub fn show_invitation(&mut self, ui: &mut Ui, cx: &mut Cx, keys: Keys) {
        ui.horizontal(|ui| {
            ui.set_min_height(38.0);
            ui.label(strong(say!(cx, "link-invite"), 17.0, GOLD));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.is_open |= Button::new(say!(cx, "links-more")).small().show(ui, cx).clicked();
                let copy = Button::new(say!(cx, "copy-link")).primary();
                lead_keyboard(self.copy_button(ui, cx, copy, keys.invite), &mut self.has_led_focus);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(
                        Label::new(small(self.link(keys.invite).to_string()).size(15.0).color(SKY))
                            .truncate(),
                    );
                });
            });
        });
    }

    /// The seat's own link is only ever copied, since screens get shared.
    pub fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx, keys: Keys) {
        if !self.is_open {
            return;
        }
        let shown = dialog(ui, cx, &say!(cx, "links"), |ui, cx| {
            if self.addresses.len() > 1 {
                ui.label(small(say!(cx, "links-address")).size(14.0));
                let (choices, width) = (self.addresses.clone(), ui.available_width());
                hud::pick(
                    ui,
                    say!(cx, "host-address"),
                    width,
                    &mut self.ticket.address,
                    choices,
                    |it| it.to_string(),
                );
            }
            ui.spacing_mut().item_spacing.y = 3.0;
            for (kind, key) in
                [("link-invite", keys.invite), ("link-watch", keys.watch), ("link-seat", keys.seat)]
            {
                let button =
                    Button::new(say!(cx, &format!("{kind}.copy"))).width(ui.available_width());
                self.copy_button(ui, cx, button, key);
                ui.label(small(say!(cx, &format!("{kind}.about"))).size(14.0));
                ui.add_space(12.0);
            }
            ui.vertical_centered(|ui| Button::new(say!(cx, "close")).show(ui, cx).clicked()).inner
        });
        self.is_open = !(shown.back || shown.inner);
    }

    fn copy_button(&self, ui: &mut Ui, cx: &mut Cx, button: Button, key: Key) -> Response {
        let button = button.small().show(ui, cx);
        if button.clicked() {
            ui.ctx().copy_text(self.link(key).to_string());
            let is_lonely = self.ticket.address.is_loopback();
            cx.notify(say!(cx, if is_lonely { "link-copied-lonely" } else { "link-copied" }));
        }
        button
    }
}
