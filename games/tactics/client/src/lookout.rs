//! Looking into a room without entering it.

use std::time::Duration;

use arena_tactics_rooms::{Key, Lobby, Message, Request, Ticket, VERSION};
use tokio::sync::oneshot;

use crate::platform::{Socket, sleep, spawn};
use crate::{Trouble, until_dropped};

const LOOK_EVERY: Duration = Duration::from_secs(20);

/// Looks into a room now and then, until it is dropped.
pub struct Lookout {
    _stop: oneshot::Sender<()>,
}

impl Lookout {
    /// `key` is a seat's or a spectator's. `report` is called in the background after each look.
    pub fn start(
        ticket: Ticket,
        key: Key,
        report: impl Fn(Result<Lobby, Trouble>) + Send + 'static,
    ) -> std::io::Result<Self> {
        let watch = async move {
            loop {
                let seen = peek(&ticket, key).await;
                report(seen);
                sleep(LOOK_EVERY).await;
            }
        };
        let (_stop, watch) = until_dropped(watch);
        spawn(watch).map(|()| Self { _stop })
    }
}

async fn peek(ticket: &Ticket, key: Key) -> Result<Lobby, Trouble> {
    let mut socket = Socket::open(ticket).await?;
    socket.send(vec![Request::Hello(VERSION), Request::Peek(key)]).await?;
    loop {
        match socket.receive().await? {
            Message::Lobby(lobby) => return Ok(*lobby),
            Message::Refused(why) => return Err(Trouble::Refused(why)),
            _ => {}
        }
    }
}
