//! One WebSocket, from its greeting to its end.

use std::sync::Arc;
use std::time::Duration;

use arena_tactics_rooms::{
    Denial, EDITION, Entry, Fault, MAX_UPLOAD, Message, Request, Room, VERSION, Visitor,
};
use arena_tactics_rules::Id;
use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Error as SocketError;

use crate::hall::Hall;
use crate::limits::{Bucket, Pass};
use crate::linger::FAREWELL;
use crate::slot::Slot;
use crate::{Limits, now};

/// The bytes of a message that count as one more message.
const BYTES_PER_TOKEN: usize = 8 << 10;
/// The most bytes of a request from someone who has shown no key yet.
const MAX_AT_THE_DOOR: usize = 1 << 10;
/// How long the news of a failed write is held back, so that a program that retries does not spin.
const AFTER_FAILURE: Duration = Duration::from_millis(250);

/// Why a connection ends.
enum End {
    /// The client has gone, or does not read.
    Gone,
    Refused(Denial),
}

impl<T: Into<Denial>> From<T> for End {
    fn from(why: T) -> Self {
        Self::Refused(why.into())
    }
}

struct Connection {
    socket: WebSocket,
    hall: Arc<Hall>,
    slot: Arc<Slot>,
    visitor: Visitor,
    is_browser: bool,
    limits: Limits,
    bucket: Bucket,
    last_heard: Instant,
    /// Whether the player gave up their seat, so that being turned out is not worth logging.
    has_left: bool,
}

pub(crate) async fn serve(
    socket: WebSocket,
    visitor: Visitor,
    is_browser: bool,
    room: Id,
    hall: Arc<Hall>,
    pass: Arc<Pass>,
) {
    let limits = hall.config.limits;
    let bucket = Bucket::new(limits.burst, Duration::from_secs(1) / limits.rate.max(1));
    let slot = hall.slot(room);
    let mut connection = Connection {
        socket,
        hall,
        slot,
        visitor,
        is_browser,
        limits,
        bucket,
        last_heard: Instant::now(),
        has_left: false,
    };

    let mut ended = connection.greet(&pass).await;
    if let Ok(true) = ended {
        tracing::info!(%room, visitor, "entered");
        ended = connection.converse().await;
        connection.exit().await;
    }
    if let Err(End::Refused(why)) = ended {
        if connection.has_left {
            tracing::info!(%room, visitor, "left");
        } else {
            tracing::info!(%room, visitor, refusal = %why.name, "turned away");
        }
        _ = timeout(FAREWELL, connection.send(&Message::Refused(why))).await;
    }
    _ = timeout(FAREWELL, connection.socket.send(Frame::Close(None))).await;
}

fn text_frame(message: &Message) -> Frame {
    Frame::text(message.to_string())
}

impl Connection {
    /// Says whether the client is now in the room. If not, it only wanted a look.
    async fn greet(&mut self, pass: &Pass) -> Result<bool, End> {
        if pass.is_surplus {
            return Err(Fault::Busy.into());
        }
        let (deadline, visitor) = (Instant::now() + self.limits.handshake, self.visitor);
        match self.request_by(deadline).await? {
            Request::Hello(VERSION) => self.send(&Message::Hello(VERSION, EDITION)).await?,
            Request::Hello(_) => {
                return Err(Fault::WrongVersion
                    .because(format!("this server speaks version {VERSION}"))
                    .into());
            }
            _ => return Err(Fault::NotJoined.into()),
        }
        let mut have = None;
        let entry = loop {
            match self.request_by(deadline).await? {
                Request::Have(number, events) => have = Some((number, events)),
                Request::Join(entry) => break entry,
                Request::Create(key, name) => {
                    self.slot.create(key, name, pass).await?;
                    break Entry { key, newcomer: None };
                }
                Request::Peek(key) => {
                    let lobby = self.slot.consult(|room| room.peek(key)).await?;
                    return self.send(&Message::Lobby(lobby.into())).await.map(|()| false);
                }
                _ => return Err(Fault::NotJoined.into()),
            }
        };
        if let Some(receipts) = self.slot.change(|room| Ok(room.back_pay(entry.key))).await? {
            self.send(&Message::Receipts(receipts)).await?;
            return Err(Fault::Unseated.into());
        }
        if let Err(why) = self.slot.change(|room| room.enter(visitor, entry, have)).await {
            // A failed write undoes the seat, but not the visit.
            self.exit().await;
            return Err(why.into());
        }
        Ok(true)
    }

