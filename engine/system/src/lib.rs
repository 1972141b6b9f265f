//! Files, threads and clocks that work both on a desktop and in a browser, where those of `std`
//! fail or panic. Each module has the same items on both, named as in `std` where it has them.
//!
//! | Module | On a desktop | In a browser |
//! |---|---|---|
//! | [`fs`] | The disk | Browser storage, uploads and downloads |
//! | [`thread`] | Threads | The work is done at once |
//! | [`time`] | The system's clocks | The page's |
//! | [`page`] | Nothing | The tab that the program runs in |

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod platform;

pub use platform::{page, thread};
pub use web_time as time;

pub mod fs;

/// Whether the program runs in a browser.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");
