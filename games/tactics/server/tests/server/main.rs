//! The server and the client over real sockets, on loopback.
#![cfg(test)]

mod cuts;
mod players;
mod proxy;
mod site;
