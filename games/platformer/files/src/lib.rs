//! The stages of Windfall, their files and their importers.
//!
//! | Part | Job |
//! |---|---|
//! | [`Parcel`] | The file of a stage, with the [`Proof`] that it can be won |
//! | [`Bundle`] | The file of a world: several parcels |
//! | [`draft_text`], [`parse_draft`] | The same file, for a stage that is not yet fit to play |
//! | [`WORLDS`], [`built_in_stage`], [`find_stage`], [`starter`] | What comes with the game |
//! | [`warnings()`] | What a maker probably did not mean |
//! | [`import()`] | Stages of Super Bombinhas and maps of Tiled |

mod bundle;
mod catalogue;
mod import;
mod parcel;
mod proof;
mod text;
mod warnings;

pub use bundle::Bundle;
pub use catalogue::{
    WORLDS, World, built_in_source, built_in_stage, built_in_stages, find_stage, stage_ids, starter,
};
pub use import::{
    Import, Note, Owner, import, import_whole, is_foreign, refuse_foreign, sections_beside,
};
pub use parcel::Parcel;
pub use proof::{Proof, fingerprint};
pub use text::{draft_text, parse_draft};
pub use warnings::{Concern, Warning, is_marker, warnings};
