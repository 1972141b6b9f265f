//! The browser's WebSocket, run between the page's events. Those go on in a hidden tab.

use arena_system::time::{Duration, Instant};
use arena_tactics_rooms::{Message, Request, Ticket};
use futures_util::{SinkExt, StreamExt, future::poll_fn};
use gloo_net::websocket::{Message as Frame, State, futures::WebSocket};
pub use gloo_timers::future::sleep;

use crate::{CONNECTING, SILENCE, Trouble};

/// Runs some work in the background.
pub fn spawn(work: impl Future<Output = ()> + 'static) -> std::io::Result<()> {
    wasm_bindgen_futures::spawn_local(work);
    Ok(())
}

pub struct Socket {
    stream: WebSocket,
    last_heard: Instant,
}

impl Socket {
    /// A browser does not say why it could not connect.
    pub async fn open(ticket: &Ticket) -> Result<Self, Trouble> {
        let url = ticket.address.socket(ticket.room);
        let mut stream = WebSocket::open(&url).map_err(|_| Trouble::Insecure)?;
        within(CONNECTING, poll_fn(|cx| stream.poll_ready_unpin(cx)))
            .await
            .ok_or(Trouble::NoAnswer)?
            .ok();
        match stream.state() {
            State::Open => Ok(Self { stream, last_heard: Instant::now() }),
            _ => Err(Trouble::NotListening),
        }
    }

    pub async fn send(&mut self, requests: Vec<Request>) -> Result<(), Trouble> {
        for request in requests {
            self.stream.send(Frame::Text(request.to_string())).await.map_err(|_| Trouble::Lost)?;
        }
        Ok(())
    }

    /// Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Message, Trouble> {
        loop {
            let patience = SILENCE.saturating_sub(self.last_heard.elapsed());
            let frame = within(patience, self.stream.next()).await;
            let frame = frame.flatten().and_then(Result::ok).ok_or(Trouble::Lost)?;
            self.last_heard = Instant::now();
            if let Frame::Text(text) = frame {
                return text.parse().map_err(|_| Trouble::NotArena);
            }
        }
    }
}

async fn within<T>(patience: Duration, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        done = work => Some(done),
        () = sleep(patience) => None,
    }
}
