//! The hexes that a straight line passes through.

use crate::sextants::SEXTANTS;
use crate::{Direction, Hex, MAX_RADIUS};

/// The blocking value that nothing is seen through.
pub const WALL: u8 = u8::MAX;

/// One stretch of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// The line enters this hex.
    Crossed(Hex),
    /// The line runs along the side that these two share. The lesser comes first.
    Edge(Hex, Hex),
}

impl Passage {
    /// The value of a crossed hex, or the smaller value of an edge pair.
    pub fn least<T: Ord>(self, value: impl Fn(Hex) -> T) -> T {
        match self {
            Self::Crossed(hex) => value(hex),
            Self::Edge(one, other) => value(one).min(value(other)),
        }
    }
}

/// The passages of a line, in order. Made by [`trace`].
#[derive(Clone, Debug)]
pub struct Trace {
    from: Hex,
    /// From the first centre to the last.
    line: Hex,
    /// How far a centre may be off the line, in the units of `off_line`, for it to enter the hex.
    half_width: i64,
    /// The steps that lead forwards, the shortest along the line first.
    steps: [Hex; 3],
    /// The passage to give next, relative to `from`.
    coming: Option<Passage>,
    /// The last hex given, relative to `from`.
    last: Hex,
}

/// Every hex that holds a piece of the segment between two centres, both ends included.
/// Touching a corner counts for nothing.
///
/// ```
/// use arena_hex::{Hex, Passage::{Crossed, Edge}, trace};
///
/// let hex = |x, y| Hex::new(x, y).unwrap();
/// let line: Vec<_> = trace(hex(0, 0), hex(2, 0)).collect();
/// assert_eq!(line, [Crossed(hex(0, 0)), Edge(hex(1, -1), hex(1, 1)), Crossed(hex(2, 0))]);
/// ```
pub fn trace(from: Hex, to: Hex) -> Trace {
    let line = to - from;
    let ahead = Direction::toward(from, to);
    let mut steps = [-1, 1, 0].map(|sixths| ahead.turned(sixths).offset());
    steps.sort_by_key(|step| step.dot(line));
    // With a centre at (3x, y), the corners are at (±2, 0) and (±1, ±1) from it.
    let (across, down) = (3 * i64::from(line.x).abs(), i64::from(line.y).abs());
    let half_width = (2 * down).max(across + down);
    let coming = Some(Passage::Crossed(Hex::ORIGIN));
    Trace { from, line, half_width, steps, coming, last: Hex::ORIGIN }
}

impl Trace {
    /// The passages between the two ends.
    pub fn between(self) -> impl Iterator<Item = Passage> {
        let end = Passage::Crossed(self.from + self.line);
        self.skip(1).take_while(move |passage| *passage != end)
    }

    fn off_line(&self, hex: Hex) -> i64 {
        let line = self.line;
        3 * (i64::from(line.x) * i64::from(hex.y) - i64::from(line.y) * i64::from(hex.x)).abs()
    }

    /// A line meets hexes in the order of their centres along it, so the first of the forward
    /// neighbours that it enters is the next. If it enters none, it runs between two.
    fn after(&self, hex: Hex) -> Passage {
        let [backmost, one, other] = self.steps.map(|step| hex + step);
        [backmost, one, other]
            .into_iter()
            .find(|next| self.off_line(*next) < self.half_width)
            .map_or(Passage::Edge(one.min(other), one.max(other)), Passage::Crossed)
    }
}

impl Iterator for Trace {
    type Item = Passage;

    fn next(&mut self) -> Option<Passage> {
        Some(match self.coming? {
            Passage::Crossed(hex) => {
                self.last = hex;
                self.coming = (hex != self.line).then(|| self.after(hex));
                Passage::Crossed(self.from + hex)
            }
            Passage::Edge(one, other) => {
                self.coming = Some(Passage::Crossed(one + other - self.last));
                Passage::Edge(self.from + one, self.from + other)
            }
        })
    }
}

/// How much stands between two hexes: the blocking values of the crossed hexes, ends excluded,
/// plus the smaller value of each edge pair, up to [`WALL`].
pub fn obstruction(from: Hex, to: Hex, blocking: impl Fn(Hex) -> u8) -> u8 {
    if from.distance(to) <= MAX_RADIUS.into() {
        return SEXTANTS.sum_between(from, to, blocking).try_into().unwrap_or(WALL);
    }
    trace(from, to)
        .between()
        .try_fold(0_u8, |sum, passage| sum.checked_add(passage.least(&blocking)))
        .unwrap_or(WALL)
}
