//! One WebSocket that speaks the protocol.

use std::time::Duration;

use arena_tactics_rooms::{Message, Request, Ticket};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{Message as Frame, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use crate::Trouble;

const CONNECTING: Duration = Duration::from_secs(8);
/// A server pings every 15 seconds, so this much silence means that the way to it is dead.
const SILENCE: Duration = Duration::from_secs(35);
/// The largest replay file, and the line before it.
const MOST_BYTES: usize = 33 << 20;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    last_heard: Instant,
}

impl Socket {
    pub async fn open(ticket: &Ticket) -> Result<Self, Trouble> {
        timeout(CONNECTING, Self::connect(ticket)).await.unwrap_or(Err(Trouble::NoAnswer))
    }

    /// A step at a time, so that a failure says which step it was.
    async fn connect(ticket: &Ticket) -> Result<Self, Trouble> {
        let found = tokio::net::lookup_host(ticket.address.host_and_port()).await;
        let addresses: Vec<_> = found.map_err(|_| Trouble::UnknownHost)?.collect();
        let tcp = TcpStream::connect(addresses.as_slice()).await.map_err(Trouble::of_connecting)?;
        _ = tcp.set_nodelay(true);
        let config = WebSocketConfig::default()
            .max_message_size(Some(MOST_BYTES))
            .max_frame_size(Some(MOST_BYTES));
        let url = ticket.address.socket(ticket.room);
        let opened =
            client_async_tls_with_config(url, tcp, Some(config.read_buffer_size(16 << 10)), None)
                .await;
        Ok(Self { stream: opened.map_err(Trouble::of_handshake)?.0, last_heard: Instant::now() })
    }

    pub async fn send(&mut self, requests: Vec<Request>) -> Result<(), Trouble> {
        for request in requests {
            let sent = timeout(SILENCE, self.stream.send(Frame::text(request.to_string()))).await;
            sent.ok().and_then(Result::ok).ok_or(Trouble::Lost)?;
        }
        Ok(())
    }

    /// Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Message, Trouble> {
        loop {
            let frame = timeout_at(self.last_heard + SILENCE, self.stream.next()).await;
            let frame = frame.ok().flatten().and_then(Result::ok).ok_or(Trouble::Lost)?;
            self.last_heard = Instant::now();
            if let Frame::Text(text) = frame {
                return text.parse().map_err(|_| Trouble::NotArena);
            }
        }
    }
}
