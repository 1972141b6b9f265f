//! Motion as a function of time. What moves like this cannot drift, stall or fail to come back.

use arena_tiles::{Cell, Point, Rect};

/// A round of straight legs that starts and ends at an element's own cell.
#[derive(Clone, Copy)]
pub(crate) struct Path<'a> {
    /// Counted from the element's cell.
    pub points: &'a [Cell],
    /// Whether it comes back by the same points, and not straight from the last.
    pub retraces: bool,
    /// Pixels a tick.
    pub speed: i32,
    /// Ticks at each point.
    pub pause: i32,
}

impl Path<'_> {
    /// The way from the start after so many ticks.
    pub fn after(self, ticks: i32) -> Point {
        let round: i32 = self.legs().map(|(_, _, ticks)| self.pause + ticks).sum();
        let mut left = ticks % round;
        for (from, to, ticks) in self.legs() {
            if left < self.pause + ticks {
                return from + (to - from).share((left - self.pause).max(0), ticks);
            }
            left -= self.pause + ticks;
        }
        Point::ZERO
    }

    /// All that a box covers on its way round.
    pub fn cover(self, start: Rect) -> Rect {
        self.points.iter().fold(start, |all, point| all.union(start.shifted(point.corner())))
    }

    /// The two ends of each leg, and its ticks.
    fn legs(self) -> impl Iterator<Item = (Point, Point, i32)> {
        let back = self.points.iter().rev().skip(1).filter(move |_| self.retraces);
        let stops = self.points.iter().chain(back).map(|cell| cell.corner()).chain([Point::ZERO]);
        stops.scan(Point::ZERO, move |from, to| {
            let ticks = ((to - *from).length() + self.speed - 1) / self.speed;
            Some((std::mem::replace(from, to), to, ticks.max(1)))
        })
    }
}

/// Goes from 0 to `length` and back, as `travelled` grows.
pub(crate) fn to_and_fro(travelled: i32, length: i32) -> i32 {
    length - (travelled % (2 * length) - length).abs()
}

/// The height of a throw that takes `ticks` and peaks at `height`.
pub(crate) fn arc(tick: i32, ticks: i32, height: i32) -> i32 {
    4 * height * tick * (ticks - tick) / (ticks * ticks)
}

/// A point that goes clockwise from the top of a circle, once in `ticks`.
pub(crate) fn circle(tick: i32, ticks: i32, radius: i32) -> Point {
    // Bhaskara's approximation of the sine, on quarter ticks so that a quarter turn is whole.
    let half = 2 * i64::from(ticks);
    let sine = |angle: i64| {
        let (angle, sign) = (angle % half, if angle / half % 2 == 0 { 1 } else { -1 });
        let product = angle * (half - angle);
        (sign * 16 * product * i64::from(radius) / (5 * half * half - 4 * product)) as i32
    };
    let angle = 4 * i64::from(tick.rem_euclid(ticks));
    Point::new(sine(angle), -sine(angle + half / 2))
}

/// A number below `bound` that looks random, and is always the same for a cell and a count.
pub(crate) fn whim(cell: Cell, count: i32, bound: i32) -> i32 {
    let mix =
        |hash: u32, number: i32| (hash ^ number as u32).wrapping_mul(0x9e37_79b1).rotate_left(15);
    ([cell.x, cell.y, count, 0].into_iter().fold(0, mix) % bound as u32) as i32
}