    async fn converse(&mut self) -> Result<bool, End> {
        let mut changes = self.slot.changes();
        let mut pings = tokio::time::interval_at(
            Instant::now() + self.limits.silence / 3,
            self.limits.silence / 3,
        );
        loop {
            changes.mark_unchanged();
            self.send_news().await?;
            // What is waiting to be read is looked at first: a client is not silent for our being slow.
            let frame = tokio::select! {
                biased;
                frame = self.socket.recv() => frame,
                () = sleep_until(self.last_heard + self.limits.silence) => return Err(Fault::Silent.into()),
                _ = pings.tick() => {
                    let spoken = self.is_browser.then(|| text_frame(&Message::Ping));
                    self.send_frames([Frame::Ping(Default::default())].into_iter().chain(spoken)).await?;
                    continue;
                }
                _ = changes.changed() => continue,
            };
            if let Some(text) = self.read(frame)? {
                let request = match text {
                    Ok(text) => self.parse(&text).await,
                    Err(why) => Err(why),
                };
                self.answer(request).await?;
            }
        }
    }

    async fn answer(&mut self, request: Result<Request, Denial>) -> Result<(), End> {
        let visitor = self.visitor;
        let is_leaving = request == Ok(Request::Leave);
        let answer = match request {
            Ok(action @ Request::Act(..)) => {
                self.slot.change_briefly(|room| room.handle(visitor, action, now())).await
            }
            Ok(request) => self.slot.change(|room| room.handle(visitor, request, now())).await,
            Err(why) => Err(why),
        };
        if is_leaving && answer.is_ok() {
            self.has_left = true;
            return self.send(&Message::Ok(None)).await;
        }
        if let Err(why) = &answer
            && matches!(why.fault(), Some(Fault::DiskFull | Fault::Storage))
        {
            tokio::time::sleep(AFTER_FAILURE).await;
        }
        let pass_on = |room: &mut Room| {
            room.answer(visitor, answer.unwrap_or_else(Message::Refused));
            Ok(())
        };
        Ok(self.slot.consult(pass_on).await?)
    }

    async fn exit(&mut self) {
        let visitor = self.visitor;
        let exit = |room: &mut Room| {
            room.exit(visitor);
            Ok(())
        };
        _ = self.slot.change(exit).await;
    }

    /// The room is locked only while the news is made, never while it is sent.
    async fn send_news(&mut self) -> Result<(), End> {
        let visitor = self.visitor;
        loop {
            let news = self.slot.consult(|room| room.news(visitor, now())).await?;
            if news.is_empty() {
                return Ok(());
            }
            self.send_frames(news.iter().map(text_frame)).await?;
        }
    }

    async fn request_by(&mut self, deadline: Instant) -> Result<Request, End> {
        loop {
            let frame = tokio::time::timeout_at(deadline, self.socket.recv()).await;
            match self.read(frame.map_err(|_| Fault::Silent)?)?.transpose()? {
                Some(text) if text.len() > MAX_AT_THE_DOOR => {
                    return Err(Fault::TooLarge.because("the limit at the door is 1 KiB").into());
                }
                Some(text) => return Ok(text.parse()?),
                None => {}
            }
        }
    }

    /// Only a few large requests are parsed at a time, since each takes far more memory than text.
    async fn parse(&mut self, text: &str) -> Result<Request, Denial> {
        if text.len() <= BYTES_PER_TOKEN {
            return text.parse();
        }
        let _turn = self.hall.thinkers.acquire().await;
        block_in_place(|| text.parse())
    }

    /// `None` for a frame that asks for nothing. An inner error is refused, and the talk goes on.
    fn read(
        &mut self,
        frame: Option<Result<Frame, axum::Error>>,
    ) -> Result<Option<Result<Utf8Bytes, Denial>>, End> {
        let frame =
            frame.ok_or(End::Gone)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(SocketError::Capacity(_)) => {
                    Fault::TooLarge.because(format!("the limit is {} KiB", MAX_UPLOAD >> 10)).into()
                }
                Some(SocketError::Utf8(_)) => Fault::Garbled.because("text must be UTF-8").into(),
                _ => End::Gone,
            })?;
        self.last_heard = Instant::now();
        let bytes = frame.clone().into_data().len();
        if !self.bucket.take(1 + (bytes / BYTES_PER_TOKEN) as u32) {
            return Err(Fault::TooFast
                .because(format!("the limit is {} messages a second", self.limits.rate))
                .into());
        }
        Ok(match frame {
            Frame::Text(text) => Some(Ok(text)),
            Frame::Binary(_) => Some(Err(Fault::Garbled.because("messages are text, not binary"))),
            Frame::Ping(_) | Frame::Pong(_) => None,
            Frame::Close(_) => return Err(End::Gone),
        })
    }

    async fn send(&mut self, message: &Message) -> Result<(), End> {
        self.send_frames([text_frame(message)]).await
    }

    /// Short frames share one write to the socket.
    async fn send_frames(&mut self, frames: impl IntoIterator<Item = Frame>) -> Result<(), End> {
        let (socket, silence) = (&mut self.socket, self.limits.silence);
        let sent =
            |result: Result<Result<(), _>, _>| result.ok().and_then(Result::ok).ok_or(End::Gone);
        for frame in frames {
            sent(timeout(silence, socket.feed(frame)).await)?;
        }
        sent(timeout(silence, socket.flush()).await)
    }
}
