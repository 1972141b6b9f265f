//! A client's end of a room: what it knows, and what it must say after a cut to go on.

mod game;
mod ticket;
mod witness;

use std::collections::VecDeque;
use std::sync::Arc;

use arena_sim::Seed;
use arena_tactics_files::Receipt;
use arena_tactics_rules::{Action, MOST_EXPERIENCE, Map, Refusal, Side, Team, UnitId, is_fit_name};

pub use game::{Ending, Game};
pub use ticket::Ticket;
pub use witness::{Doubt, Witness};

use crate::{Chat, Denial, EDITION, Entry, Fault, Key, Lobby, Message, Phase, Request, VERSION};

/// The most lines of chat, and the most unread refusals, that are kept.
const KEPT: usize = 200;

/// Lasts through any number of connections.
pub struct Session {
    ticket: Ticket,
    /// Where its contributions to the dice come from.
    randomness: Seed,
    is_in: bool,
    lobby: Option<Lobby>,
    map: Option<Arc<Map>>,
    team: Option<Team>,
    chat: VecDeque<Chat>,
    /// The lines from before a cut that the server may be about to send again.
    repeats: VecDeque<Chat>,
    lines_heard: usize,
    game: Option<Game>,
    receipts: Vec<Receipt>,
    /// The events that there were when the server let it in, and in which match, once that is known.
    backlog: (usize, Option<u32>),
    /// The action that has been sent and not answered.
    pending: Option<(u32, Action)>,
    /// For each request that is not answered yet, whether it is that action.
    awaited: VecDeque<bool>,
    acknowledged: u32,
    refusals: VecDeque<Denial>,
    outbox: Vec<Request>,
}

impl Session {
    /// `randomness` must be unguessable, and new each time.
    pub fn new(ticket: Ticket, randomness: Seed) -> Self {
        let (lobby, map, team, chat, game, pending, awaited, refusals, outbox) = Default::default();
        let (is_in, lines_heard, backlog, acknowledged) = Default::default();
        Self {
            ticket,
            randomness,
            is_in,
            lobby,
            map,
            team,
            chat,
            repeats: VecDeque::new(),
            lines_heard,
            game,
            receipts: Vec::new(),
            backlog,
            pending,
            awaited,
            acknowledged,
            refusals,
            outbox,
        }
    }

    /// What to keep in order to come back.
    pub fn ticket(&self) -> &Ticket {
        &self.ticket
    }

    /// Whether it is connected and in the room.
    pub fn is_in(&self) -> bool {
        self.is_in
    }

    /// The room as it was last heard of.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// The room's map.
    pub fn map(&self) -> Option<&Arc<Map>> {
        self.map.as_ref()
    }

    /// The team that the server holds for this seat.
    pub fn team(&self) -> Option<&Team> {
        self.team.as_ref()
    }

    /// What has been said, the oldest first.
    pub fn chat(&self) -> &VecDeque<Chat> {
        &self.chat
    }

    /// A count that goes up with each line of chat.
    pub fn lines_heard(&self) -> usize {
        self.lines_heard
    }

