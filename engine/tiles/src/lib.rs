//! Square grids, and bodies that move among tiles, ramps and platforms.
//!
//! Places are whole pixels, so touching is exact and nothing catches on a seam. Speeds are fixed
//! point, and a [`Body`] keeps the fraction of a pixel that it has yet to travel. Every move is
//! swept, and looks only at the cells on its way.
//!
//! ```
//! use arena_tiles::{Body, Cell, Grid, Px, Rect, Size, Space, Terrain, Tile};
//!
//! let mut tiles = Grid::new(Size::new(8, 4).expect("small enough"));
//! tiles.set(Cell::new(0, 3), Tile::OneWay);
//! let terrain = Terrain::new(tiles, &[]);
//!
//! let mut body = Body::new(Rect::new(8, 0, 16, 24));
//! body.velocity.y = Px::from_num(500);
//! body.advance(Space::new(&terrain, &[]));
//! assert!(body.is_grounded);
//! assert_eq!(body.rect.bottom(), 96);
//! ```
#![deny(clippy::float_arithmetic)]

mod body;
mod geometry;
mod grid;
mod ramp;
mod space;
mod terrain;

pub use body::{Body, Bumps, Px, Velocity, approach};
pub use geometry::{Direction, Point, Rect};
pub use grid::{CELL, Cell, Grid, Size};
pub use ramp::{Ramp, Rise};
pub use space::{Block, Firmness, Space};
pub use terrain::{Terrain, Tile};
