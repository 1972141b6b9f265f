//! A connection to a room that mends itself.
//!
//! A [`Client`] runs a [`Session`] over one WebSocket after another, in the background. So it
//! stays in the room, and up to date, whatever the window is doing.

mod lookout;
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod platform;
mod trouble;

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use arena_sim::Seed;
use arena_system::time::{Duration, Instant};
use arena_tactics_rooms::{Denial, Fault, Message, Session, Ticket};
use tokio::sync::{Notify, oneshot};

pub use lookout::Lookout;
pub use trouble::Trouble;

use platform::Socket;

const CONNECTING: Duration = Duration::from_secs(8);
/// A server pings every 15 seconds, so this much silence means that the way to it is dead.
const SILENCE: Duration = Duration::from_secs(35);
/// The first and the longest wait between tries.
const RETRY: [Duration; 2] = [Duration::from_millis(50), Duration::from_secs(4)];
/// A connection that lasts this long was sound, even if nothing happened on it.
const STEADY: Duration = Duration::from_secs(2);

/// Dropping it leaves the room, and keeps the seat.
pub struct Client {
    shared: Arc<Shared>,
    _stop: oneshot::Sender<()>,
}

/// All that a client knows.
pub struct State {
    /// The room.
    pub session: Session,
    /// The connection.
    pub status: Status,
    /// How many times it has got back in.
    pub reconnects: u32,
    /// When the turn runs out, if it does.
    pub deadline: Option<Instant>,
    has_been_in: bool,
}

/// How a client's connection is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is trying for the first time.
    Connecting,
    /// It is in the room.
    Online,
    /// It has failed like this, and keeps trying.
    Retrying(Trouble),
    /// It has been refused for good.
    Stopped(Denial),
}

/// The state, locked. Whatever the session has been asked to send goes out when this is dropped.
pub struct Locked<'a> {
    state: MutexGuard<'a, State>,
    outgoing: &'a Notify,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    outgoing: Notify,
    on_change: Box<dyn Fn(&State) + Send + Sync>,
}

/// 256 bits from the operating system.
pub fn randomness() -> std::io::Result<Seed> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|why| std::io::Error::other(why.to_string()))?;
    Ok(bytes.into())
}

impl Client {
    /// Starts connecting. `on_change` is called in the background whenever the state changes.
    pub fn start(
        ticket: Ticket,
        on_change: impl Fn(&State) + Send + Sync + 'static,
    ) -> std::io::Result<Self> {
        let session = Session::new(ticket, randomness()?);
        let state = State {
            session,
            status: Status::Connecting,
            reconnects: 0,
            deadline: None,
            has_been_in: false,
        };
        let (changed, outgoing) = Default::default();
        let shared = Arc::new(Shared {
            state: state.into(),
            changed,
            outgoing,
            on_change: Box::new(on_change),
        });
        let worker = shared.clone();
        let (_stop, work) = until_dropped(async move { worker.keep_connected().await });
        platform::spawn(work).map(|()| Self { shared, _stop })
    }

    /// The state. Hold it briefly: nothing is received meanwhile.
    pub fn lock(&self) -> Locked<'_> {
        Locked { state: self.shared.lock(), outgoing: &self.shared.outgoing }
    }

    /// Waits until `ready` gives something, or for `patience`. It is asked now and after each change.
    #[cfg(not(target_family = "wasm"))]
    pub fn wait_for<T>(
        &self,
        patience: Duration,
        mut ready: impl FnMut(&mut State) -> Option<T>,
    ) -> Option<T> {
        let mut found = None;
        let not_yet = |state: &mut State| {
            found = ready(state);
            self.shared.outgoing.notify_one();
            found.is_none()
        };
        drop(self.shared.changed.wait_timeout_while(self.shared.lock(), patience, not_yet));
        found
    }
}

/// Has some work end when the sender is dropped.
fn until_dropped(work: impl Future) -> (oneshot::Sender<()>, impl Future<Output = ()>) {
    let (stop, stopped) = oneshot::channel();
    let work = async {
        tokio::select! {
            _ = work => {}
            _ = stopped => {}
        }
    };
    (stop, work)
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.lock();
        let result = change(&mut state);
        (self.on_change)(&state);
        self.changed.notify_all();
        result
    }

    async fn keep_connected(&self) {
        let mut wait = Duration::ZERO;
        loop {
            let (began, before) = (Instant::now(), self.lock().progress());
            let Err(trouble) = self.converse().await;
            // Getting in is not enough: a way that always breaks just after that must not be hammered.
            let was_sound = {
                let state = self.lock();
                let was_useful = began.elapsed() >= STEADY || state.progress() != before;
                state.status == Status::Online && trouble == Trouble::Lost && was_useful
            };
            let status = match trouble {
                Trouble::Refused(why) if why.fault().is_some_and(Fault::is_final) => {
                    Status::Stopped(why)
                }
                other => Status::Retrying(other),
            };
            let stops = matches!(status, Status::Stopped(_));
            self.update(|state| {
                state.session.disconnected();
                state.status = status;
            });
            if stops {
                return;
            }
            wait = if was_sound { RETRY[0] } else { (2 * wait).clamp(RETRY[0], RETRY[1]) };
            platform::sleep(wait).await;
        }
    }

    async fn converse(&self) -> Result<std::convert::Infallible, Trouble> {
        let ticket = self.lock().session.ticket().clone();
        let mut socket = Socket::open(&ticket).await?;
        self.lock().session.connected();
        loop {
            let requests = self.lock().session.take_outbox();
            socket.send(requests).await?;
            tokio::select! {
                message = socket.receive() => {
                    let message = message?;
                    self.update(|state| state.receive(message)).map_err(Trouble::Refused)?;
                }
                () = self.outgoing.notified() => {}
            }
        }
    }
}

impl State {
    /// Changes whenever the match gets further.
    fn progress(&self) -> (u32, Option<usize>) {
        (self.session.acknowledged(), self.session.game().map(|game| game.events().len()))
    }

    fn receive(&mut self, message: Message) -> Result<(), Denial> {
        match &message {
            Message::Welcome(_) => {
                self.status = Status::Online;
                self.reconnects += u32::from(std::mem::replace(&mut self.has_been_in, true));
            }
            Message::Clock(seconds) => {
                self.deadline = Instant::now().checked_add(Duration::from_secs(*seconds))
            }
            Message::Lobby(lobby) if lobby.turn.is_none() => self.deadline = None,
            _ => {}
        }
        self.session.receive(message)
    }
}

impl Deref for Locked<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Locked<'_> {
    fn deref_mut(&mut self) -> &mut State {
        self.outgoing.notify_one();
        &mut self.state
    }
}
