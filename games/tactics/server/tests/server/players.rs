//! Real clients, played by bots.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::sync::Arc;

use arena_hex::{Hex, Size};
use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_client::{Client, State, Status};
use arena_tactics_rooms::{Ending, Phase, Request, Session, Settings, Ticket, draft};
use arena_tactics_rules::{Action, Character, Event, Id, Map, Side};

use crate::site::PATIENCE;

pub fn meadow(columns: u16, rows: u16) -> Arc<Map> {
    let size = Size::new(columns.into(), rows.into()).unwrap();
    let mut map = Map::filled("Meadow", size, Id::new("open").unwrap());
    map.starts = vec![Hex::from_cell(1, 1), Hex::from_cell(i32::from(columns) - 2, 1)];
    map.into()
}

pub struct Player {
    pub client: Client,
    seed: Seed,
    /// Each action that it has given its client, once.
    pub orders: Vec<Action>,
    /// The orders that were seen to be unanswered when a connection ended.
    pub interrupted: BTreeSet<usize>,
}

impl Player {
    pub fn new(ticket: Ticket) -> Self {
        let seed = Seed::from(0).derive(&ticket.token);
        let client = Client::start(ticket, |_| {}).unwrap();
        Self { client, seed, orders: Vec::new(), interrupted: BTreeSet::new() }
    }

    pub fn host(address: SocketAddr, seed: u64) -> Self {
        Self::new(Ticket::founding(address.into(), "Ann".parse().unwrap(), seed.into()))
    }

    /// Follows this player's invitation, but to `address`.
    pub fn invite(&self, address: SocketAddr) -> Self {
        let mut link = self.until(|state| {
            let invite = state.session.lobby()?.keys?.invite;
            Some(state.session.ticket().link(invite))
        });
        link.address = address.into();
        Self::new(Ticket::joining(link, "Bo".parse().unwrap(), self.seed))
    }

    #[track_caller]
    pub fn until<T>(&self, ready: impl FnMut(&mut State) -> Option<T>) -> T {
        let Some(found) = self.client.wait_for(PATIENCE, ready) else {
            let state = self.client.lock();
            panic!("stuck: {:?} in {:?}", state.status, state.session.lobby());
        };
        found
    }

    /// Has the room set for a fight of one against one, at close quarters.
    pub fn arrange(&self) {
        let settings = Settings { cap: Character::POINTS, ..Settings::default() };
        self.insist(|session| {
            let lobby = session.lobby().unwrap();
            let (has_map, has_settings) = (lobby.map == "Meadow", lobby.settings == settings);
            if !(has_map && has_settings) {
                session.request(Request::Map(meadow(6, 3)));
                session.request(Request::Settings(settings.clone()));
            }
            has_map && has_settings
        });
    }

    pub fn get_ready(&self) {
        self.insist(|session| {
            let lobby = session.lobby().unwrap();
            let is_ready = lobby.phase != Phase::Gathering || lobby.you().unwrap().ready;
            if !is_ready {
                let team = draft(self.seed.dice().below(4) as usize, lobby.settings.cap);
                session.request(Request::Team(team.into()));
                session.ready();
            }
            is_ready
        });
    }

    /// Asks again after each cut, as a person would, until `attempt` finds it done.
    fn insist(&self, mut attempt: impl FnMut(&mut Session) -> bool) {
        self.until(|State { session, .. }| {
            (session.is_settled() && session.lobby().is_some() && attempt(session)).then_some(())
        });
    }

    /// Plays until `is_enough` holds of the orders given, and they are all answered; or to the end.
    pub fn play_until(&mut self, is_enough: impl Fn(&[Action]) -> bool) -> Option<Ending> {
        let (mut orders, mut bot) = (std::mem::take(&mut self.orders), None);
        let mut interrupted = BTreeSet::new();
        let ending = self.until(|State { session, status, .. }| {
            assert!(!matches!(status, Status::Stopped(_)), "{status:?}");
            assert_eq!(session.take_refusal(), None);
            if !session.is_in() && (session.acknowledged() as usize) < orders.len() {
                interrupted.insert(orders.len());
            }
            let ending = session.game()?.ending().cloned();
            if ending.is_some() || is_enough(&orders) {
                return session.is_settled().then_some(ending);
            }
            let side = session.commander()?;
            let bot = bot.get_or_insert_with(|| Bot::new(Difficulty::Easy, side, self.seed));
            orders.push(bot.choose(session.game()?.view()));
            session.act(*orders.last()?).unwrap();
            None
        });
        self.orders = orders;
        self.interrupted.extend(interrupted);
        ending
    }

    pub fn play(&mut self) -> Ending {
        self.play_until(|_| false).unwrap()
    }
}

/// Plays both to the end, and checks that the record holds each one's orders, once and in order.
pub fn finish(players: &mut [Player; 2]) {
    let [host, guest] = players;
    let endings = std::thread::scope(|scope| {
        let other = scope.spawn(|| guest.play());
        [host.play(), other.join().unwrap()]
    });
    assert_eq!(endings[0].record.hash(), endings[1].record.hash());
    for ((player, ending), side) in players.iter().zip(&endings).zip(Side::ALL) {
        assert_eq!(ending.verified, Ok(()));
        assert_eq!(actions_of(ending, side), player.orders);
        assert_eq!(player.client.lock().session.acknowledged() as usize, player.orders.len());
    }
}

fn actions_of(ending: &Ending, side: Side) -> Vec<Action> {
    let (mut mover, mut actions) = (Side::ALL[0], Vec::new());
    for step in ending.record.steps() {
        actions.extend((mover == side).then_some(step.action));
        for report in &step.reports {
            if let Event::TurnBegan(turn) = report.1 {
                mover = turn.side;
            }
        }
    }
    actions
}

/// Two players in a match that has begun. They reach the server at these addresses.
pub fn pair(addresses: [SocketAddr; 2], seed: u64) -> [Player; 2] {
    let host = Player::host(addresses[0], seed);
    host.arrange();
    let guest = host.invite(addresses[1]);
    host.get_ready();
    guest.get_ready();
    [host, guest]
}
