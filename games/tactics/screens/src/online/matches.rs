//! "My matches": every seat that the player holds, and whose turn it is there.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use arena_screen::Cx;
use arena_screen::palette::{GOLD, MIST, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_tactics_client::{Lookout, Trouble};
use arena_tactics_rooms::{Fault, Lobby, Phase, Ticket};
use arena_tactics_rules::Alliance;
use egui::{Align, Color32, Label, Layout, Ui};

use super::tickets::{self, Filed};
use super::waker::Waker;
use super::{Online, RoomScene};
use crate::hud::{self, small};
use crate::words;

/// What was last seen of a room, if it has been looked into yet.
type Glimpse = Option<Result<Lobby, Trouble>>;

#[derive(Default)]
pub struct Matches {
    entries: Vec<Entry>,
    unreadable: Vec<String>,
    /// The ticket that the player is being asked about forgetting.
    doomed: Option<PathBuf>,
}

struct Entry {
    filed: Filed,
    is_hosted: bool,
    /// It is on this computer, whose server has nothing left to run.
    is_dormant: bool,
    /// Started when the entry first scrolls into view.
    watch: Option<Watch>,
}

struct Watch {
    glimpse: Arc<Mutex<Glimpse>>,
    _lookout: Option<Lookout>,
}

impl Matches {
    pub fn list(online: &Online, home: &Path) -> Self {
        let (host, mut matches) = (online.host(), Self::default());
        for ticket in tickets::all(home) {
            match ticket {
                Ok(mut filed) => {
                    let is_hosted = host.choices.hosted.contains(&filed.ticket.room);
                    if is_hosted {
                        filed.ticket.address = host.own_address();
                    }
                    let is_dormant = is_hosted && !host.is_serving();
                    matches.entries.push(Entry { filed, is_hosted, is_dormant, watch: None });
                }
                Err((_, fault)) => matches.unreadable.push(fault.to_string()),
            }
        }
        matches
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, online: &Online) {
        if self.entries.is_empty() {
            ui.add_sized([ui.available_width(), 120.0], Label::new(say!(cx, "matches-none")));
        }
        for entry in &mut self.entries {
            let row = ui.horizontal(|ui| entry.show(ui, cx, online));
            if row.inner {
                self.doomed = Some(entry.filed.path.clone());
            }
            if entry.watch.is_none() && !entry.is_dormant && ui.is_rect_visible(row.response.rect) {
                entry.watch = Some(Watch::start(&entry.filed.ticket, ui.ctx()));
            }
        }
        self.unreadable.iter().for_each(|fault| _ = ui.label(small(fault).color(ORANGE)));
        let Some(path) = self.doomed.take() else { return };
        match hud::ask(ui, cx, "forget", say!(cx, "forget-warning")) {
            Some(true) => match arena_system::fs::remove_file(&path) {
                Ok(()) => self.entries.retain(|entry| entry.filed.path != path),
                Err(fault) => cx.notify(fault.to_string()),
            },
            Some(false) => {}
            None => self.doomed = Some(path),
        }
    }
}

impl Watch {
    fn start(ticket: &Ticket, window: &egui::Context) -> Self {
        let (glimpse, waker) = (Arc::new(Mutex::new(None)), Waker::default());
        waker.attach(window);
        let latest = glimpse.clone();
        let report = move |seen: Result<Lobby, Trouble>| {
            let is_your_turn = seen.as_ref().is_ok_and(Lobby::is_your_turn);
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(seen);
            waker.wake(is_your_turn);
        };
        Self { _lookout: Lookout::start(ticket.clone(), ticket.token, report).ok(), glimpse }
    }

    fn glimpse(&self) -> Glimpse {
        self.glimpse.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Entry {
    /// Says whether Forget was pressed.
    fn show(&self, ui: &mut Ui, cx: &mut Cx, online: &Online) -> bool {
        let glimpse = self.watch.as_ref().and_then(Watch::glimpse);
        let lobby = glimpse.as_ref().and_then(|seen| seen.as_ref().ok());
        let icon = lobby.map(|it| format!("ui/mode-{}", <&str>::from(it.settings.mode)));
        widgets::icon(ui, cx, icon.as_deref().unwrap_or("icon/human"), 46.0);
        let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let open = Button::new(say!(cx, "open")).small();
            let open = if lobby.is_some_and(Lobby::is_your_turn) { open.primary() } else { open };
            if open.show(ui, cx).clicked() {
                RoomScene::go(online, self.filed.clone(), cx);
            }
            // A forgotten room of one's own would keep the server starting, with no way in to end it.
            let is_needed = self.is_hosted && lobby.is_some_and(|it| it.phase != Phase::Over);
            let forget = Button::new(say!(cx, "forget")).small();
            let forget =
                forget.disabled_because(is_needed.then(|| say!(cx, "forget-hosted"))).show(ui, cx);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(strong(self.title(cx, lobby), 16.0, WHITE)).truncate());
                let (state, colour) = self.state(cx, glimpse.as_ref());
                ui.add(Label::new(small(state).size(14.0).color(colour)).truncate());
            });
            forget.clicked()
        });
        buttons.inner
    }

    fn title(&self, cx: &Cx, lobby: Option<&Lobby>) -> String {
        let Ticket { address, room, .. } = &self.filed.ticket;
        let Some(lobby) = lobby else { return format!("{address}/{room}") };
        let allies = |alliance| {
            let sides = lobby.settings.sides().filter(|(_, place)| place.alliance == alliance);
            Vec::from_iter(sides.map(|(side, _)| words::seat(cx, lobby, side))).join(" + ")
        };
        let names: Vec<_> =
            Alliance::ALL.map(allies).into_iter().filter(|it| !it.is_empty()).collect();
        words::list([words::map_named(cx, &lobby.map), names.join(" × ")])
    }

    fn state(&self, cx: &Cx, seen: Option<&Result<Lobby, Trouble>>) -> (String, Color32) {
        match seen {
            None if self.is_dormant => (say!(cx, "matches-dormant"), MIST),
            None => (say!(cx, "connecting"), MIST),
            Some(Err(Trouble::Refused(why))) if why.fault() == Some(Fault::Unseated) => {
                (say!(cx, "matches-back-pay"), GOLD)
            }
            Some(Err(Trouble::Refused(why))) => (words::denial(cx, why), ORANGE),
            Some(Err(_)) => (say!(cx, "matches-offline"), ORANGE),
            Some(Ok(lobby)) => match (lobby.phase, lobby.turn) {
                (_, Some(turn)) if lobby.is_your_turn() => {
                    (say!(cx, "matches-your-turn", round = turn.round), GOLD)
                }
                (_, Some(turn)) => (
                    say!(
                        cx,
                        "matches-their-turn",
                        name = words::seat(cx, lobby, turn.side),
                        round = turn.round
                    ),
                    MIST,
                ),
                (Phase::Over, _) if lobby.is_result_waiting => (say!(cx, "matches-back-pay"), GOLD),
                (Phase::Over, _) => (say!(cx, "battle-over"), MIST),
                _ => (say!(cx, "matches-gathering"), MIST),
            },
        }
    }
}
