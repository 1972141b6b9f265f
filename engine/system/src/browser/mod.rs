pub mod fs;
pub mod page;
mod store;
pub mod thread;
