//! Writes autosaves on a thread of their own.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use arena_system::thread::{self, JoinHandle};

use super::{
    Origin,
    slot::{Slot, Stored},
};
use crate::{Editable, Error};

/// Keeps the latest state that it is given on disk. States that arrive faster than they can be
/// written are skipped. Dropping it waits for the last one.
pub(super) struct Autosave<T> {
    folder: PathBuf,
    shared: Arc<Mutex<Shared<T>>>,
    writer: Option<JoinHandle<()>>,
}

struct Shared<T> {
    next: Option<(T, Option<Origin>)>,
    is_writing: bool,
    /// The writer has this while it writes.
    slot: Option<Slot>,
    fault: Option<Error>,
}

impl<T: Editable> Autosave<T> {
    pub fn new(folder: PathBuf, slot: Option<Slot>) -> Self {
        let shared = Shared { next: None, is_writing: false, slot, fault: None };
        Self { folder, shared: Arc::new(Mutex::new(shared)), writer: None }
    }

    pub fn keep(&mut self, value: T, origin: Option<Origin>) {
        let mut shared = enter(&self.shared);
        shared.next = Some((value, origin));
        if !std::mem::replace(&mut shared.is_writing, true) {
            drop(shared);
            let (shared, folder) = (Arc::clone(&self.shared), self.folder.clone());
            self.writer = Some(thread::spawn(move || write_all(&shared, &folder)));
        }
    }

    pub fn delete(&mut self) {
        enter(&self.shared).next = None;
        self.wait();
        let mut shared = enter(&self.shared);
        shared.fault = None;
        if let Some(slot) = shared.slot.take() {
            slot.delete();
        }
    }

    pub fn take_fault(&self) -> Option<Error> {
        enter(&self.shared).fault.take()
    }
}

impl<T> Autosave<T> {
    pub fn wait(&mut self) {
        if self.writer.take().is_some_and(|writer| writer.join().is_err()) {
            enter(&self.shared).is_writing = false;
        }
    }
}

impl<T> Drop for Autosave<T> {
    fn drop(&mut self) {
        self.wait();
    }
}

fn enter<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write_all<T: Editable>(shared: &Mutex<Shared<T>>, folder: &Path) {
    let mut state = enter(shared);
    while let Some((value, origin)) = state.next.take() {
        let mut slot = state.slot.take();
        drop(state);
        let written = value.to_draft_text().and_then(|text| {
            let held = slot.take().map_or_else(|| Slot::create(folder), Ok)?;
            // TOML cannot hold every path. Such a draft is recovered as a new thing.
            let origin = origin.filter(|origin| origin.path.to_str().is_some());
            crate::save(&slot.insert(held).path, &Stored { text, origin })
        });
        state = enter(shared);
        (state.slot, state.fault) = (slot, written.err());
    }
    state.is_writing = false;
}
