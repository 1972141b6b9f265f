//! Looking round a map.

use arena_hex::Size;
use arena_screen::{Camera, Cx};
use egui::{Pos2, vec2};

use crate::keys;

const ZOOMS: std::ops::RangeInclusive<f32> = 0.28..=1.3;
const FIRST_ZOOM: f32 = 0.62;
/// Points a tick.
const PAN_SPEED: f32 = 14.0;
const ZOOM_PER_TICK: f32 = 1.03;

/// A camera on the middle of a map, at the zoom that a battle starts with.
pub fn over(size: Size) -> Camera {
    // The margin lets the edge of the map out from under the panels.
    let bounds = super::bounds(size).expand2(vec2(460.0, 260.0));
    let mut camera = Camera::new(bounds, ZOOMS);
    camera.zoom_about(Pos2::ZERO, FIRST_ZOOM);
    camera.look_at(bounds.center());
    camera
}

/// Pans and zooms by the keys that do so in a battle. Call it every tick.
pub fn steer_by_keys(camera: &mut Camera, cx: &Cx) {
    let axis = |less, more| f32::from(cx.controls.held(more)) - f32::from(cx.controls.held(less));
    let way = vec2(axis(keys::PAN_LEFT, keys::PAN_RIGHT), axis(keys::PAN_UP, keys::PAN_DOWN));
    camera.pan(-way * PAN_SPEED);
    let middle = camera.to_screen(camera.centre());
    camera.zoom_about(middle, ZOOM_PER_TICK.powf(axis(keys::ZOOM_OUT, keys::ZOOM_IN)));
}
