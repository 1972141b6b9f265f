//! All the rooms of a server. One is in memory only while someone or something is using it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use arena_sim::Seed;
use arena_tactics_files::Seal;
use arena_tactics_rooms::{Fault, Update, Visitor};
use arena_tactics_rules::Id;
use tokio::sync::{Semaphore, watch};
use tokio::task::block_in_place;

use crate::Config;
use crate::limits::Pass;
use crate::slot::Slot;
use crate::store::Store;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

pub(crate) struct Hall {
    pub config: Config,
    pub store: Store,
    pub seal: Seal,
    /// One for every two cores, so that bots and uploads leave time for people.
    pub thinkers: Semaphore,
    slots: Mutex<BTreeMap<Id, Weak<Slot>>>,
    permits: Mutex<BTreeSet<Id>>,
    visitors: AtomicU64,
    is_stopping: watch::Sender<bool>,
}

impl Hall {
    pub fn new(config: Config, store: Store, seal: Seal) -> Arc<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let thinkers = Semaphore::new((cores / 2).max(1));
        let (slots, permits, visitors, is_stopping) = Default::default();
        Arc::new(Self { config, store, seal, thinkers, slots, permits, visitors, is_stopping })
    }

    /// Runs a task that may block. One that outlived the runtime's timers would panic.
    pub fn until_stopped<F: Future<Output = ()>>(
        &self,
        task: F,
    ) -> impl Future<Output = ()> + use<F> {
        let mut is_stopping = self.is_stopping.subscribe();
        async move {
            tokio::select! {
                biased;
                _ = is_stopping.wait_for(|is_stopping| *is_stopping) => {}
                () = task => {}
            }
        }
    }

    /// Ends those tasks, and waits for them.
    pub async fn stop(&self) {
        self.is_stopping.send_replace(true);
        self.is_stopping.closed().await;
    }

    /// The one slot of a room, whether or not the room exists.
    pub fn slot(self: &Arc<Self>, room: Id) -> Arc<Slot> {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        slots.get(&room).and_then(Weak::upgrade).unwrap_or_else(|| {
            let slot = Slot::new(room, self.clone());
            slots.insert(room, Arc::downgrade(&slot));
            slot
        })
    }

    /// Forgets a slot that nobody holds, unless a new one has taken its place.
    pub fn release(&self, room: Id) {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        if slots.get(&room).is_some_and(|slot| slot.strong_count() == 0) {
            slots.remove(&room);
        }
    }

    pub fn next_visitor(&self) -> Visitor {
        self.visitors.fetch_add(1, Ordering::Relaxed)
    }

    pub fn permit(&self, room: Id) {
        self.permits.lock().unwrap_or_else(PoisonError::into_inner).insert(room);
    }

    /// A permit is for one room, not for whoever takes its name once that has closed.
    pub fn spend_permit(&self, room: Id) {
        self.permits.lock().unwrap_or_else(PoisonError::into_inner).remove(&room);
    }

    /// The secret for a new room, if one may be made.
    pub fn found(&self, room: Id, pass: &Pass) -> Result<Seed, Fault> {
        let is_permitted =
            || self.permits.lock().unwrap_or_else(PoisonError::into_inner).contains(&room);
        if self.config.is_private && !is_permitted() {
            return Err(Fault::Private);
        }
        if self.store.rooms()? >= self.config.limits.rooms {
            return Err(Fault::TooManyRooms);
        }
        pass.found_room()?;
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|why| {
            tracing::error!(%why, "the system gave no randomness");
            Fault::Busy
        })?;
        Ok(self.config.fixed_seed.map_or(secret.into(), |seed| seed.derive(&room)))
    }

    /// Wakes the rooms that go on by themselves, and then clears out stale ones now and then.
    pub async fn keep_house(self: Arc<Self>) {
        for room in block_in_place(|| self.store.active_rooms()) {
            _ = self.slot(room).change(|_| Ok(())).await;
        }
        loop {
            for room in block_in_place(|| self.store.stale_rooms(&self.config.limits)) {
                self.slot(room).unless_in_use(self.store.write(room, Update::Close)).await;
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }
}
