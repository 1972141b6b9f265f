//! A server in small: one room, its disk, and a wire to each client.

use arena_hex::{Hex, Size};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::Seal;
use arena_tactics_rooms::*;
use arena_tactics_rules::{Id, Map, Side};

/// Clients are numbered as they come, and take the sides in that order.
pub const A: usize = 0;
pub const B: usize = 1;
pub const C: usize = 2;

pub struct Table {
    pub room: Room,
    pub disk: Archive,
    middle: String,
    pub now: u64,
    pub clients: Vec<Client>,
    visitors: Visitor,
}

pub struct Client {
    pub session: Session,
    pub visitor: Option<Visitor>,
    /// Every message that it has been sent.
    pub heard: Vec<String>,
    /// Why its last connection ended, if it was refused.
    pub ended: Option<Fault>,
    /// What a dishonest server does to each message.
    pub forge: Box<dyn Fn(String) -> String>,
}

/// `#settings` for seats that are each a player and an alliance, after some other lines.
pub fn settings(lines: &str, seats: &[(&str, u8)]) -> String {
    let seat = |(player, alliance): &_| format!("{{ player = '{player}', alliance = {alliance} }}");
    format!(
        "#settings\n{lines}\nseats = [{}]",
        seats.iter().map(seat).collect::<Vec<_>>().join(",")
    )
}

pub fn seal() -> Seal {
    Seal::from([7; 32])
}

pub fn meadow() -> Request {
    let mut map = Map::filled("Meadow", Size::new(9, 6).unwrap(), Id::new("open").unwrap());
    map.starts = [(1, 1), (7, 4), (7, 1), (1, 4)].map(|(x, row)| Hex::from_cell(x, row)).to_vec();
    Request::Map(map.into())
}

impl Table {
    /// A room on a small map, with its host in it.
    pub fn new() -> Self {
        let ticket = Ticket::founding("host".parse().unwrap(), "Ann".parse().unwrap(), 0.into());
        let mut table = Self::of(Room::new(1.into(), seal(), ticket.token, ticket.name.clone()));
        table.add(ticket);
        table.must(A, &meadow().to_string());
        table
    }

    pub fn of(room: Room) -> Self {
        let (disk, middle, clients, visitors) = Default::default();
        Self { room, disk, middle, now: 1000, clients, visitors }
    }

    /// A room with someone in each seat that is for a person.
    pub fn gathered(lines: &str, seats: &[(&str, u8)]) -> Self {
        let mut table = Self::new();
        table.must(A, &settings(lines, seats));
        for _ in seats.iter().filter(|(player, _)| *player == "human").skip(1) {
            table.follow(table.keys(A).invite);
        }
        table
    }

    /// A match that has just begun.
    pub fn begun(lines: &str, seats: &[(&str, u8)]) -> Self {
        let mut table = Self::gathered(lines, seats);
        (0..table.clients.len()).for_each(|client| table.ready(client));
        assert_eq!(table.room.phase(), Phase::Playing);
        table
    }

    /// A match of one character against one.
    pub fn duel(lines: &str) -> Self {
        Self::begun(&format!("cap = 80\n{lines}"), &[("human", 1), ("human", 2)])
    }

    pub fn add(&mut self, ticket: Ticket) -> usize {
        let client = self.clients.len();
        let session = Session::new(ticket, (client as u64).into());
        let forge = Box::new(|text| text);
        self.clients.push(Client { session, visitor: None, heard: Vec::new(), ended: None, forge });
        self.connect(client);
        self.settle();
        client
    }

    /// Someone new follows a link that holds `key`.
    pub fn follow(&mut self, key: Key) -> usize {
        let (link, number) = (self.session(A).ticket().link(key), self.clients.len() as u64);
        self.add(Ticket::joining(link, "Guest".parse().unwrap(), number.into()))
    }

    /// Opens a connection and enters. Nothing is received yet.
    pub fn connect(&mut self, number: usize) {
        self.cut(number);
        self.visitors += 1;
        let (client, mut have) = (&mut self.clients[number], None);
        client.session.connected();
        for request in client.session.take_outbox() {
            let entry = match request.to_string().parse().unwrap() {
                Request::Join(entry) => entry,
                Request::Create(key, _) => Entry { key, newcomer: None },
                Request::Have(number, events) => {
                    have = Some((number, events));
                    continue;
                }
                _ => continue,
            };
            client.session.receive(Message::Hello(VERSION, EDITION)).unwrap();
            client.ended =
                self.room.enter(self.visitors, entry, have).err().and_then(|it| it.fault());
            client.visitor = client.ended.is_none().then_some(self.visitors);
        }
        self.commit();
    }

    pub fn cut(&mut self, client: usize) {
        self.clients[client].visitor.take().into_iter().for_each(|visitor| self.room.exit(visitor));
        self.clients[client].session.disconnected();
    }

    /// The room is read back from the disk, and everyone comes back.
    pub fn restart(&mut self) {
        self.room = Room::restore(&self.disk, seal()).unwrap();
        self.room.allow_for_downtime(self.now);
        (0..self.clients.len()).for_each(|client| self.connect(client));
        self.settle();
    }

