//! The limits of a set-up, within which no sum overflows and every tick is quick.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{Barrels, Girder, HEIGHT, Ladder, Lift, Patrol, Point, Screen, Setup, WIDTH};

const MOST_SCREENS: usize = 32;
const MOST_ROUNDS: u32 = 100;
/// Of each kind of thing on a screen.
const MOST_PARTS: usize = 24;
/// The least run of a slope for each pixel of its drop. A jump could not clear a barrel on a
/// much steeper one.
const STEEPEST: i32 = 8;

type Checked = Result<(), String>;

impl Setup {
    pub(crate) fn check(&self) -> Checked {
        within("the number of screens", self.screens.len(), 1..=MOST_SCREENS)?;
        within("rounds", self.rounds, 1..=MOST_ROUNDS)?;
        (1..).zip(&self.screens).try_for_each(|(number, it)| {
            screen(it).map_err(|why| format!("screen {number}: {why}"))
        })
    }
}

fn screen(it: &Screen) -> Checked {
    within("the length of its name", it.name.len(), 1..=40)?;
    if !it.name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
        return Err("its name must be of lower-case letters, digits and hyphens".to_owned());
    }
    for (what, at) in [("hero", it.hero), ("captive", it.captive), ("kidnapper", it.kidnapper)] {
        point(at).map_err(|why| format!("{what}: {why}"))?;
    }
    each("hammer", &it.hammers, point)?;
    each("girder", &it.girders, girder)?;
    each("ladder", &it.ladders, ladder)?;
    each("lift", &it.lifts, lift)?;
    each("patrol", &it.patrols, patrol)?;
    it.barrels.as_ref().map_or(Ok(()), barrels).map_err(|why| format!("barrels: {why}"))
}

fn girder(Girder { left, right, top, drop }: Girder) -> Checked {
    within("left", left, 0..=WIDTH - 1)?;
    within("right", right, left + 1..=WIDTH)?;
    within("top", top, 0..=HEIGHT)?;
    let most = (right - left) / STEEPEST;
    within("drop", drop, -most..=most)
}

fn ladder(Ladder { x, top, bottom, .. }: Ladder) -> Checked {
    within("x", x, 0..=WIDTH - Ladder::WIDTH)?;
    within("top", top, 0..=HEIGHT - 1)?;
    within("bottom", bottom, top + 1..=HEIGHT)
}

fn lift(Lift { from, to, width }: Lift) -> Checked {
    point(from).and(point(to)).and(within("width", width, 1..=WIDTH))
}

fn patrol(Patrol { at, left, right, .. }: Patrol) -> Checked {
    point(at)?;
    within("left", left, 0..=at.x)?;
    within("right", right, at.x..=WIDTH)
}

fn barrels(Barrels { headings, every, ladder_chance }: &Barrels) -> Checked {
    within("the number of headings", headings.len(), 1..=MOST_PARTS)?;
    within("every", *every, 60..=6000)?;
    within("ladder_chance", *ladder_chance, 0..=100)
}

fn point(Point { x, y }: Point) -> Checked {
    within("x", x, 0..=WIDTH).and(within("y", y, 0..=HEIGHT))
}

fn each<T: Copy>(what: &str, parts: &[T], check: fn(T) -> Checked) -> Checked {
    within(&format!("the number of {what}s"), parts.len(), 0..=MOST_PARTS)?;
    (1..).zip(parts).try_for_each(|(number, part)| {
        check(*part).map_err(|why| format!("{what} {number}: {why}"))
    })
}

fn within<T: PartialOrd + Display>(what: &str, value: T, range: RangeInclusive<T>) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, and must be from {} to {}", range.start(), range.end()))
}
