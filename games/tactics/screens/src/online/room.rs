//! Being in a room: connecting, its lobby, its battle, and the end of one's welcome.

use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;

use arena_screen::palette::ORANGE;
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Page};
use arena_screen::{Backdrop, Cx, Scene};
use arena_system::{fs, page};
use arena_tactics_client::{Client, Status};
use arena_tactics_rooms::{Denial, Fault, Game, Key, Lobby};
use egui::{Align2, Ui, vec2};

use super::chat::ChatBox;
use super::hosting::Online;
use super::keepsake::Keepsake;
use super::links::Links;
use super::lobby::LobbyPage;
use super::own_server::explain;
use super::purse::Purse;
use super::remote::RemoteTable;
use super::sidebar::Sidebar;
use super::tickets::Filed;
use super::waker::Waker;
use crate::hud::{self, small};
use crate::store::{Job, Scribe};
use crate::{Battle, words};
use arena_tactics_files::Shelf;

/// One room, from the first try at connecting until the player goes.
pub struct RoomScene {
    online: Online,
    visit: Visit,
    waker: Waker,
    /// The ticket as it was last written, or `None` once there is no seat to come back to.
    filed: Option<Filed>,
    /// Whether the ticket has never got anyone in.
    is_untried: bool,
    tickets: Scribe,
    replays: Scribe,
    /// The last match whose replay has been written.
    kept_replay: u32,
    purse: Purse,
    lobby: LobbyPage,
    battle: Option<Battle>,
    sidebar: Sidebar,
    /// The key with which a browser's reload would come back.
    way_back: Option<Key>,
}

/// What the lobby and the battle both use.
pub(super) struct Visit {
    pub client: Rc<Client>,
    pub chat: ChatBox,
    pub links: Links,
    pub keepsake: Keepsake,
}

impl RoomScene {
    /// Goes into a room, or says why not.
    pub(super) fn go(online: &Online, filed: Filed, cx: &mut Cx) {
        match Self::open(online.clone(), filed) {
            Ok(scene) => cx.push(scene),
            Err(fault) => cx.notify(
                fault.downcast_ref().map_or_else(|| fault.to_string(), |it| explain(cx, it)),
            ),
        }
    }

    pub(super) fn open(online: Online, filed: Filed) -> Result<Self, Box<dyn Error>> {
        let mut ticket = filed.ticket.clone();
        let mut addresses = vec![ticket.address.clone()];
        if online.host().choices.hosted.contains(&ticket.room) {
            ticket.address = online.host().serve()?;
            addresses = online.host().addresses();
        }
        let (waker, is_untried) = (Waker::default(), ticket.witness.is_none());
        let wake = waker.clone();
        let links = Links::new(ticket.clone(), addresses);
        let client = Client::start(ticket, move |state| {
            wake.wake(state.session.lobby().is_some_and(Lobby::is_your_turn))
        })?;
        Ok(Self {
            online,
            visit: Visit {
                client: client.into(),
                chat: ChatBox::default(),
                links,
                keepsake: Keepsake::default(),
            },
            waker,
            filed: Some(filed),
            is_untried,
            tickets: Scribe::default(),
            replays: Scribe::default(),
            kept_replay: 0,
            purse: Purse::default(),
            lobby: LobbyPage::default(),
            battle: None,
            sidebar: Sidebar::default(),
            way_back: None,
        })
    }

    /// The battle, while one is on the screen.
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// Brings the screen and the disk up to date with the client.
    fn follow(&mut self, cx: &mut Cx) {
        let client = self.visit.client.clone();
        let level = client.lock().session.game().map(|game| game.view().level().clone());
        self.battle.take_if(|battle| {
            !level.as_ref().is_some_and(|it| Arc::ptr_eq(it, battle.view().level()))
        });
        if self.battle.is_none() {
            self.battle = RemoteTable::battle(&client, &self.purse);
        }

        let mut state = client.lock();
        while let Some(why) = state.session.take_refusal() {
            cx.sound.play("refuse");
            cx.notify(words::denial(cx, &why));
        }
        let (ticket, lobby) = (state.session.ticket(), state.session.lobby());
        let way_back = lobby.and_then(|lobby| lobby.keys.map(|keys| keys.seat).or(ticket.key));
        if let Some(key) = way_back.filter(|key| self.way_back.replace(*key) != Some(*key)) {
            page::come_back_to(Some(&ticket.link(key).to_string()));
        }
        if let Some(game) = state.session.game() {
            self.keep_replay(game, &ticket.room, cx);
        }
        if lobby.is_some_and(|lobby| lobby.keys.is_none()) {
            self.discard_ticket();
        } else if let Some(filed) =
            self.filed.as_mut().filter(|it| state.session.is_in() && it.ticket != *ticket)
        {
            (filed.ticket, self.is_untried) = (ticket.clone(), false);
            let text = arena_documents::to_text(ticket);
            self.tickets.write(text.map(|text| Job {
                path: filed.path.clone(),
                text,
                replaces: None,
            }));
        }
        for scribe in [&mut self.tickets, &mut self.replays] {
            let was_sound = scribe.fault().is_none();
            scribe.poll();
            scribe.fault().filter(|_| was_sound).into_iter().for_each(|fault| cx.notify(fault));
        }
    }

