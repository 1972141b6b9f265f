//! Where the hero went.

use std::fmt;
use std::str::FromStr;

use crate::ScriptError;

/// How far from the origin a path in a file may go, so that no screen overflows in drawing it.
const REACH: i64 = 1 << 28;

/// A place in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// Which screen or section.
    pub area: i32,
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
}

/// The hero's place before the first tick and after each, kept as straight stretches.
///
/// ```
#[doc = include_str!("race.rs.txt")]
/// let run = arena_run::Run::<Race>::of_script(100, &"30 right".parse()?);
/// assert_eq!(run.trail().after(10).map(|spot| spot.x), Some(-90));
/// assert_eq!(run.trail().after(31), None);
/// # Ok::<(), arena_run::ScriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    stretches: Vec<Stretch>,
    length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stretch {
    /// The ticks that have passed at `from`.
    start: u32,
    from: Spot,
    step: [i32; 2],
}

impl Stretch {
    fn at(self, ticks: u32) -> Spot {
        let along = |from: i32, step: i32| {
            from.wrapping_add(step.wrapping_mul((ticks - self.start) as i32))
        };
        Spot {
            x: along(self.from.x, self.step[0]),
            y: along(self.from.y, self.step[1]),
            ..self.from
        }
    }
}

impl Trail {
    /// Where the hero was after so many ticks, unless the run had ended by then.
    pub fn after(&self, ticks: u32) -> Option<Spot> {
        let begun = &self.stretches[..self.stretches.partition_point(|it| it.start <= ticks)];
        begun.last().filter(|_| ticks < self.length).map(|stretch| stretch.at(ticks))
    }

    /// The ticks that the run took.
    pub fn ticks(&self) -> u32 {
        self.length.saturating_sub(1)
    }

    /// The ticks that had passed when the hero first came into an area, if they did.
    pub fn arrival(&self, area: i32) -> Option<u32> {
        self.stretches.iter().find(|stretch| stretch.from.area == area).map(|stretch| stretch.start)
    }

    pub(crate) fn push(&mut self, spot: Spot) {
        let start = self.length;
        match self.stretches.last_mut() {
            Some(last) if last.start + 1 == start && last.from.area == spot.area => {
                last.step = [spot.x.wrapping_sub(last.from.x), spot.y.wrapping_sub(last.from.y)];
            }
            Some(last) if last.at(start) == spot => {}
            _ => self.stretches.push(Stretch { start, from: spot, step: [0, 0] }),
        }
        self.length += 1;
    }

    /// Keeps the places up to the one after so many ticks.
    pub(crate) fn truncate(&mut self, ticks: u32) {
        self.stretches.truncate(self.stretches.partition_point(|it| it.start <= ticks));
        self.stretches
            .last_mut()
            .filter(|last| last.start == ticks)
            .into_iter()
            .for_each(|last| last.step = [0, 0]);
        self.length = self.length.min(ticks + 1);
    }

    /// Adds the stretch that one line holds.
    fn read(&mut self, line: &str) -> Result<(), String> {
        let numbers: Result<Vec<i32>, _> = line.split_whitespace().map(str::parse).collect();
        let room = (crate::Script::MOST_TICKS + 1 - self.length) as i32;
        match numbers.as_deref() {
            Ok([]) => Ok(()),
            Ok(&[count, area, x, y, dx, dy]) if (1..=room).contains(&count) => {
                let strays = |from: i32, step: i32| {
                    [0, count].iter().any(|it| {
                        (i64::from(from) + i64::from(step) * i64::from(*it)).abs() > REACH
                    })
                };
                if strays(x, dx) || strays(y, dy) {
                    return Err(format!("a path stays within {REACH} pixels of the origin"));
                }
                self.stretches.push(Stretch {
                    start: self.length,
                    from: Spot { area, x, y },
                    step: [dx, dy],
                });
                self.length += count as u32;
                Ok(())
            }
            _ => {
                Err("a stretch is six numbers: ticks, area, x, y and the step in x and y"
                    .to_owned())
            }
        }
    }
}

impl FromStr for Trail {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut trail = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            trail.read(text).map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(trail)
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ends = self.stretches.iter().skip(1).map(|next| next.start).chain([self.length]);
        self.stretches.iter().zip(ends).try_for_each(
            |(&Stretch { start, from, step: [dx, dy] }, end)| {
                writeln!(f, "{} {} {} {} {dx} {dy}", end - start, from.area, from.x, from.y)
            },
        )
    }
}
