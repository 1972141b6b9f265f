//! A match that is run by a server.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use arena_screen::palette::{LIME, MIST, ORANGE};
use arena_screen::{Cx, widgets::Button};
use arena_tactics_client::Client;
use arena_tactics_files::{Receipt, Recording};
use arena_tactics_rooms::{Game, Request};
use arena_tactics_rules::{Action, Event, Level, Refusal, Side, Viewer};
use egui::Ui;

use super::purse::Purse;
use crate::battle::{Battle, Keeping, Table};
use crate::{hud, words};

pub struct RemoteTable {
    client: Rc<Client>,
    purse: Purse,
    level: Arc<Level>,
    side: Side,
    is_player: bool,
}

impl RemoteTable {
    /// The screen for a client's match, if it has one. It first plays what the side has missed.
    pub fn battle(client: &Rc<Client>, purse: &Purse) -> Option<Battle> {
        let state = client.lock();
        let (game, lobby) = state.session.game().zip(state.session.lobby())?;
        let (level, side, is_player) =
            (game.view().level().clone(), lobby.side, lobby.keys.is_some());
        let start = last_looked(game.events(), side)?;
        drop(state);
        Some(Battle::at(
            Self { client: client.clone(), purse: purse.clone(), level, side, is_player },
            start,
        ))
    }

    /// Asks about this table's match, unless the room has moved on to another.
    fn ask<T>(&self, ask: impl FnOnce(&Game) -> Option<T>) -> Option<T> {
        let state = self.client.lock();
        state
            .session
            .game()
            .filter(|game| Arc::ptr_eq(game.view().level(), &self.level))
            .and_then(ask)
    }
}

/// How many events a side's player had seen when they last played, once the match has opened.
fn last_looked(events: &[Event], side: Side) -> Option<usize> {
    let opening = 1 + events.iter().position(|event| matches!(event, Event::TurnBegan(_)))?;
    let (mut playing, mut seen) = (None, opening);
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::TurnBegan(turn) if playing.replace(turn.side) == Some(side) => seen = index,
            Event::Moved { .. } | Event::Turned { .. } | Event::Used { .. }
                if playing == Some(side) =>
            {
                seen = index + 1
            }
            _ => {}
        }
    }
    Some(seen)
}

impl Table for RemoteTable {
    fn level(&self) -> Arc<Level> {
        self.level.clone()
    }

    fn viewers(&self) -> Vec<Viewer> {
        vec![Viewer::Alliance(self.level.alliance(self.side))]
    }

    fn sides(&self) -> Vec<Side> {
        self.is_player.then_some(self.side).into_iter().collect()
    }

    fn waiting_for(&self) -> Option<Side> {
        self.client.lock().session.commander()
    }

    fn progress(&self) -> usize {
        self.ask(|game| Some(game.events().len())).unwrap_or(0)
    }

    fn events(&self, _: Viewer, stretch: Range<usize>) -> Vec<Event> {
        self.ask(|game| Some(game.events().get(stretch)?.to_vec())).unwrap_or_default()
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let session = &mut self.client.lock().session;
        if session.is_in() { session.act(action) } else { Err(Refusal::NotYourTurn) }
    }

    fn keeping(&self) -> Keeping {
        Keeping::Kept
    }

    fn replay(&self) -> Option<Recording> {
        self.ask(|game| Some(game.ending()?.record.clone()))
    }

    fn receipts(&self) -> Vec<Receipt> {
        self.purse.banked()
    }

    fn offer_another(&mut self, ui: &mut Ui, cx: &mut Cx, width: f32) {
        let Some(lobby) = self.client.lock().session.lobby().cloned() else { return };
        let holdouts = || lobby.people.iter().filter(|person| !person.ready);
        let may_go_on = lobby.you().is_some_and(|you| you.host && you.ready)
            && holdouts().all(|it| !it.present);
        let (label, requests, refusal) = match lobby.you() {
            None => ("rematch", Vec::new(), Some("fault-spectator")),
            Some(_) if may_go_on => {
                ("rematch-without", holdouts().map(|it| Request::Kick(it.side)).collect(), None)
            }
            Some(you) => {
                ("rematch", vec![Request::Rematch], you.ready.then_some("rematch-waiting"))
            }
        };
        let button = Button::new(say!(cx, label)).primary().width(width);
        if button.disabled_because(refusal.map(|it| say!(cx, it))).show(ui, cx).clicked() {
            requests.into_iter().for_each(|request| self.client.lock().session.request(request));
        }
    }

    fn show_remarks(&self, ui: &mut Ui, cx: &Cx) {
        let (dice, colour) = match self
            .ask(|game| game.ending().map(|it| it.verified.map(|()| it.has_contributed)))
        {
            None => (say!(cx, "dice-checking"), MIST),
            Some(Ok(true)) => (say!(cx, "dice-verified"), LIME),
            Some(Ok(false)) => (say!(cx, "dice-unwitnessed"), MIST),
            Some(Err(doubt)) => {
                (say!(cx, "dice-doubted", why = words::variant(cx, "doubt", doubt)), ORANGE)
            }
        };
        let people =
            self.client.lock().session.lobby().map(|it| it.people.clone()).unwrap_or_default();
        let wishes = people.iter().filter_map(|person| match (person.ready, person.present) {
            (true, _) => Some(say!(cx, "rematch-wanted", name = person.name.as_str())),
            (false, false) => Some(say!(cx, "player-is-away", name = person.name.as_str())),
            (false, true) => None,
        });
        // The line is there even when empty, so that the buttons below never move under the mouse.
        let wishes = format!("{} ", words::list(wishes));
        ui.vertical_centered(|ui| {
            ui.label(hud::small(dice).color(colour));
            ui.add(egui::Label::new(hud::small(wishes)).truncate());
        });
    }
}

#[cfg(test)]
mod tests {
    use arena_hex::Direction;
    use arena_tactics_rules::Turn;

    use super::*;

    #[test]
    fn what_is_replayed_is_what_came_after_the_sides_last_order() {
        let [blue, red, ..] = Side::ALL;
        let turn = |round, side| Event::TurnBegan(Turn { round, side });
        let order =
            |unit: &str| Event::Turned { unit: unit.parse().unwrap(), facing: Direction::Up };
        let events =
            [turn(1, blue), order("a1"), turn(1, red), order("b1"), turn(2, blue), order("a1")];
        let looked: Vec<_> = (0..=6).map(|count| last_looked(&events[..count], blue)).collect();
        assert_eq!(looked, [None, Some(1), Some(2), Some(2), Some(2), Some(2), Some(6)]);
    }
}
