//! The pictures of Arena, and how those of the terrain join up into a map.
//!
//! [`sprites`] holds the SVG files, [`pieces`] says which of them make up a hex, and [`render_png`] draws a whole
//! map with no display.

mod geometry;
mod pieces;
mod render;
mod sides;
mod terrain;

use include_dir::{Dir, include_dir};

pub use geometry::{CANVAS, CORNERS, centre, hex_at};
pub use pieces::{Layer, Piece, pieces};
pub use render::{Marker, RenderError, render_png};
pub use terrain::{conjured, map_colour};

/// The colour of each side: blue, red, gold and violet.
pub const SIDE_COLOURS: [[u8; 3]; 4] =
    [[66, 153, 245], [232, 72, 60], [247, 206, 74], [168, 110, 235]];

static SPRITES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites");

/// The name and SVG text of every sprite. The file `sprites/prop/loot.svg` is named `prop/loot`.
pub fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    SPRITES.dirs().flat_map(Dir::files).filter_map(|file| {
        Some((file.path().to_str()?.strip_suffix(".svg")?, file.contents_utf8()?))
    })
}
