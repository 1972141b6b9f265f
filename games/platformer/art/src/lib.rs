//! The pictures of Windfall, and how its ground joins up.
//!
//! [`sprites`] holds the SVG files. All else says which of them go where, on any [`Canvas`], so the
//! game, the editor and [`render_png`] draw alike and none of it needs a display.
//!
//! | Back to front | Drawn by |
//! |---|---|
//! | The distance | [`draw_backdrop`] |
//! | [`Layer::Back`], [`Layer::Ground`] | [`Land`] |
//! | Actors and the hero | [`Figure`] by [`Depth`], [`hero_sprite`] |
//! | [`Layer::Front`], [`Layer::Secret`] | [`Land`] |

mod backdrop;
mod canvas;
mod catalogue;
mod figure;
mod land;
mod order;
mod render;

pub use backdrop::{draw_backdrop, draw_distance};
pub use canvas::{Canvas, Faded, Stamp, area, place};
pub use catalogue::{UNKNOWN, sprites};
pub use figure::{Figure, hero_sprite};
pub use land::{Land, Layer, draw_sketch};
pub use order::{Depth, Viewer, draw_section, sieve};
pub use render::{Picture, RenderError, render_png, thumbnail};

/// The side of a cell.
const SIDE: f32 = arena_tiles::CELL as f32;
