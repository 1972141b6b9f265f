//! Drawing the battlefield, in the units that its sprites are made in.

mod banner;
pub mod camera;
pub mod figure;
mod fog;
pub mod marks;
pub mod minimap;
mod scenery;
pub mod tints;

use arena_hex::{Direction, Hex, Size};
use arena_tactics_art as art;
use arena_tactics_rules::{Trigger, When};
use egui::{Pos2, Rect, Vec2, vec2};

pub use banner::{Banner, emblem, side_colour};
pub use fog::Fog;
pub use minimap::Minimap;
pub use scenery::Scenery;

/// From the centre of a hex to the corner of the box round it.
const HALF_HEX: Vec2 = vec2(64.0, 56.0);

/// Where the middle of a hex is.
pub fn centre(hex: Hex) -> Pos2 {
    art::centre(hex).into()
}

/// The hex that a point lies in, on the map or off it.
pub fn hex_at(point: Pos2) -> Hex {
    art::hex_at(point.into())
}

/// A hex's corners, drawn in toward its centre by `scale`. Corners `d` and `d + 1` bound side `d`.
pub fn corners(hex: Hex, scale: f32) -> [Pos2; 6] {
    art::CORNERS.map(|corner| centre(hex) + Vec2::from(corner) * scale)
}

/// The turn, in radians, from up to `direction`.
pub fn angle(direction: Direction) -> f32 {
    f32::from(u8::from(direction)) * std::f32::consts::FRAC_PI_3
}

/// The box round a whole map.
pub fn bounds(size: Size) -> Rect {
    let right = centre(Hex::from_cell(size.width() as i32 - 1, 0)).x;
    let bottom = centre(Hex::from_cell(1, size.height() as i32 - 1)).y;
    Rect::from_min_max(Pos2::ZERO, Pos2::new(right, bottom)).expand2(HALF_HEX)
}

/// The hex of a map that is nearest to `hex`.
pub fn nearest_on(size: Size, hex: Hex) -> Hex {
    let last = |cells: usize| cells as i32 - 1;
    Hex::from_cell(hex.x().clamp(0, last(size.width())), hex.row().clamp(0, last(size.height())))
}

/// The centre and radius of each zone that wins, among some triggers.
pub fn goals<'a>(
    triggers: impl IntoIterator<Item = &'a Trigger>,
) -> impl Iterator<Item = (Hex, u8)> {
    triggers.into_iter().filter_map(|trigger| match trigger.when {
        When::Zone { hex, radius } if trigger.wins => Some((hex, radius)),
        _ => None,
    })
}

/// The hexes whose sprites could show in a part of the world, out to one hex off the map.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Window {
    columns: (i32, i32),
    rows: (i32, i32),
}

impl Window {
    fn new(world: Rect, size: Size) -> Self {
        let (first, last) = (hex_at(world.min), hex_at(world.max));
        Self {
            columns: ((first.x() - 1).max(-1), (last.x() + 1).min(size.width() as i32)),
            rows: ((first.row() - 1).max(-1), (last.row() + 2).min(size.height() as i32)),
        }
    }

    /// From back to front.
    fn hexes(self) -> impl Iterator<Item = Hex> {
        let line = move |y| (self.columns.0..=self.columns.1).filter_map(move |x| Hex::new(x, y));
        (2 * self.rows.0..=2 * self.rows.1 + 1).flat_map(line)
    }
}
