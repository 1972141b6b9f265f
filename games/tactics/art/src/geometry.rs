//! Where hexes lie in the units that sprites are drawn in.

use arena_hex::Hex;

/// The left, top, width and height of every board sprite, with the hex's centre at 0,0.
pub const CANVAS: [f32; 4] = [-80., -120., 160., 192.];

/// A hex's corners, clockwise. Corners `d` and `(d + 1) % 6` bound the side that faces direction `d`.
pub const CORNERS: [[f32; 2]; 6] =
    [[-32., -56.], [32., -56.], [64., 0.], [32., 56.], [-32., 56.], [-64., 0.]];

/// How far one step of x and one step of y move a centre.
pub(crate) const PITCH: [f32; 2] = [96., 56.];

/// The centre of `hex`.
pub fn centre(hex: Hex) -> [f32; 2] {
    [PITCH[0] * hex.x() as f32, PITCH[1] * hex.y() as f32]
}

/// The hex that holds `point`.
pub fn hex_at(point: [f32; 2]) -> Hex {
    // Far beyond any board, and near enough that coordinates cannot overflow.
    let [x, y] = point.map(|value| value.clamp(-1e7, 1e7));
    let nearest_in = |column: i32| {
        let row = (y / PITCH[1] - column.rem_euclid(2) as f32) / 2.;
        Hex::from_cell(column, row.round() as i32)
    };
    // The hexes are slightly taller than regular ones, so the nearer centre is not always the right one.
    // This measure is 1 all along a hex's slanted sides.
    let outwardness = |hex: Hex| {
        let [centre_x, centre_y] = centre(hex);
        (x - centre_x).abs() / 64. + (y - centre_y).abs() / 112.
    };
    let column = (x / PITCH[0]).floor() as i32;
    let (left, right) = (nearest_in(column), nearest_in(column + 1));
    if outwardness(left) <= outwardness(right) { left } else { right }
}
