//! The hero's path, for a replay that cannot be run again.

use arena_run::Trail;
use arena_screen::palette::{GOLD, INK, WHITE};
use egui::Color32;

use crate::Canvas;
use crate::looks::{LEAP, point};

/// The ticks of the path that are drawn, behind the hero and ahead.
const REACH: u32 = 1800;

/// Draws the path through the area that the hero is in after so many ticks.
pub(super) fn draw(canvas: &mut Canvas, trail: &Trail, ticks: u32) {
    let Some(here) = trail.after(ticks) else { return };
    let mut stretch = |from: u32, to: u32, colour: Color32| {
        let spots = (from..=to).map_while(|tick| trail.after(tick));
        let mut points = Vec::from_iter(spots.filter(|spot| spot.area == here.area).map(point));
        points.dedup();
        for pair in points.windows(2).filter(|pair| pair[0].distance(pair[1]) <= LEAP) {
            canvas.line(pair, 2.5, colour);
        }
    };
    stretch(ticks, ticks + REACH, WHITE.gamma_multiply(0.4));
    stretch(ticks.saturating_sub(REACH), ticks, GOLD);
    canvas.circle(point(here), 6.0, INK);
    canvas.circle(point(here), 4.5, GOLD);
}
