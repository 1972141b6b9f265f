//! The lobby: the host's settings, the seats, one's team and the chat.

mod muster;
mod seats;
mod settings;

use arena_screen::Cx;
use arena_screen::palette::GOLD;
use arena_screen::widgets::{Button, Page};
use arena_tactics_client::Client;
use arena_tactics_files::Player;
use arena_tactics_rooms::{Lobby, Request, draft};
use egui::Ui;

use super::room::Visit;
use crate::hud::{self, small, strong};
use crate::pages::MapPicker;

#[derive(Default)]
pub struct LobbyPage {
    maps: MapPicker,
    is_asking_to_leave: bool,
    /// Whether the player has given up their seat, so that being turned out is no surprise.
    pub is_leaving: bool,
    /// The match and the cap that a team was last offered for, so that a refused one is not offered for ever.
    offered: Option<(u32, u32)>,
}

impl LobbyPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, visit: &mut Visit, lobby: &Lobby) {
        let client = visit.client.clone();
        self.offer_a_team(&client, lobby);
        let mut requests = Vec::new();
        let page = Page::new(say!(cx, "lobby")).width(1232.0).show(ui, cx, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 6.0;
            lobby.keys.into_iter().for_each(|keys| visit.links.show_invitation(ui, cx, keys));
            ui.separator();
            let (map, team) = {
                let state = client.lock();
                (state.session.map().cloned(), state.session.team().cloned())
            };
            let side = (ui.available_width() - 470.0) / 2.0 - 22.0;
            ui.horizontal_top(|ui| {
                column(ui, side, |ui| {
                    map.iter().for_each(|map| {
                        requests.extend(settings::show(ui, cx, &mut self.maps, lobby, map))
                    })
                });
                column(ui, 470.0, |ui| {
                    requests.extend(seats::show(
                        ui,
                        cx,
                        lobby,
                        map.map_or(2, |map| map.starts.len()),
                    ));
                    requests.extend(
                        team.and_then(|team| muster::show(ui, cx, lobby, &team))
                            .map(|team| Request::Team(team.into())),
                    );
                });
                column(ui, side, |ui| {
                    title(ui, say!(cx, "chat"));
                    visit.chat.show(
                        ui,
                        cx,
                        &client,
                        lobby,
                        ui.ctx().content_rect().height() - 500.0,
                    );
                    self.show_readiness(ui, cx, &client, lobby);
                });
            });
        });
        requests.into_iter().for_each(|request| client.lock().session.request(request));
        lobby.keys.into_iter().for_each(|keys| visit.links.show_dialog(ui, cx, keys));
        self.ask_about_leaving(ui, cx, &client, lobby);
        if page.back {
            cx.pop();
        }
    }

    /// Sees that a player always has a team, so that Ready is all they need to press.
    fn offer_a_team(&mut self, client: &Client, lobby: &Lobby) {
        let (session, occasion) =
            (&mut client.lock().session, Some((lobby.number, lobby.settings.cap)));
        if !session.is_in() || session.team().is_some() {
            self.offered = None;
        } else if lobby.keys.is_some() && session.is_settled() && self.offered != occasion {
            self.offered = occasion;
            session
                .request(Request::Team(draft(lobby.side.index() + 1, lobby.settings.cap).into()));
        }
    }

    fn show_readiness(&mut self, ui: &mut Ui, cx: &mut Cx, client: &Client, lobby: &Lobby) {
        let is_open = |(side, place): (_, arena_tactics_rooms::Place)| {
            place.player == Player::Human && lobby.person(side).is_none()
        };
        let waiting = if lobby.settings.sides().any(is_open) {
            "lobby-seats-open"
        } else {
            "lobby-starts-when"
        };
        ui.label(small(say!(cx, waiting)));
        let Some(you) = lobby.you() else { return };
        let (width, offline) = (ui.available_width(), !client.lock().session.is_in());
        let button = if you.ready {
            Button::new(say!(cx, "not-ready"))
        } else {
            Button::new(say!(cx, "ready")).primary()
        };
        if button
            .width(width)
            .disabled_because(offline.then(|| say!(cx, "reconnecting")))
            .show(ui, cx)
            .clicked()
        {
            let session = &mut client.lock().session;
            if you.ready { session.request(Request::Unready) } else { session.ready() }
        }
        let leave = Button::new(say!(cx, if you.host { "close-room" } else { "give-up-seat" }))
            .small()
            .width(width);
        self.is_asking_to_leave |= leave
            .disabled_because(offline.then(|| say!(cx, "reconnecting")))
            .show(ui, cx)
            .clicked();
    }

    fn ask_about_leaving(&mut self, ui: &Ui, cx: &mut Cx, client: &Client, lobby: &Lobby) {
        let Some(you) = lobby.you().filter(|_| self.is_asking_to_leave) else { return };
        let deed = if you.host { "close-room" } else { "give-up-seat" };
        let answer = hud::ask(ui, cx, deed, say!(cx, &format!("{deed}.warning")));
        (self.is_asking_to_leave, self.is_leaving) = (answer.is_none(), answer == Some(true));
        if self.is_leaving {
            client.lock().session.request(Request::Leave);
        }
    }
}

fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        contents(ui);
    });
    ui.add_space(4.0);
}

fn title(ui: &mut Ui, text: String) {
    ui.label(strong(text, 17.0, GOLD));
}
