//! What an online battle adds to the screen: the timer, the players and the chat.

use std::time::Duration;

use arena_screen::Cx;
use arena_screen::palette::{MIST, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, IconButton};
use arena_system::time::Instant;
use arena_tactics_bots::Difficulty;
use arena_tactics_client::Client;
use arena_tactics_rooms::{Lobby, Phase, Request};
use arena_tactics_rules::Side;
use egui::{Align, Align2, Label, Layout, Ui, vec2};

use super::room::Visit;
use crate::board::Banner;
use crate::hud::{self, small};
use crate::{keys, words};

const WIDTH: f32 = 310.0;
/// The seconds left at which the timer turns orange.
const URGENT: u64 = 20;

#[derive(Default)]
pub struct Sidebar {
    is_open: bool,
    /// The count of lines heard when one was last announced; `None` until the first frame.
    announced: Option<usize>,
}

impl Sidebar {
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx, visit: &mut Visit, lobby: &Lobby) {
        self.announce_chat(cx, &visit.client, lobby);
        hud::pin(ui, "online", Align2::LEFT_TOP, vec2(96.0, 0.0), |ui| {
            ui.horizontal(|ui| {
                self.show_button(ui, cx, visit, lobby);
                show_status(ui, cx, &visit.client, lobby);
            });
        });
        if self.is_open {
            let height = ui.max_rect().height() - 520.0;
            hud::pin(ui, "sidebar", Align2::LEFT_TOP, vec2(72.0, 52.0), |ui| {
                hud::frame().show(ui, |ui| {
                    ui.set_width(WIDTH);
                    for (side, _) in lobby.settings.sides() {
                        ui.horizontal(|ui| show_player(ui, cx, &visit.client, lobby, side));
                    }
                    visit.chat.show(ui, cx, &visit.client, lobby, height.max(80.0));
                    let map = visit.client.lock().session.map().cloned();
                    map.iter().for_each(|map| visit.keepsake.show(ui, cx, map, WIDTH));
                    let links = Button::new(say!(cx, "links")).small().width(WIDTH);
                    visit.links.is_open |= lobby.keys.is_some() && links.show(ui, cx).clicked();
                });
            });
        }
        lobby.keys.into_iter().for_each(|keys| visit.links.show_dialog(ui, cx, keys));
    }

    fn show_button(&mut self, ui: &mut Ui, cx: &mut Cx, visit: &mut Visit, lobby: &Lobby) {
        let button = IconButton::new("icon/chat", say!(cx, "chat-and-players"))
            .size(42.0)
            .hotkey(keys::CHAT);
        let button = match visit.chat.unread(&visit.client, lobby) {
            0 => button,
            unread => button.badge(unread),
        };
        let by_key = cx.controls.pressed(keys::CHAT);
        if button.selected(self.is_open).show(ui, cx).clicked() || by_key {
            self.is_open = !self.is_open;
            visit.chat.wants_focus = self.is_open;
        }
    }

    fn announce_chat(&mut self, cx: &mut Cx, client: &Client, lobby: &Lobby) {
        let state = client.lock();
        let heard = state.session.lines_heard();
        let is_new = self.announced.is_some_and(|announced| heard > announced);
        self.announced = self.announced.max(Some(heard));
        if let Some(chat) = state
            .session
            .chat()
            .back()
            .filter(|it| is_new && !self.is_open && it.side != lobby.side)
        {
            cx.sound.play("select");
            cx.notify(format!("{}: {}", chat.name, chat.text));
        }
    }
}

/// Whom the match is waiting for, and for how much longer.
fn show_status(ui: &mut Ui, cx: &Cx, client: &Client, lobby: &Lobby) {
    let Some(turn) = lobby.turn else { return };
    let left =
        client.lock().deadline.map(|it| it.saturating_duration_since(Instant::now()).as_secs());
    let is_away = lobby.person(turn.side).is_some_and(|it| !it.present && it.stand_in.is_none());
    let name = words::seat(cx, lobby, turn.side);
    let banner = lobby.settings.place(turn.side).map_or(Banner::Monsters, |_| turn.side.into());
    let who = match (lobby.is_your_turn(), is_away) {
        (true, _) => say!(cx, "your-turn"),
        (false, true) => say!(cx, "player-is-away", name = name),
        (false, false) => name,
    };
    hud::frame().inner_margin(egui::Margin::symmetric(10, 3)).show(ui, |ui| {
        ui.vertical(|ui| {
            ui.set_max_width(ui.ctx().content_rect().width() / 2.0 - 440.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(strong(who, 13.0, hud::ink_of(banner))).truncate());
            if let Some(left) = left {
                ui.label(strong(
                    words::countdown(cx, left),
                    14.0,
                    if left <= URGENT { ORANGE } else { WHITE },
                ));
                ui.ctx().request_repaint_after(Duration::from_secs(if left < 3700 {
                    1
                } else {
                    60
                }));
            }
        });
    });
}

fn show_player(ui: &mut Ui, cx: &mut Cx, client: &Client, lobby: &Lobby, side: Side) {
    hud::emblem(ui, cx, side, 20.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        match lobby.person(side).filter(|person| !person.present).map(|person| person.stand_in) {
            None => {}
            Some(Some(_)) => _ = ui.label(small(say!(cx, "bot-stands-in"))),
            Some(None)
                if lobby.phase == Phase::Playing && lobby.you().is_some_and(|you| you.host) =>
            {
                let button = Button::new(say!(cx, "let-bot-play")).small().show(ui, cx);
                if button.on_hover_text(say!(cx, "let-bot-play.about")).clicked() {
                    client.lock().session.request(Request::Replace(side, Difficulty::Normal));
                }
            }
            Some(None) => _ = ui.label(small(say!(cx, "away")).color(MIST)),
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(
                Label::new(strong(words::seat(cx, lobby, side), 15.0, hud::ink_of(side)))
                    .truncate(),
            );
        });
    });
}
