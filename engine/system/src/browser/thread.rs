//! Work that a desktop does in the background. A page has one thread, so it is done at once.

/// The result of some work.
pub struct JoinHandle<T>(T);

/// Does the work before it returns.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    JoinHandle(work())
}

impl<T> JoinHandle<T> {
    /// It always is.
    pub fn is_finished(&self) -> bool {
        true
    }

    /// The result.
    pub fn join(self) -> std::thread::Result<T> {
        Ok(self.0)
    }
}
