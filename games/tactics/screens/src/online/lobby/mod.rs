//! The lobby: the host's settings, the seats, one's team and the chat.

mod credentials;
mod muster;
mod seats;
mod settings;

use arena_screen::Cx;
use arena_screen::palette::GOLD;
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Page};
use arena_tactics_client::Client;
use arena_tactics_files::Player;
use arena_tactics_rooms::{Lobby, Request};
use arena_tactics_rules::Side;
use egui::{Label, Ui};

use super::room::Visit;
use crate::hud::{self, small};
use crate::pages::MapPicker;
use crate::{TeamPicker, words};
use credentials::Scrutiny;
use muster::TeamForm;

#[derive(Default)]
pub struct LobbyPage {
    maps: MapPicker,
    last_requests: Vec<Request>,
    /// Whom the host is being asked about sending away.
    unwanted: Option<Side>,
    is_asking_to_leave: bool,
    /// Whether the player has given up their seat, so that being turned out is no surprise.
    pub is_leaving: bool,
    /// Read from the disk when the lobby is first shown.
    scrutiny: Option<Scrutiny>,
    /// A spectator has none.
    team: Option<TeamForm>,
}

impl LobbyPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, visit: &mut Visit, lobby: &Lobby) {
        let client = visit.client.clone();
        let mut scrutiny = self.scrutiny.take().unwrap_or_else(|| Scrutiny::new(cx));
        self.offer_a_team(cx, &client, lobby, &scrutiny);
        let Some(map) = client.lock().session.map().cloned() else { return };
        let (mut requests, height) = (Vec::new(), ui.ctx().content_rect().height());
        let page = Page::new(say!(cx, "lobby")).width(1232.0).show(ui, cx, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 6.0;
            lobby.keys.into_iter().for_each(|keys| visit.links.show_invitation(ui, cx, keys));
            ui.separator();
            let side = (ui.available_width() - 470.0) / 2.0 - 22.0;
            ui.horizontal_top(|ui| {
                column(ui, side, |ui| {
                    let keys = scrutiny.keys(lobby);
                    requests.extend(settings::show(ui, cx, &mut self.maps, lobby, &map, keys));
                    visit.keepsake.show(ui, cx, &map, side);
                    ui.add(Label::new(small(words::prose(cx, &map.script.objective))).truncate());
                });
                column(ui, 470.0, |ui| {
                    requests.extend(seats::show(
                        ui,
                        cx,
                        lobby,
                        &map,
                        &mut scrutiny,
                        &mut self.unwanted,
                    ));
                    if let Some(team) = &mut self.team {
                        ui.horizontal(|ui| {
                            title(ui, say!(cx, "lobby-your-team"));
                            team.show_remark(ui, cx, lobby);
                        });
                        team.show(
                            ui,
                            cx,
                            lobby,
                            (height - 60.0 - ui.cursor().top()).clamp(190.0, 420.0),
                        );
                    }
                });
                column(ui, side, |ui| {
                    title(ui, say!(cx, "chat"));
                    visit.chat.show(ui, cx, &client, lobby, height - 500.0);
                    self.show_readiness(ui, cx, &client, lobby);
                });
            });
        });
        requests.extend(self.ask_about_kicking(ui, cx, lobby));
        // What follows from the state, and not from a click, would be asked for in every frame until answered.
        if client.lock().session.is_settled() || requests != self.last_requests {
            requests.iter().for_each(|request| client.lock().session.request(request.clone()));
        }
        self.last_requests = requests;
        lobby.keys.into_iter().for_each(|keys| visit.links.show_dialog(ui, cx, keys));
        self.scrutiny.insert(scrutiny).show_dialog(ui, cx, lobby);
        self.ask_about_leaving(ui, cx, &client, lobby);
        if page.back {
            cx.pop();
        }
    }

    fn offer_a_team(&mut self, cx: &Cx, client: &Client, lobby: &Lobby, scrutiny: &Scrutiny) {
        let session = &mut client.lock().session;
        // A team that the server holds comes after the lobby that tells of it.
        let is_known =
            lobby.you().is_some_and(|you| you.credentials.is_some() == session.team().is_some());
        if is_known && self.team.as_ref().is_none_or(|team| team.number != lobby.number) {
            let held = || session.team().map(TeamPicker::lineup_of);
            let wish = self.team.take().map_or_else(held, |last| last.wish);
            self.team = Some(TeamForm::new(cx.home(), scrutiny.own, lobby, wish));
        }
        self.team.iter_mut().for_each(|team| team.offer(session, lobby));
    }

    fn show_readiness(&mut self, ui: &mut Ui, cx: &mut Cx, client: &Client, lobby: &Lobby) {
        let is_open = |(side, place): (_, arena_tactics_rooms::Place)| {
            place.player == Player::Human && lobby.person(side).is_none()
        };
        let waiting = if lobby.keys.is_none() {
            "lobby-watching"
        } else if lobby.settings.sides().any(is_open) {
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
        let has_team =
            self.team.as_ref().is_some_and(|team| team.is_accepted(&client.lock().session));
        let obstacle = offline
            .then_some("reconnecting")
            .or((!you.ready && !has_team).then_some("lobby-team-first"));
        if button
            .width(width)
            .disabled_because(obstacle.map(|it| say!(cx, it)))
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

    fn ask_about_kicking(&mut self, ui: &Ui, cx: &mut Cx, lobby: &Lobby) -> Option<Request> {
        let person = lobby.person(self.unwanted.take()?)?;
        let answer =
            hud::ask(ui, cx, "send-away", say!(cx, "lobby-kick", name = person.name.as_str()));
        self.unwanted = answer.is_none().then_some(person.side);
        answer?.then_some(Request::Kick(person.side))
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
