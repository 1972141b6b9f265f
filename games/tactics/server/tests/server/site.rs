//! A server in a folder of its own, and a bare WebSocket to it.

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use arena_tactics_rooms::{Key, Lobby, Message};
use arena_tactics_server::{Config, Limits, Server};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message as Frame, WebSocket};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Site {
    server: Option<Server>,
    pub config: Config,
    _data: TempDir,
}

impl Site {
    pub fn new() -> Self {
        Self::limited(Limits::default())
    }

    pub fn limited(limits: Limits) -> Self {
        Self::with(|config| config.limits = limits)
    }

    pub fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut config = Config::new("127.0.0.1:0".parse().unwrap(), data.path());
        config.fixed_seed = Some(1.into());
        // Twin servers must sign alike.
        let key = format!("format = 'arena-key/1'\nsecret = '{:064}'", 1);
        std::fs::write(&config.key, key).unwrap();
        adjust(&mut config);
        let mut site = Self { server: None, config, _data: data };
        site.start();
        site
    }

    /// On a new port each time, since another test may have taken the last.
    pub fn start(&mut self) {
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    pub fn server(&self) -> &Server {
        self.server.as_ref().unwrap()
    }

    pub fn address(&self) -> SocketAddr {
        self.server().address()
    }

    /// The database of a server that is stopped.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.config.data.join("rooms.sqlite")).unwrap()
    }

    pub fn tcp(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// A connection on which nothing has been said.
    pub fn open(&self, room: &str) -> Raw {
        let url = format!("ws://{}/{room}", self.address());
        Raw { socket: tungstenite::client(url, self.tcp()).unwrap().0, heard: Vec::new() }
    }

    /// A connection that has said hello and then these lines.
    pub fn knock(&self, room: &str, lines: &[&str]) -> Raw {
        let mut raw = self.open(room);
        ["#hello 1"].iter().chain(lines).for_each(|line| raw.send(line));
        raw
    }

    /// A new room, whose host has the token `key(1)`.
    pub fn host(&self, room: &str) -> Raw {
        let mut host = self.knock(room, &[&format!("#create {} Ann", key(1))]);
        host.until("lobby");
        host
    }

    /// Takes a seat with the token `key(number)`.
    pub fn guest(&self, room: &str, host: &Raw, number: u8) -> Raw {
        let invite = host.lobby().keys.unwrap().invite;
        let mut guest = self.knock(room, &[&format!("#join {invite} {} Guest", key(number))]);
        guest.until("lobby");
        guest
    }

    /// Goes back to the seat that has the token `key(number)`.
    pub fn back(&self, room: &str, number: u8) -> Raw {
        self.knock(room, &[&format!("#join {}", key(number))])
    }

    /// A match that has just begun, after the host has asked for `arrangements`.
    pub fn duel(&self, room: &str, arrangements: &[&str]) -> [Raw; 2] {
        let mut host = self.host(room);
        arrangements.iter().for_each(|line| host.must(line));
        let guest = self.guest(room, &host, 2);
        let mut both = [host, guest];
        both.iter_mut().for_each(|raw| raw.ready("company"));
        both[0].until("go");
        both
    }
}

pub fn key(number: u8) -> Key {
    format!("{number:032x}").parse().unwrap()
}

/// A client as a short script would be.
pub struct Raw {
    pub socket: WebSocket<TcpStream>,
    /// Every message so far.
    pub heard: Vec<String>,
}

impl Raw {
    pub fn send(&mut self, text: &str) {
        self.socket.send(Frame::text(text)).unwrap();
    }

    /// The next message that begins with `start`.
    #[track_caller]
    pub fn until(&mut self, start: &str) -> String {
        self.until_one_of(&[start])
    }

    #[track_caller]
    fn until_one_of(&mut self, starts: &[&str]) -> String {
        loop {
            match self.socket.read() {
                Ok(Frame::Text(text)) => {
                    self.heard.push(text.to_string());
                    if starts.iter().any(|start| text.starts_with(start)) {
                        return text.to_string();
                    }
                }
                Ok(_) => {}
                Err(why) => panic!("no {starts:?} after {:?}: {why}", self.heard.last()),
            }
        }
    }

    /// `ok`, or the name of the refusal.
    #[track_caller]
    pub fn answer(&mut self) -> String {
        match self.until_one_of(&["ok", "refused", "legal", "view"]).parse().unwrap() {
            Message::Refused(why) => why.name.to_string(),
            _ => "ok".to_owned(),
        }
    }

    #[track_caller]
    pub fn ask(&mut self, text: &str) -> String {
        self.send(text);
        self.answer()
    }

    #[track_caller]
    pub fn must(&mut self, text: &str) {
        assert_eq!(self.ask(text), "ok", "{text}: {:?}", self.heard.last());
    }

    pub fn ready(&mut self, team: &str) {
        self.must(&format!("#team {team}"));
        self.must(&format!("#ready {}", key(9)));
    }

    /// All that the side knows.
    pub fn view(&mut self) -> String {
        self.send("#view");
        self.until("view")
    }

    /// The lobby as it was last heard of.
    pub fn lobby(&self) -> Lobby {
        match self.heard.iter().rfind(|text| text.starts_with("lobby")).unwrap().parse() {
            Ok(Message::Lobby(lobby)) => *lobby,
            other => panic!("{other:?}"),
        }
    }
}
