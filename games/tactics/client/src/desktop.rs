//! A WebSocket and a thread to run it on.

use std::io::{self, ErrorKind};

use arena_tactics_rooms::{Message, Request, Ticket};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
pub use tokio::time::sleep;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{
    Error, Message as Frame, error::ProtocolError, protocol::WebSocketConfig,
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use crate::{CONNECTING, SILENCE, Trouble};

/// The largest replay file, and the line before it.
const MOST_BYTES: usize = 33 << 20;

/// Runs some work in the background.
pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().name("client".to_owned()).spawn(move || runtime.block_on(work))?;
    Ok(())
}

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

impl Trouble {
    fn of_connecting(error: io::Error) -> Self {
        if error.kind() == ErrorKind::ConnectionRefused {
            Self::NotListening
        } else {
            Self::NoAnswer
        }
    }

    fn of_handshake(error: Error) -> Self {
        match error {
            Error::Tls(_) => Self::Insecure,
            Error::Io(io) if io.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
                Self::Insecure
            }
            Error::Protocol(ProtocolError::HandshakeIncomplete) => Self::Lost,
            Error::Http(_) | Error::HttpFormat(_) | Error::Protocol(_) => Self::NotArena,
            _ => Self::Lost,
        }
    }
}
