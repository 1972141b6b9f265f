//! What kinds are built from.

mod curves;
mod fighting;
mod moving;

pub(crate) use curves::{Path, arc, circle, to_and_fro, whim};
pub(crate) use fighting::{clash, prick, reload, shoot, take_blow};
pub(crate) use moving::{chase, face_hero, fall, fly_to, harden, patrol};
