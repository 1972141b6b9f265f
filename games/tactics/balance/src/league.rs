//! Everybody plays everybody.

use arena_sim::Dice;

use crate::Fallible;
use crate::lab::{Bout, Lab, Venue};
use crate::record::{Record, Series};

/// The series of each pair of entrants, the first of whom is its contender.
pub struct League<'a, E>(Vec<([&'a E; 2], Series)>);

impl<'a, E: Sync> League<'a, E> {
    /// Gives each entrant at least `matches`, shared evenly among their rivals and the two seats.
    pub fn play(
        lab: &Lab,
        name: &str,
        entrants: &'a [E],
        matches: u32,
        arrange: impl Fn([&E; 2], Venue, &mut Dice) -> Bout + Sync,
    ) -> Fallible<Self> {
        let rivals = entrants.len().saturating_sub(1).max(1) as u32;
        let each = matches.div_ceil(rivals).next_multiple_of(2);
        let pairs = (entrants.iter().enumerate())
            .flat_map(|(index, one)| entrants[index + 1..].iter().map(move |other| [one, other]));
        // Each pair takes up the venues where the last left off, so that short series cover them.
        let played = (0..).zip(pairs).map(|(number, pair)| {
            let numbers = number * each..(number + 1) * each;
            Ok((pair, lab.play(name, numbers, |venue, dice| arrange(pair, venue, dice))?))
        });
        played.collect::<Fallible<_>>().map(Self)
    }

    /// The matches of some entrants against the rest, with them as the contender.
    pub fn of(&self, is_counted: impl Fn(&E) -> bool) -> Series {
        let mut records = Vec::new();
        for (pair, series) in &self.0 {
            match pair.map(&is_counted) {
                [true, false] => records.extend_from_slice(&series.0),
                [false, true] => records.extend(series.0.iter().map(Record::of_rival)),
                _ => {}
            }
        }
        Series(records)
    }
}
