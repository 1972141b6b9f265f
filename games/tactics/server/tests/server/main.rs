//! The server and the client over real sockets, on loopback.
#![cfg(test)]

mod cuts;
mod fog;
mod limits;
mod players;
mod proxy;
mod refusals;
mod site;
mod storage;
mod troubles;
mod web;