    /// The match, once it has begun and what there was of it on entering has arrived.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.events().len() >= game.backlog)
    }

    /// What the last match paid this seat's characters. They come before its ending, or else, for
    /// someone who has lost their seat meanwhile, before the refusal at the door.
    pub fn receipts(&self) -> &[Receipt] {
        &self.receipts
    }

    /// The side to give an order to, if the server is waiting for one.
    pub fn commander(&self) -> Option<Side> {
        let go = self.game()?.go.filter(|_| self.is_in && self.pending.is_none());
        go.and(self.lobby.as_ref().map(|lobby| lobby.side))
    }

    /// The number of its actions that the server has confirmed.
    pub fn acknowledged(&self) -> u32 {
        self.acknowledged
    }

    /// Whether every request has been answered, and the lobby is not one from before a cut.
    pub fn is_settled(&self) -> bool {
        self.is_in && self.backlog.1.is_some() && self.awaited.is_empty()
    }

    /// The oldest refusal that has not been taken yet.
    pub fn take_refusal(&mut self) -> Option<Denial> {
        self.refusals.pop_front()
    }

    /// What to send now, in order.
    pub fn take_outbox(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.outbox)
    }

    /// Sends a request, if connected. Only an action is sent again after a cut.
    pub fn request(&mut self, request: Request) {
        if self.is_in {
            let pending = self.pending.map(|(number, action)| Request::Act(Some(number), action));
            self.awaited.push_back(pending.as_ref() == Some(&request));
            self.outbox.push(request);
        }
    }

    /// Says that the seat is ready, with its contribution to the dice.
    pub fn ready(&mut self) {
        let is_time =
            self.is_in && self.lobby.as_ref().is_some_and(|it| it.phase == Phase::Gathering);
        let Some(witness) = self.ticket.witness.as_mut().filter(|_| is_time) else { return };
        self.randomness = self.randomness.derive(&"next");
        let random = witness.contribute(Key::from(self.randomness.derive(&"contribution")));
        self.receipts.clear();
        self.request(Request::Ready(random));
    }

    /// Sends an action, and keeps it until it is answered.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let game = self.game().ok_or(Refusal::NotYourTurn)?;
        game.view().check(&action)?;
        if let Action::Resign(side) = action {
            // A view also allows what an ally could do.
            self.lobby.as_ref().filter(|lobby| lobby.side == side).ok_or(Refusal::NotYourTurn)?;
            self.request(Request::Resign);
            return Ok(());
        }
        let number = self.commander().and(game.go).ok_or(Refusal::NotYourTurn)?;
        self.pending = Some((number, action));
        self.request(Request::Act(Some(number), action));
        Ok(())
    }

    /// A connection has opened.
    pub fn connected(&mut self) {
        let Ticket { key, token, name, .. } = self.ticket.clone();
        let have = self.game.as_ref().map(|game| Request::Have(game.number(), game.events().len()));
        let enter = match key {
            Some(key) => Request::Join(Entry { key, newcomer: Some((token, name)) }),
            None => Request::Create(token, name),
        };
        self.outbox = [Request::Hello(VERSION)].into_iter().chain(have).chain([enter]).collect();
    }

    /// The connection has ended.
    pub fn disconnected(&mut self) {
        (self.is_in, self.awaited, self.outbox) = Default::default();
        self.game.iter_mut().for_each(|game| game.go = None);
    }

    /// Takes in a message. An error ends the connection; whether for good, its fault says.
    pub fn receive(&mut self, message: Message) -> Result<(), Denial> {
        match message {
            Message::Hello(VERSION, EDITION) => {}
            Message::Hello(..) => return Err(Fault::WrongVersion.into()),
            Message::Welcome(backlog) => self.welcomed(backlog),
            Message::Lobby(lobby) => self.see_lobby(*lobby),
            Message::Map(map) => self.map = Some(map),
            Message::Team(team) => self.team = Some(team),
            Message::Chat(chat) => self.hear(chat),
            Message::Receipts(receipts) => self.be_paid(receipts),
            Message::Ok(_) | Message::View(_) | Message::Legal(_) => self.answered(true),
            Message::Refused(why)
                if !self.is_in || why.fault().is_some_and(Fault::ends_connection) =>
            {
                return Err(why);
            }
            Message::Refused(why) => {
                self.answered(false);

                push_bounded(&mut self.refusals, why);
            }
            Message::Clock(_) | Message::Ping | Message::Unknown => {}
            of_match => return self.follow(of_match),
        }
        Ok(())
    }

    fn welcomed(&mut self, backlog: usize) {
        (self.is_in, self.backlog) = (true, (backlog, None));
        // The chat that the room keeps is about to come again.
        let mut heard = std::mem::take(&mut self.chat);
        heard.append(&mut self.repeats);
        self.repeats = heard;
        // The server knows whether it played this, and will not play it twice.
        if let Some((number, action)) = self.pending {
            self.request(Request::Act(Some(number), action));
        }
    }

    /// A server may write in a character's history once for each match that their player got ready
    /// for, and no more than a match can pay.
    fn be_paid(&mut self, receipts: Vec<Receipt>) {
        let was_brought = |receipt: &Receipt| match &self.team {
            Some(team) => team.members.iter().any(|member| receipt.is_for(member.id)),
            None => !self.is_in,
        };
        let is_fair = |it: &Receipt| {
            (0..=MOST_EXPERIENCE.into()).contains(&it.amount) && is_fit_name(&it.map)
        };
        let mut sound = Vec::<Receipt>::new();
        for receipt in receipts.into_iter().take(UnitId::PER_SIDE) {
            let is_first =
                sound.iter().all(|it| !it.character.eq_ignore_ascii_case(&receipt.character));
            if is_first && was_brought(&receipt) && is_fair(&receipt) && receipt.verify().is_some()
            {
                sound.push(receipt);
            }
        }
        if self.receipts.is_empty() {
            self.receipts = sound;
        }
    }

    fn hear(&mut self, chat: Chat) {
        let repeated = self.repeats.iter().position(|line| *line == chat);
        self.repeats.drain(..repeated.map_or(self.repeats.len(), |place| place + 1));
        self.lines_heard += usize::from(repeated.is_none());
        push_bounded(&mut self.chat, chat);
    }

    fn see_lobby(&mut self, lobby: Lobby) {
        if let Some(keys) = lobby.keys {
            (self.ticket.key, self.ticket.token) = (Some(keys.seat), keys.seat);
        }
        if self.ticket.witness.as_ref().is_none_or(|witness| witness.number != lobby.number) {
            self.ticket.witness = Some(Witness::new(&lobby));
        }
        self.game.take_if(|game| game.number() != lobby.number || lobby.phase == Phase::Gathering);
        self.team.take_if(|_| lobby.you().is_none_or(|you| you.credentials.is_none()));
        if self.backlog.1.replace(lobby.number).is_some_and(|number| number != lobby.number) {
            self.backlog.0 = 0;
        }
        self.lobby = Some(lobby);
    }

    fn answered(&mut self, granted: bool) {
        if self.awaited.pop_front() == Some(true)
            && let Some((number, _)) = self.pending.take()
            && granted
        {
            self.acknowledged += 1;
            // After a cut, the call for the next action comes before the answer to the last.
            self.game.iter_mut().for_each(|game| _ = game.go.take_if(|go| *go == number));
        }
    }

    fn follow(&mut self, message: Message) -> Result<(), Denial> {
        let early = || Fault::Garbled.because("the server sent part of a match out of order");
        if let Message::Match(number, briefing) = message {
            let (map, lobby) = self.map.as_ref().zip(self.lobby.as_ref()).ok_or_else(early)?;
            self.game = Some(Game::new(number, map, *briefing, lobby.side, self.backlog.0)?);
            return Ok(());
        }
        let (game, witness) =
            self.game.as_mut().zip(self.ticket.witness.as_mut()).ok_or_else(early)?;
        match message {
            Message::Event(number, event) if number == game.events().len() + 1 => {
                witness.see(number, &event);
                game.take_in(event)?;
            }
            Message::Go(number) => game.go = Some(number),

            Message::Replay(reveal, text) => {
                let lobby = self.lobby.as_ref().ok_or_else(early)?;
                game.end(&reveal, text, witness, lobby)?;
                if lobby.keys.is_some() {
                    self.request(Request::Done(lobby.number));
                }
            }
            _ => return Err(early()),
        }
        Ok(())
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T) {
    queue.push_back(item);
    queue.drain(..queue.len().saturating_sub(KEPT));
}
