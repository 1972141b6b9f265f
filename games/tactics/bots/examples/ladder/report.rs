//! The figures of many matches.
#![expect(clippy::disallowed_types, reason = "these figures are only printed")]

use crate::bout::Bout;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.96;

/// Prints the share of some matches that was won, with Wilson's interval. A draw is not a win.
pub fn wins(name: &str, bouts: &[Bout], counts: impl Fn(&Bout) -> bool) {
    let results: Vec<_> = bouts.iter().filter(|it| counts(it)).map(Bout::is_won).collect();
    let count = |result| results.iter().filter(|it| **it == result).count();
    let (won, all) = (count(Some(true)) as f64, results.len().max(1) as f64);
    let (middle, reach) = (won + Z * Z / 2.0, Z * (won * (all - won) / all + Z * Z / 4.0).sqrt());
    let [low, high] = [middle - reach, middle + reach].map(|end| 100.0 * end / (all + Z * Z));
    let (percent, played, drawn) = (100.0 * won / all, results.len(), count(None));
    println!("{name:>18}: {percent:.1}% ({low:.1} to {high:.1}), {won} of {played}, {drawn} drawn");
}

/// Prints how long the measured bot thought.
pub fn times(bouts: &[Bout]) {
    let turns = || bouts.iter().flat_map(|bout| bout.turns.iter().copied());
    spread("time a turn", turns().map(|(time, _)| time).collect());
    spread("slices a turn", turns().map(|(_, slices)| slices).collect());
    spread("time a slice", bouts.iter().flat_map(|bout| bout.slices.iter().copied()).collect());
}

fn spread<T: Ord + std::fmt::Debug>(name: &str, mut values: Vec<T>) {
    values.sort();
    let at = |percentile| values.get(values.len().saturating_sub(1) * percentile / 100);
    if let [Some(median), Some(high), Some(most)] = [50, 99, 100].map(at) {
        println!("{name:>18}: median {median:.1?}, 99th percentile {high:.1?}, most {most:.1?}");
    }
}