    /// Has the room handle what a client has to send.
    pub fn upload(&mut self, client: usize) -> bool {
        let Some(visitor) = self.clients[client].visitor else { return false };
        let requests = self.clients[client].session.take_outbox();
        for request in &requests {
            let handled = self.room.handle(visitor, request.to_string().parse().unwrap(), self.now);
            self.room.answer(visitor, handled.unwrap_or_else(Message::Refused));
            self.commit();
        }
        !requests.is_empty()
    }

    /// Gives a client at most so many messages of its news. The rest are lost.
    pub fn download(&mut self, number: usize, most: usize) -> bool {
        let client = &mut self.clients[number];
        let Some(visitor) = client.visitor else { return false };
        let news = self.room.news(visitor, self.now);
        let news = news.unwrap_or_else(|fault| vec![Message::Refused(fault.into())]);
        for message in news.iter().take(most) {
            let text = (client.forge)(message.to_string());
            let received = client.session.receive(text.parse().unwrap());
            client.heard.push(text);
            if let Err(why) = received {
                client.ended = why.fault();
                self.cut(number);
                break;
            }
        }
        !news.is_empty()
    }

    /// Passes messages until there are no more.
    pub fn settle(&mut self) {
        while (0..self.clients.len()).any(|it| self.upload(it) | self.download(it, usize::MAX)) {}
    }

    /// Lets bots think for as long as it is their turn, and a turn that has run out end.
    pub fn work(&mut self) {
        self.room.work(self.now);
        while self.room.pending() == Work::Thinking {
            self.room.work(self.now);
        }
        self.commit();
        self.settle();
    }

    fn commit(&mut self) {
        let Some(Update::Store { charter, map, game, .. }) = self.room.take_update().unwrap()
        else {
            return;
        };
        self.disk.charter = charter;
        map.into_iter().for_each(|map| self.disk.map = map);
        match game {
            GameUpdate::Keep => {}
            GameUpdate::Clear => (self.disk.game, self.middle) = Default::default(),
            GameUpdate::Grow(pieces) => {
                self.middle += &pieces.more;
                self.disk.game = Some(pieces.head + &self.middle + &pieces.tail);
            }
        }
    }

    /// `ok`, or the name of the refusal, which must have changed nothing and reached nobody else.
    #[track_caller]
    pub fn ask(&mut self, client: usize, text: &str) -> String {
        self.settle();
        self.commit();
        let heard = |table: &Self| table.clients.iter().map(|it| it.heard.len()).sum::<usize>();
        let (disk, before) = (self.disk.clone(), heard(self));
        self.clients[client].session.request(text.parse().unwrap());
        self.settle();
        let Some(why) = self.clients[client].session.take_refusal() else { return "ok".to_owned() };
        assert_eq!((&self.disk, heard(self)), (&disk, before + 1), "{text}");
        why.name.to_string()
    }

    #[track_caller]
    pub fn must(&mut self, client: usize, text: &str) {
        assert!(self.session(client).is_in());
        assert_eq!(self.ask(client, text), "ok", "{text}");
    }

    pub fn ready(&mut self, client: usize) {
        let team = draft(client, self.lobby(client).settings.cap);
        self.must(client, &Request::Team(team.into()).to_string());
        self.clients[client].session.ready();
        self.settle();
    }

    /// Gives an order, which is not sent yet.
    pub fn order(&mut self, client: usize, descriptor: &str) {
        self.clients[client].session.act(descriptor.parse().unwrap()).unwrap();
    }

    /// Has a bot give the next order of whoever is to act, if anyone is.
    pub fn step(&mut self) -> bool {
        let mut sessions = self.clients.iter_mut().map(|client| &mut client.session);
        let Some(session) = sessions.find(|it| it.commander().is_some()) else { return false };
        let mut bot = Bot::new(Difficulty::Easy, session.commander().unwrap(), 0.into());
        session.act(bot.choose(session.game().unwrap().view())).unwrap();
        self.settle();
        self.work();
        true
    }

    pub fn play_out(&mut self) {
        assert!((0..5000).any(|_| !self.step()));
        assert_eq!(self.room.phase(), Phase::Over);
    }

    pub fn session(&self, client: usize) -> &Session {
        &self.clients[client].session
    }

    pub fn lobby(&self, client: usize) -> &Lobby {
        self.session(client).lobby().unwrap()
    }

    pub fn keys(&self, client: usize) -> Keys {
        self.lobby(client).keys.unwrap()
    }

    pub fn game(&self, client: usize) -> &Game {
        self.session(client).game().unwrap()
    }

    pub fn mover(&self) -> Side {
        self.room.peek(self.keys(A).seat).unwrap().turn.unwrap().side
    }

    pub fn verdict(&self, client: usize) -> Result<(), Doubt> {
        self.game(client).ending().unwrap().verified
    }

    pub fn has_heard(&self, client: usize, text: &str) -> bool {
        self.clients[client].heard.iter().any(|message| message.contains(text))
    }
}
