//! Can a side win by keeping out of the way?

use arena_tactics_rules::Mode;

use crate::Fallible;
use crate::field::USUAL_SIZE;
use crate::finding::{Finding, Limits};
use crate::hider::Hiding;
use crate::lab::{Bout, Lab, Venue};

pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    let ways = [
        ("a side that only hides does not lose", Hiding::Always, Limits(0, 5)),
        ("one that fights when found does not lose", Hiding::UntilFound, Limits(0, 50)),
    ];
    let measure = |(name, hiding, limits)| {
        let series = lab.play(name, 0..lab.matches, |venue, dice| {
            // In the other modes it would simply give away the hill or the relic.
            let venue = Venue { mode: Mode::Skirmish, ..venue };
            let bout = lab.against_field(&lab.field.heroes, USUAL_SIZE, venue, dice);
            Bout { hiding: Some(hiding), ..bout }
        })?;
        let finding = Finding::new(name, series.share(|it| Some(it.is_won() != Some(false))));
        Ok(finding
            .within(limits)
            .noting(format!("a match lasts {:.1} rounds", series.mean_rounds())))
    };
    ways.into_iter().map(measure).collect()
}
