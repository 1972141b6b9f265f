//! Who sits where, and on whose side.

use arena_screen::Cx;
use arena_screen::palette::{LIME, MIST, ORANGE};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Choice, IconButton};
use arena_tactics_bots::Difficulty;
use arena_tactics_files::Player;
use arena_tactics_rooms::{Lobby, Person, Place, Request};
use arena_tactics_rules::{Alliance, Map, Side};
use egui::{Align, Label, Layout, Ui};

use super::credentials::Scrutiny;
use super::settings::for_host;
use crate::hud::{self, small};
use crate::words;

/// Gives the requests that would make the changes. Sending someone away is only proposed, as `unwanted`.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    lobby: &Lobby,
    map: &Map,
    scrutiny: &mut Scrutiny,
    unwanted: &mut Option<Side>,
) -> Vec<Request> {
    let is_host = lobby.you().is_some_and(|you| you.host);
    let (mut settings, mut requests) = (lobby.settings.clone(), Vec::new());
    let mut count = settings.seats.len();
    ui.horizontal(|ui| {
        super::title(ui, say!(cx, "setup-sides"));
        if map.seats().count() > 1 && is_host {
            Choice::new(&mut count, map.seats().map(|it| (it, it.to_string()))).show(ui, cx);
        }
        if map.script.has_monsters() {
            ui.label(small(say!(cx, "lobby-monsters")));
        }
    });
    let has_alliances = count + usize::from(map.script.has_monsters()) > 2;
    for (side, place) in Side::ALL.into_iter().zip(&mut settings.seats) {
        ui.push_id(side.index(), |ui| {
            ui.horizontal(|ui| {
                ui.set_min_height(38.0);
                hud::emblem(ui, cx, side, 30.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if has_alliances {
                        show_alliance(ui, cx, is_host, place);
                    }
                    lobby
                        .person(side)
                        .into_iter()
                        .for_each(|it| scrutiny.show_seal(ui, cx, lobby, it));
                    match show_seat(ui, cx, lobby, side, place) {
                        Some(Request::Kick(side)) => *unwanted = Some(side),
                        other => requests.extend(other),
                    }
                });
            });
        });
    }
    settings.resize(count, map);
    requests.extend((settings != lobby.settings).then_some(Request::Settings(settings)));
    requests
}

fn show_alliance(ui: &mut Ui, cx: &mut Cx, is_host: bool, place: &mut Place) {
    for_host(ui, cx, is_host, |ui, cx| {
        let name = |it| say!(cx, "setup-alliance", number = u8::from(it));
        hud::pick(ui, say!(cx, "setup-alliances"), 132.0, &mut place.alliance, Alliance::ALL, name);
    });
}

/// From right to left.
fn show_seat(
    ui: &mut Ui,
    cx: &mut Cx,
    lobby: &Lobby,
    side: Side,
    place: &mut Place,
) -> Option<Request> {
    let is_host = lobby.you().is_some_and(|you| you.host);
    if let Some(person) = lobby.person(side) {
        let kick =
            IconButton::new("icon/flag", say!(cx, "lobby-kick", name = person.name.as_str()))
                .size(34.0);
        let is_kicked = is_host && !person.host && kick.show(ui, cx).clicked();
        show_person(ui, cx, person);
        return is_kicked.then_some(Request::Kick(side));
    }
    let is_free = place.player == Player::Human && lobby.keys.is_some();
    let sits = is_free && Button::new(say!(cx, "lobby-sit")).small().show(ui, cx).clicked();
    let name = |cx: &Cx, player| match player {
        Player::Human => say!(cx, "lobby-open-seat"),
        bot => words::player(cx, bot),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if is_host {
            let players = [Player::Human]
                .into_iter()
                .chain(Difficulty::ALL.into_iter().rev().map(Player::Bot));
            hud::pick(ui, say!(cx, "setup-player"), 165.0, &mut place.player, players, |it| {
                name(cx, it)
            });
        } else {
            ui.label(small(name(cx, place.player)).size(16.0));
        }
    });
    sits.then_some(Request::Seat(side))
}

fn show_person(ui: &mut Ui, cx: &Cx, person: &Person) {
    let (state, colour) = match (person.ready, person.present) {
        (true, _) => ("lobby-is-ready", LIME),
        (false, true) => ("lobby-is-choosing", MIST),
        (false, false) => ("away", ORANGE),
    };
    ui.label(small(say!(cx, state)).size(14.0).color(colour));
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        if person.host {
            arena_screen::widgets::icon(ui, cx, "icon/crown", 20.0)
                .on_hover_text(say!(cx, "lobby-host"));
        }
        ui.add(Label::new(strong(person.name.as_str(), 17.0, hud::ink_of(person.side))).truncate());
    });
}
