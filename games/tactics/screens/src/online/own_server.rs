//! The server that a desktop runs for its player's friends.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use arena_screen::Cx;
use arena_tactics_files::Seal;
use arena_tactics_rules::Id;
use arena_tactics_server::Config;
pub use arena_tactics_server::Error;

const DATABASE: &str = "hosted";

/// Only its player can open rooms on it.
pub struct Server(arena_tactics_server::Server);

impl Server {
    pub fn start(listen: SocketAddr, home: &Path) -> Result<Self, Error> {
        let config = Config {
            is_private: true,
            key: home.join(Seal::FILE),
            site: arena_tactics_server::find_site(home),
            ..Config::new(listen, &home.join(DATABASE))
        };
        arena_tactics_server::Server::start(config).map(Self)
    }

    pub fn port(&self) -> u16 {
        self.0.address().port()
    }

    pub fn permit(&self, room: Id) {
        self.0.permit(room);
    }

    pub fn open_rooms(&self) -> usize {
        self.0.open_rooms()
    }
}

/// The rooms here that somebody may still come to.
pub fn awaited_rooms(home: &Path) -> Result<usize, Error> {
    arena_tactics_server::awaited_rooms(&home.join(DATABASE))
}

/// This computer's addresses, with the likeliest to reach a friend first.
pub fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let up = interfaces.filter(|it| it.is_oper_up() || it.is_loopback()).map(|it| it.ip());
    let mut own: Vec<_> =
        up.filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None }).collect();
    own.sort_by_key(|ip| unlikeliness(*ip));
    own
}

/// Home routers hand out 192.168 addresses, while 172 ones are mostly those of containers.
fn unlikeliness(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        [172, ..] => 3,
        [127, ..] => 4,
        _ => 2,
    }
}

/// Why hosting failed, and what to do about it.
pub fn explain(cx: &Cx, fault: &Error) -> String {
    match fault {
        Error::Listen(address, io) if io.kind() == std::io::ErrorKind::AddrInUse => {
            say!(cx, "hosting-port-taken", port = address.port().to_string())
        }
        Error::Locked(_) => say!(cx, "hosting-elsewhere"),
        other => say!(cx, "hosting-failed", cause = other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_offered_first_and_loopback_last() {
        let likeliest = ["192.168.0.7", "10.0.0.2", "100.64.1.1", "172.17.0.1", "127.0.0.1"];
        assert!(likeliest.is_sorted_by_key(|ip| unlikeliness(ip.parse().unwrap())));
    }
}
