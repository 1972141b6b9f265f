//! The widgets that menus and panels are made of.
//!
//! They take text that is already translated, and carry it as their accessibility label, by which
//! tests find them. egui's own widgets match them, through the [`theme`](crate::theme).

mod button;
mod choice;
mod containers;
mod face;
mod icon_button;
mod question;
mod readouts;
mod stepper;

pub use button::Button;
pub use choice::Choice;
pub use containers::{Page, Shown, dialog, panel, wide_dialog};
pub use icon_button::IconButton;
pub use question::question;
pub use readouts::{Meter, heading, icon, key_cap};
pub use stepper::Stepper;
