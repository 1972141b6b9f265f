pub mod fs;
pub mod page;

/// Work in the background.
pub mod thread {
    pub use std::thread::{JoinHandle, spawn};
}
