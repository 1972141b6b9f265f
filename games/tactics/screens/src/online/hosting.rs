//! The server inside the game, and what the player has chosen about playing online.

use std::cell::{RefCell, RefMut};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use arena_documents::Document;
use arena_screen::{Cx, Scene};
use arena_tactics_rooms::{Address, DEFAULT_PORT};
use arena_tactics_rules::Id;
use egui::Ui;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::own_server::{self, Error, Server, explain};
use crate::hud;

const FILE: &str = "online.toml";

/// Lasts as long as the program, since friends' matches go on whatever the host is looking at.
/// Clones share one server.
#[derive(Clone)]
pub struct Online(Rc<RefCell<Host>>);

pub(super) struct Host {
    pub choices: Choices,
    home: PathBuf,
    listen: IpAddr,
    server: Option<Server>,
    /// False if the file of choices could neither be read nor be set aside.
    may_save: bool,
}

/// What the online page remembers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Choices {
    pub name: String,
    pub route: Route,
    pub port: u16,
    /// Where friends on the internet reach this computer.
    pub public_address: String,
    pub server_address: String,
    /// The rooms that are on this computer.
    pub hosted: Vec<Id>,
}

/// How friends get to a new room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Route {
    Network,
    Internet,
    Server,
}

impl Default for Choices {
    fn default() -> Self {
        let (name, public_address, server_address, hosted) = Default::default();
        Self {
            name,
            route: Route::Network,
            port: DEFAULT_PORT,
            public_address,
            server_address,
            hosted,
        }
    }
}

impl Document for Choices {
    const KIND: &'static str = "online";
    const VERSION: u32 = 1;
}

impl Online {
    /// When it hosts, it is open to every network that the computer is on.
    pub fn new(home: &Path) -> Self {
        Self::listening_on(Ipv4Addr::UNSPECIFIED, home)
    }

    /// When it hosts, it listens at this address alone.
    pub fn listening_on(address: Ipv4Addr, home: &Path) -> Self {
        let (choices, home, listen) = (Choices::default(), home.to_owned(), address.into());
        Self(Rc::new(Host { choices, home, listen, server: None, may_save: true }.into()))
    }

    /// Reads the player's choices, and hosts again if a match here is unfinished.
    pub fn resume(&self, cx: &mut Cx) {
        let mut host = self.host();
        host.load(cx);
        let resumed = match own_server::awaited_rooms(&host.home) {
            Ok(0) => return,
            Ok(rooms) => host.serve().map(|_| rooms),
            Err(fault) => Err(fault),
        };
        cx.notify(match resumed {
            Ok(rooms) => {
                say!(cx, "hosting-resumed", rooms = rooms, port = host.choices.port.to_string())
            }
            Err(fault) => explain(cx, &fault),
        });
    }

    /// The unfinished matches that stop when this program does.
    pub fn open_rooms(&self) -> usize {
        self.host().server.as_ref().map_or(0, Server::open_rooms)
    }

    pub(super) fn host(&self) -> RefMut<'_, Host> {
        self.0.borrow_mut()
    }
}

impl Host {
    /// Starts the server if it is not running, and gives its address for this computer itself.
    pub fn serve(&mut self) -> Result<Address, Error> {
        if self.server.is_none() {
            let server = Server::start((self.listen, self.choices.port).into(), &self.home)?;
            self.choices.port = server.port();
            self.server = Some(server);
        }
        Ok(self.own_address())
    }

    pub fn is_serving(&self) -> bool {
        self.server.is_some()
    }

    pub fn own_address(&self) -> Address {
        SocketAddr::from((Ipv4Addr::LOCALHOST, self.choices.port)).into()
    }

    /// Makes ready for a new room on the running server.
    pub fn adopt(&mut self, room: Id) {
        self.server.iter().for_each(|server| server.permit(room));
        self.choices.hosted.push(room);
    }

    /// The addresses at which friends might reach this computer, the likeliest first.
    pub fn addresses(&self) -> Vec<Address> {
        let served = own_server::addresses().into_iter();
        let served = served.filter(|ip| self.listen.is_unspecified() || *ip == self.listen);
        let mut all: Vec<Address> =
            served.map(|ip| SocketAddr::from((ip, self.choices.port)).into()).collect();
        if let Ok(typed) = Address::parse_with_port(&self.choices.public_address, self.choices.port)
        {
            all.retain(|address| *address != typed);
            all.insert(if self.choices.route == Route::Internet { 0 } else { all.len() }, typed);
        }
        all
    }

    pub fn save(&self, cx: &mut Cx) {
        if self.may_save
            && let Err(fault) = arena_documents::save(&self.home.join(FILE), &self.choices)
        {
            cx.notify(fault.to_string());
        }
    }

    fn load(&mut self, cx: &mut Cx) {
        let path = self.home.join(FILE);
        match arena_documents::load(&path) {
            Ok(choices) => self.choices = choices,
            Err(fault) if fault.is_not_found() => {}
            Err(fault) => {
                self.may_save = arena_documents::set_aside(&path).is_ok();
                cx.notify(fault.to_string());
            }
        }
    }
}

/// Asks a host who has rooms open whether to quit all the same.
pub struct QuitWarning {
    /// The number of those rooms.
    pub rooms: usize,
}

impl Scene for QuitWarning {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match hud::ask(ui, cx, "stop-hosting", say!(cx, "stop-hosting-warning", rooms = self.rooms))
        {
            Some(true) => cx.quit(),
            Some(false) => cx.pop(),
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_still_loads() {
        let source = arena_documents::Source::new(
            "fixture",
            include_str!("../../tests/fixtures/online-1.toml"),
        );
        let choices: Choices = source.parse().unwrap();
        assert_eq!(
            (choices.name.as_str(), choices.route, choices.port),
            ("João", Route::Internet, 5000)
        );
        assert_eq!((choices.public_address.as_str(), choices.hosted.len()), ("joao.example", 1));
    }
}
