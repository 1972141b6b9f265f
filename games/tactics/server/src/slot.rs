//! One room behind its lock. Whatever changes it is on disk before the lock is let go, so nobody
//! ever hears of something that a crash could take back.

use std::sync::Arc;
use std::time::Duration;

use arena_tactics_rooms::{Denial, Fault, Key, Name, Room, Work};
use arena_tactics_rules::Id;
use tokio::sync::{Mutex, MutexGuard, watch};
use tokio::task::block_in_place;

use crate::hall::Hall;
use crate::limits::Pass;
use crate::now;

/// How long bots and timers wait after a failed write.
const RETRY: Duration = Duration::from_secs(5);

/// How long a room stays in memory once it is read, so that knocking costs no read each time.
const LINGER: Duration = Duration::from_secs(60);

pub(crate) struct Slot {
    id: Id,
    hall: Arc<Hall>,
    state: Mutex<State>,
    changes: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    /// `None` until it has been read, and if there is no such room.
    room: Option<Room>,
    has_worker: bool,
}

impl Slot {
    pub fn new(id: Id, hall: Arc<Hall>) -> Arc<Self> {
        Arc::new(Self { id, hall, state: Mutex::default(), changes: watch::Sender::new(()) })
    }

    /// Signals whenever there may be news.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Makes the room, unless this host has made it already.
    pub async fn create(
        self: &Arc<Self>,
        host: Key,
        name: Name,
        pass: &Pass,
    ) -> Result<(), Denial> {
        let mut state = self.state.lock().await;
        match self.load(&mut state) {
            Ok(room) if room.is_hosted_by(host) => return Ok(()),
            Ok(room) if !room.is_closed() => return Err(Fault::RoomExists.into()),
            Ok(_) | Err(Fault::NoSuchRoom) => {}
            Err(fault) => return Err(fault.into()),
        }
        let secret = block_in_place(|| self.hall.found(self.id, pass))?;
        state.room = Some(Room::new(secret, self.hall.seal.clone(), host, name));
        self.commit(&mut state).await?;
        self.hall.spend_permit(self.id);
        tracing::info!(room = %self.id, "made");
        Ok(())
    }

    /// Looks at the room, or changes only what is not stored.
    pub async fn consult<T>(
        &self,
        ask: impl FnOnce(&mut Room) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut state = self.state.lock().await;
        self.load(&mut state).and_then(ask)
    }

    /// Changes the room, and returns once that is on disk. If it cannot be written, it is undone.
    pub async fn change<T>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Room) -> Result<T, Denial>,
    ) -> Result<T, Denial> {
        self.change_briefly(|room| block_in_place(|| change(room))).await
    }

    /// The same, for a change that takes less time than handing this thread's tasks to another.
    pub async fn change_briefly<T>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Room) -> Result<T, Denial>,
    ) -> Result<T, Denial> {
        let mut state = self.state.lock().await;
        let done = change(self.load(&mut state)?)?;
        self.commit(&mut state).await?;
        self.changes.send_replace(());
        if !state.has_worker && state.room.as_ref().is_some_and(|room| room.pending() != Work::None)
        {
            state.has_worker = true;
            tokio::spawn(self.hall.until_stopped(self.clone().work()));
        }
        Ok(done)
    }

    /// Does something to the stored room, unless it is in memory.
    pub async fn unless_in_use(&self, deed: impl Future<Output = Result<(), Fault>>) {
        let state = self.state.lock().await;
        if state.room.is_none() && deed.await.is_ok() {
            tracing::info!(room = %self.id, "cleared out");
        }
    }

    fn load<'a>(&self, state: &'a mut State) -> Result<&'a mut Room, Fault> {
        if state.room.is_none() {
            state.room = block_in_place(|| {
                let archive = self.hall.store.read(self.id)?.ok_or(Fault::NoSuchRoom)?;
                let mut room = Room::restore(&archive, self.hall.seal.clone())
                    .map_err(|why| self.unusable(why))?;
                room.allow_for_downtime(now());
                Ok(Some(room))
            })?;
            let held = self.hall.slot(self.id);
            tokio::spawn(self.hall.until_stopped(async move {
                tokio::time::sleep(LINGER).await;
                drop(held);
            }));
        }
        state.room.as_mut().ok_or(Fault::NoSuchRoom)
    }

    async fn commit(&self, state: &mut MutexGuard<'_, State>) -> Result<(), Fault> {
        let Some(room) = &mut state.room else { return Ok(()) };
        let written = match room.take_update() {
            Ok(None) => Ok(()),
            Ok(Some(update)) => self.hall.store.write(self.id, update).await,
            Err(why) => Err(self.unusable(why)),
        };
        let rewind = |room: &mut Room| {
            room.rewind(&self.hall.store.read(self.id).ok()??).ok()?;
            room.allow_for_downtime(now());
            Some(())
        };
        if written.is_err() && block_in_place(|| rewind(room)).is_none() {
            // Its visitors are turned out, and it is read afresh when they come back.
            state.room = None;
            self.changes.send_replace(());
        }
        written
    }

    /// Only the line is logged, since an error's words may quote a key.
    fn unusable(&self, why: arena_documents::Error) -> Fault {
        tracing::error!(room = %self.id, line = why.line(), "the room cannot be read or stored");
        Fault::Storage
    }

    /// Plays the bots and runs the timer, for as long as there is any of that to do.
    fn work(self: Arc<Self>) -> std::pin::Pin<Box<dyn Future<Output = ()> + Send>> {
        Box::pin(async move {
            let mut changes = self.changes();
            loop {
                changes.mark_unchanged();
                match self.pending().await {
                    Work::None => return,
                    Work::Due(time) if time > now() => {
                        _ = tokio::time::timeout(
                            Duration::from_secs(time.saturating_sub(now())),
                            changes.changed(),
                        )
                        .await;
                    }
                    Work::Due(_) | Work::Thinking => self.work_a_little().await,
                }
            }
        })
    }

    async fn pending(&self) -> Work {
        let mut state = self.state.lock().await;
        let work = state.room.as_ref().map_or(Work::None, Room::pending);
        state.has_worker = work != Work::None;
        work
    }

    async fn work_a_little(self: &Arc<Self>) {
        let permit = self.hall.thinkers.acquire().await;
        let think = move |room: &mut Room| {
            room.work(now());
            drop(permit);
            Ok(())
        };
        if self.change(think).await.is_err() {
            tokio::time::sleep(RETRY).await;
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.hall.release(self.id);
    }
}