    fn keep_replay(&mut self, game: &Game, room: &str, cx: &Cx) {
        if let Some(ending) = game.ending().filter(|_| self.kept_replay != game.number()) {
            self.kept_replay = game.number();
            let path = Shelf::Replays
                .folder(cx.home())
                .join(format!("online-{room}-{}.toml", game.number()));
            self.replays.write(Ok(Job { path, text: ending.text.clone(), replaces: None }));
        }
    }

    fn discard_ticket(&mut self) {
        if let Some(filed) = self.filed.take_if(|_| !self.purse.has_failed()) {
            // A write that is still on its way would bring the file back.
            self.tickets = Scribe::default();
            _ = fs::remove_file(filed.path);
        }
    }

    fn show_connecting(&mut self, ui: &mut Ui, cx: &mut Cx, status: &Status) {
        let address = self.visit.client.lock().session.ticket().address.to_string();
        let page = Page::new(say!(cx, "connecting")).width(700.0).show(ui, cx, |ui, cx| {
            ui.vertical_centered(|ui| {
                ui.label(address);
                if let Status::Retrying(trouble) = status {
                    ui.label(strong(words::trouble(cx, trouble), 17.0, ORANGE));
                    ui.label(words::advice(cx, trouble));
                    ui.label(small(say!(cx, "still-trying")));
                }
            });
        });
        if page.back {
            if self.is_untried {
                self.discard_ticket();
            }
            cx.pop();
        }
    }

    fn show_stopped(&mut self, ui: &mut Ui, cx: &mut Cx, why: &Denial) {
        if self.is_untried || matches!(why.fault(), Some(Fault::Unseated | Fault::Closed)) {
            self.discard_ticket();
        }
        let page = Page::new(say!(cx, "play-online")).width(700.0).show(ui, cx, |ui, cx| {
            ui.vertical_centered(|ui| {
                ui.label(strong(words::denial(cx, why), 17.0, ORANGE));
                if !self.purse.banked().is_empty() {
                    ui.label(say!(cx, "back-pay"));
                }
                if let Some(filed) =
                    self.filed.clone().filter(|_| why.fault() == Some(Fault::Replaced))
                    && Button::new(say!(cx, "take-seat-back")).primary().show(ui, cx).clicked()
                {
                    cx.pop();
                    Self::go(&self.online, filed, cx);
                }
            });
        });
        if page.back {
            cx.pop();
        }
    }

    fn is_in_battle(&self) -> bool {
        self.battle.is_some() && !matches!(self.visit.client.lock().status, Status::Stopped(_))
    }
}

impl Drop for RoomScene {
    fn drop(&mut self) {
        page::come_back_to(None);
    }
}

fn show_reconnecting(ui: &Ui, cx: &Cx, status: &Status) {
    let Status::Retrying(trouble) = status else { return };
    hud::label(ui, "reconnecting", Align2::CENTER_BOTTOM, vec2(0.0, 92.0), |ui| {
        ui.ctx().move_to_top(ui.layer_id());
        hud::frame().stroke((2.0, ORANGE)).show(ui, |ui| {
            ui.set_width(440.0);
            ui.vertical_centered(|ui| {
                ui.label(strong(say!(cx, "reconnecting"), 18.0, ORANGE));
                ui.label(
                    small(format!("{} {}", words::trouble(cx, trouble), say!(cx, "nothing-lost")))
                        .size(14.0),
                );
            });
        });
    });
}

impl Scene for RoomScene {
    fn tick(&mut self, cx: &mut Cx) {
        self.battle.iter_mut().for_each(|battle| battle.tick(cx));
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.waker.attach(ui.ctx());
        self.follow(cx);
        let state = self.visit.client.lock();
        let (status, lobby) = (state.status.clone(), state.session.lobby().cloned());
        // Under the same lock as the status, so that a ticket is never discarded before its pay is in.
        self.purse.bank(state.session.receipts(), cx);
        drop(state);
        match (&status, lobby, &mut self.battle) {
            (Status::Stopped(why), ..)
                if self.lobby.is_leaving && why.fault() != Some(Fault::Replaced) =>
            {
                self.discard_ticket();
                return cx.pop();
            }
            (Status::Stopped(why), ..) => return self.show_stopped(ui, cx, why),
            (_, Some(lobby), Some(battle)) => {
                battle.show(ui, cx);
                self.sidebar.show(ui, cx, &mut self.visit, &lobby);
            }
            (_, Some(lobby), None) if lobby.phase == arena_tactics_rooms::Phase::Gathering => {
                self.lobby.show(ui, cx, &mut self.visit, &lobby);
            }
            _ => return self.show_connecting(ui, cx, &status),
        }
        show_reconnecting(ui, cx, &status);
    }

    fn is_animating(&self) -> bool {
        self.is_in_battle() && self.battle.as_ref().is_some_and(Battle::is_animating)
    }

    fn tune(&self) -> Option<&str> {
        self.is_in_battle().then_some("battle")
    }

    fn backdrop(&self) -> Backdrop {
        if self.is_in_battle() { Backdrop::Hidden } else { Backdrop::Dimmed }
    }

    fn is_menu(&self) -> bool {
        !self.is_in_battle()
    }
}
