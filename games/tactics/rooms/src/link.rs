//! Where a server is, and the links that lead into its rooms.

use std::net::SocketAddr;
use std::{fmt, str::FromStr};

use arena_tactics_rules::Id;
use http::uri::Authority;

use crate::Key;

/// The port of a server whose address names neither a port nor a scheme.
pub const DEFAULT_PORT: u16 = 4747;

/// A server. Written `http://HOST:PORT` or `https://HOST:PORT`; `ws://`, `wss://` and a bare `HOST`
/// or `HOST:PORT` are read too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    authority: Authority,
}

/// A way into a room: `ADDRESS/ROOM#KEY`. The key may be the room's, a seat's or a spectator's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The server.
    pub address: Address,
    /// The room. It is no secret, so that a proxy can route on it.
    pub room: Id,
    /// What lets one in. It comes after the `#`, which browsers do not send.
    pub key: Key,
}

/// Why a text is not an address or a link. It never repeats the text, which may hold a key.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum LinkError {
    #[error("an address is HOST, HOST:PORT, http://HOST:PORT or https://HOST:PORT")]
    Address,
    #[error("a link is http://HOST:PORT/ROOM#KEY, and this one has no room")]
    Room,
    #[error("the link's key, after the #, is missing or cut short; copy the whole link")]
    Key,
}

impl Address {
    /// Whether it leads only to the computer that it is used on.
    pub fn is_loopback(&self) -> bool {
        let host = self.authority.host().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    }

    /// Reads an address, taking `port` if it names neither a port nor a scheme.
    pub fn parse_with_port(text: &str, port: u16) -> Result<Self, LinkError> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let mut authority: Authority = rest.parse().map_err(|_| LinkError::Address)?;
        let is_bare = authority.as_str() == authority.host();
        let is_sound = !rest.contains('@') && (is_bare || authority.port_u16().is_some());
        if !is_sound || authority.host().is_empty() {
            return Err(LinkError::Address);
        }
        if scheme.is_empty() && is_bare {
            authority = format!("{authority}:{port}").parse().map_err(|_| LinkError::Address)?;
        }
        match scheme {
            "" | "http" | "ws" => Ok(Self { is_secure: false, authority }),
            "https" | "wss" => Ok(Self { is_secure: true, authority }),
            _ => Err(LinkError::Address),
        }
    }

    /// What to look up and connect to.
    pub fn host_and_port(&self) -> String {
        let usual = if self.is_secure { 443 } else { 80 };
        format!("{}:{}", self.authority.host(), self.authority.port_u16().unwrap_or(usual))
    }

    /// The URL of a room's WebSocket.
    pub fn socket(&self, room: Id) -> String {
        format!("{}://{}/{room}", if self.is_secure { "wss" } else { "ws" }, self.authority)
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        // Leaving out the scope of an IPv6 address leaves only what an authority may hold.
        let plain = SocketAddr::new(socket.ip(), socket.port()).to_string();
        Self { is_secure: false, authority: plain.parse().expect("an IP address and a port") }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.authority)
    }
}

impl FromStr for Address {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::parse_with_port(text, DEFAULT_PORT)
    }
}

crate::stored_as_text!(Address);

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}#{}", self.address, self.room, self.key)
    }
}

fn is_bare_ipv6(link: &str) -> bool {
    link.contains(']') && !link.contains("://")
}

impl FromStr for Link {
    type Err = LinkError;

    /// Takes a link as it comes out of a chat: perhaps in brackets or quotes, or ending a sentence.
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let is_wrapping = |letter: char| !letter.is_ascii_alphanumeric();
        let text = text.trim_end_matches(is_wrapping);
        // A bracket that is closed within the link is that of an IPv6 address.
        let text =
            text.trim_start_matches(|it| is_wrapping(it) && (it != '[' || !is_bare_ipv6(text)));
        let (place, key) = text.split_once('#').unwrap_or((text, ""));
        let (address, room) =
            place.trim_end_matches('/').rsplit_once('/').ok_or(LinkError::Room)?;
        let room = room.parse().ok().filter(|_| !address.ends_with('/')).ok_or(LinkError::Room)?;
        Ok(Self { address: address.parse()?, room, key: key.parse().map_err(|_| LinkError::Key)? })
    }
}
