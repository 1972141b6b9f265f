//! One match between two random bots, each with the game's own session and a connection.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_rooms::{Game, Name, Request, Session, Ticket, draft};
use arena_tactics_rules::{Action, Event, Side, Team};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::tungstenite::{Error, Message as Frame};

use super::socket::{Socket, connect};

pub struct Table {
    seats: [Seat; 2],
    /// How far into each second it acts.
    offset: Duration,
}

struct Seat {
    socket: Socket,
    session: Session,
    player: Player,
}

/// All of a seat that outlasts its connection.
pub struct Player {
    ticket: Ticket,
    bot: Bot,
    /// For each action that was acknowledged, how many events had come by then.
    acknowledged: Vec<usize>,
    /// The events that had come when it hung up.
    seen: Vec<Event>,
}

impl Table {
    /// Makes a room with the default map and settings, and takes its match past deployment.
    pub async fn begin(address: SocketAddr, number: usize) -> Self {
        let seed = Seed::from(number as u64);
        let name = Name::scrubbed("Bot");
        let player = |ticket, side: Side| {
            let bot = Bot::new(Difficulty::Random, side, seed);
            Player { ticket, bot, acknowledged: Vec::new(), seen: Vec::new() }
        };
        let ticket = Ticket::founding(address.into(), name.clone(), seed.derive(&"host"));
        let host = Seat::enter(address, player(ticket, Side::ALL[0])).await;
        let keys = host.session.lobby().and_then(|lobby| lobby.keys).expect("a player's keys");
        let link = host.session.ticket().link(keys.invite);
        let ticket = Ticket::joining(link, name, seed.derive(&"guest"));
        let guest = Seat::enter(address, player(ticket, Side::ALL[1])).await;

        let mut seats = [host, guest];
        for (index, seat) in (number..).zip(&mut seats) {
            seat.session.request(Request::Team(draft(index, Team::STANDARD_CAP).into()));
            seat.session.ready();
            seat.send().await;
        }
        let offset = Duration::from_micros(seed.dice().below(1_000_000).into());
        let mut table = Self { seats, offset }.caught_up().await;
        for _ in 0..2 {
            let (seat, _) = table.choose().await.expect("a match in play");
            table.act(seat, Action::End).await;
        }
        table
    }

    /// Goes back to the seats with nothing but their tickets, so that all is told again.
    pub async fn resume(address: SocketAddr, [host, guest]: [Player; 2]) -> Self {
        let seats = [Seat::enter(address, host).await, Seat::enter(address, guest).await];
        Self { seats, offset: Duration::ZERO }.caught_up().await
    }

    pub fn hang_up(self) -> [Player; 2] {
        self.seats.map(|seat| Player {
            ticket: seat.session.ticket().clone(),
            seen: seat.events().to_vec(),
            ..seat.player
        })
    }

    /// The actions acknowledged before hanging up whose events have not come again, all alike.
    pub fn lost_actions(&self) -> usize {
        let lost = |seat: &Seat| {
            let Player { seen, acknowledged, .. } = &seat.player;
            let kept = seen.iter().zip(seat.events()).take_while(|(then, now)| then == now).count();
            acknowledged.iter().filter(|events| **events > kept).count()
        };
        self.seats.iter().map(lost).sum()
    }

    /// Acts once a second. Each wait counts from when the action was due, even if it went later.
    pub async fn pace(mut self, start: Instant, span: Duration) -> (Self, Vec<Duration>) {
        let mut waits = Vec::new();
        // The first second is for choosing the first action.
        for second in 1..=span.as_secs() {
            let due = start + Duration::from_secs(second) + self.offset;
            let Some((seat, action)) = self.choose().await else { break };
            self.listen_during(sleep_until(due)).await;
            self.act(seat, action).await;
            waits.push(due.elapsed());
        }
        (self, waits)
    }

    /// Acts again as soon as it is answered, and does not wait for the last answer.
    pub async fn rush(mut self, end: Instant) -> (Self, Vec<Duration>) {
        let mut waits = Vec::new();
        let play = async {
            while let Some((seat, action)) = self.choose().await {
                let sent = Instant::now();
                self.act(seat, action).await;
                waits.push(sent.elapsed());
            }
        };
        _ = timeout_at(end, play).await;
        (self, waits)
    }

    pub async fn listen_during(&mut self, pause: impl Future) {
        let mut pause = pin!(pause);
        loop {
            tokio::select! {
                biased;
                _ = &mut pause => return,
                () = self.listen() => {}
            }
        }
    }

    async fn caught_up(mut self) -> Self {
        while self.seats.iter().any(|seat| seat.events().is_empty()) {
            self.listen().await;
        }
        self
    }

    /// Whose turn it is and what they will do, unless the match is over.
    async fn choose(&mut self) -> Option<(usize, Action)> {
        loop {
            for (index, Seat { session, player, .. }) in self.seats.iter_mut().enumerate() {
                let view = session.game().map(Game::view).filter(|it| it.outcome().is_none())?;
                if session.commander().is_some() {
                    return Some((index, player.bot.choose(view)));
                }
            }
            self.listen().await;
        }
    }

    /// Returns once the action is acknowledged.
    async fn act(&mut self, index: usize, action: Action) {
        let seat = &mut self.seats[index];
        let before = seat.session.acknowledged();
        seat.session.act(action).expect("a legal action");
        seat.send().await;
        while self.seats[index].session.acknowledged() == before {
            self.listen().await;
        }
        let seat = &mut self.seats[index];
        seat.player.acknowledged.push(seat.events().len());
    }

    /// Takes in one frame, for either seat. Nothing is lost if this is cancelled.
    async fn listen(&mut self) {
        let [host, guest] = &mut self.seats;
        tokio::select! {
            frame = host.socket.next() => host.take_in(frame),
            frame = guest.socket.next() => guest.take_in(frame),
        }
    }
}

impl Seat {
    /// Returns once it has the lobby.
    async fn enter(address: SocketAddr, player: Player) -> Self {
        let Ticket { room, token, .. } = player.ticket;
        let session = Session::new(player.ticket.clone(), Seed::from(0).derive(&token));
        let mut seat = Self { socket: connect(address, &room).await, session, player };
        seat.session.connected();
        seat.send().await;
        while !seat.session.is_settled() {
            let frame = seat.socket.next().await;
            seat.take_in(frame);
        }
        seat
    }

    fn events(&self) -> &[Event] {
        self.session.game().map_or(&[], Game::events)
    }

    async fn send(&mut self) {
        for request in self.session.take_outbox() {
            self.socket.send(Frame::text(request.to_string())).await.expect("a sound connection");
        }
    }

    fn take_in(&mut self, frame: Option<Result<Frame, Error>>) {
        if let Frame::Text(text) = frame.expect("an open connection").expect("a sound connection") {
            let message = text.parse().expect("a message of the protocol");
            self.session.receive(message).expect("a welcome in the room");
            assert_eq!(self.session.take_refusal(), None);
        }
    }
}
