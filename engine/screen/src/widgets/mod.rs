//! The widgets that menus and panels are made of.
//!
//! They take text that is already translated, and carry it as their accessibility label, by which
//! tests find them. egui's own widgets match them, through the [`theme`](crate::theme).

mod button;
mod choice;
mod containers;
mod face;
mod icon_button;
mod readouts;

pub use button::Button;
pub use choice::Choice;
pub use containers::{Page, Shown, dialog, panel};
pub use icon_button::IconButton;
pub use readouts::{Meter, heading, icon, key_cap};
