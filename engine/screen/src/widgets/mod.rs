//! The widgets that menus and panels are made of.
//!
//! They take text that is already translated, and carry it as their accessibility label, by which
//! tests find them. egui's own widgets match them, through the [`theme`](crate::theme).

mod button;
mod choice;
mod containers;
mod face;
mod focus;
mod icon_button;
mod question;
mod readouts;
mod stepper;

pub use button::Button;
pub use choice::Choice;
pub use containers::{Page, Shown, dialog, panel, wide_dialog};
pub use focus::{focus_by_default, kept_in_view, lead_keyboard, lend_keyboard};
pub use icon_button::IconButton;
pub use question::question;
pub use readouts::{Meter, heading, icon, key_cap};
pub use stepper::Stepper;
