//! A search that leaves the window free.

#[cfg_attr(target_family = "wasm", path = "slices.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "threads.rs")]
mod platform;

pub use platform::Job;

/// The nodes between two looks at the clock: some milliseconds' worth.
const STRIDE: u64 = 500;
