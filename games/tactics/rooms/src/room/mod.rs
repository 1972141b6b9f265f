//! The server's end of a room.
//!
//! Whoever runs a room follows one order: let it handle a request or do its work, write its
//! [`Update`] to disk, and only then give out answers and news. If the write fails, the room is
//! rewound to what the disk holds, and nobody has heard of anything else.

mod archive;
mod charter;
mod door;
mod gathering;
mod news;
mod pay;
mod play;

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_sim::Seed;
use arena_tactics_bots::Bot;
use arena_tactics_files::{RecordedMatch, Seal, built_in_maps};
use arena_tactics_rules::{Action, Map, Side};

pub use archive::{Archive, GameUpdate, Update};
pub use play::{MAX_ACTIONS_A_TURN, Work};

use crate::{Denial, Fault, Key, Message, Name, Phase, Request};
use archive::Written;
use charter::Charter;
use news::Visit;

/// Tells one connection from another. Whoever runs the room numbers them, in the order they open.
pub type Visitor = u64;

/// A lobby, its match, and whoever is connected. Times are seconds since the Unix epoch.
pub struct Room {
    seal: Seal,
    charter: Charter,
    map: Arc<Map>,
    game: Option<RecordedMatch>,
    bots: BTreeMap<Side, Bot>,
    visits: BTreeMap<Visitor, Visit>,
    written: Written,
}

impl Room {
    /// A room with its host in the first seat. All its keys and dice follow from `secret`.
    pub fn new(secret: Seed, seal: Seal, host: Key, name: Name) -> Self {
        Self {
            seal,
            charter: Charter::new(secret, host, name),
            map: built_in_maps()[0].1.clone(),
            game: None,
            bots: BTreeMap::new(),
            visits: BTreeMap::new(),
            written: Written::default(),
        }
    }

    /// How far its match has got.
    pub fn phase(&self) -> Phase {
        match &self.game {
            None => Phase::Gathering,
            Some(game) if game.game().outcome().is_none() => Phase::Playing,
            Some(_) => Phase::Over,
        }
    }

    /// Does what a visitor asks, and gives the answer. A refused request changes nothing.
    pub fn handle(
        &mut self,
        visitor: Visitor,
        request: Request,
        now: u64,
    ) -> Result<Message, Denial> {
        let role = self.visits.get(&visitor).ok_or(Fault::NotJoined)?.role;
        let side = self.side_of(visitor)?;
        match request {
            Request::View => return self.describe(side),
            Request::Legal => return self.list_actions(side, role.is_player),
            _ if !role.is_player => return Err(Fault::Spectator.into()),
            Request::Act(number, action) => return self.act(side, number, action, now),
            Request::Hello(_)
            | Request::Have(..)
            | Request::Create(..)
            | Request::Join(_)
            | Request::Peek(_) => {
                return Err(Fault::AlreadyJoined.into());
            }
            Request::Settings(settings) => self.arrange(side, settings, self.map.clone())?,
            Request::Map(map) => self.change_map(side, map)?,
            Request::Team(team) => self.field(side, team)?,
            Request::Seat(to) => self.move_seat(side, to)?,
            Request::Kick(other) => self.kick(side, other)?,
            Request::Ready(random) => self.ready(side, random, now)?,
            Request::Unready => self.unready(side)?,
            Request::Chat(scope, text) => self.charter.say(side, scope, text),
            Request::Resign => self.play(side, Action::Resign(side), now)?,
            Request::Replace(other, bot) => self.replace(side, other, bot)?,
            Request::Done(number) => self.note_delivery(side, number)?,
            Request::Rematch => self.ask_for_rematch(side)?,
            Request::Leave => self.leave(side)?,
        }
        Ok(Message::Ok(None))
    }

    fn require(&self, phase: Phase) -> Result<(), Fault> {
        if self.phase() == phase { Ok(()) } else { Err(Fault::WrongPhase) }
    }
}
