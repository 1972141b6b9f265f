//! Work that must not hold up a frame.

use arena_system::thread::{self, JoinHandle};

/// At most one piece of work, on a thread of its own. It runs to its end even if this is dropped.
pub struct Task<T>(Option<JoinHandle<T>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn of(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Its result, once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let result = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
