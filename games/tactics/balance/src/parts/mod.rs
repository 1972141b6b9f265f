//! The experiments.

mod attributes;
mod callings;
mod hiding;
mod items;
mod seats;
mod sizes;
mod teams;

pub use items::item_in;

use crate::Fallible;
use crate::finding::{Finding, Limits};
use crate::lab::Lab;

/// What a class, a path or a ready team should win.
const EVEN: Limits = Limits(40, 60);

/// An experiment that can be run by itself.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Part {
    /// The first seat, and draws
    Seats,
    /// The ready teams against each other
    Teams,
    /// Teams of one class or one path, and the use of every class action
    Callings,
    /// Teams of five or six cheap heroes
    Swarms,
    /// One hero of the top level, or three
    Giants,
    /// Each attribute at its cap
    Attributes,
    /// A search for forged items that are too strong
    Items,
    /// A side that hides
    Hiding,
}

impl Part {
    pub fn run(self, lab: &Lab) -> Fallible<Vec<Finding>> {
        match self {
            Self::Seats => seats::run(lab),
            Self::Teams => teams::run(lab),
            Self::Callings => callings::run(lab),
            Self::Swarms => sizes::swarms(lab),
            Self::Giants => sizes::giants(lab),
            Self::Attributes => attributes::run(lab),
            Self::Items => items::run(lab),
            Self::Hiding => hiding::run(lab),
        }
    }
}
