//! SVG sprites, rasterised when first drawn at each size.

mod atlas;
mod batch;
mod cache;
mod drawing;
mod sheet;

pub use atlas::Atlas;
pub use batch::{Batch, Sprite};
pub(crate) use drawing::Drawing;
