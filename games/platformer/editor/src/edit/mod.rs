//! What can be done to a stage, with no drawing.
//!
//! Two things hold after every edit: all that a section has is inside it, and the stage still has
//! its start.

mod area;
mod clip;
mod links;
mod paint;
mod resize;
mod sections;
mod sizing;
mod things;

pub use area::Area;
pub use clip::{Clip, clear, shift_area};
pub use links::{join, link, link_both_ways, move_start, new_entrance};
pub use paint::{Paint, Rubbing, flood, line, rubbed_out};
pub use resize::{resize, resized};
pub use sections::{add_section, has_room_for_a_section, remove_section};
pub use sizing::{is_sized, move_stop, path_of, size_arguments, stretch};
pub use things::{Thing, add_element, add_ramp, ramp_between};

/// The number of the entrance at which play starts.
pub const START: u16 = 0;
