//! What stands for `own_server` in a browser, which cannot listen.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use arena_screen::Cx;
use arena_tactics_rules::Id;

pub use std::io::Error;

pub enum Server {}

impl Server {
    pub fn start(_: SocketAddr, _: &Path) -> Result<Self, Error> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    pub fn port(&self) -> u16 {
        match *self {}
    }

    pub fn permit(&self, _: Id) {}

    pub fn open_rooms(&self) -> usize {
        match *self {}
    }
}

pub fn awaited_rooms(_: &Path) -> Result<usize, Error> {
    Ok(0)
}

pub fn addresses() -> Vec<Ipv4Addr> {
    Vec::new()
}

pub fn explain(_: &Cx, fault: &Error) -> String {
    fault.to_string()
}
