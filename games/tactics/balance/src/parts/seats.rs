//! Does it matter who moves first, and does somebody win?

use crate::Fallible;
use crate::field::USUAL_SIZE;
use crate::finding::{Finding, Limits};
use crate::lab::Lab;

const FIRST_SEAT: Limits = Limits(45, 55);
const DRAWN: Limits = Limits(0, 5);

pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    // With the same team on both sides, only the seat can tell. Limits half as wide as the others
    // take four times the matches.
    let mirrors = lab.play("mirrors", 0..4 * lab.matches, |venue, dice| {
        let team = lab.field.heroes.draw(USUAL_SIZE, venue.cap, dice);
        venue.between(team.clone(), team)
    })?;
    let drawn = Finding::new("drawn", mirrors.share(|it| Some(it.winner.is_none())));
    Ok(vec![
        mirrors.finding("first seat wins", |it| it.winner.map(|seat| seat == 0)).within(FIRST_SEAT),
        drawn.within(DRAWN).noting(format!("a match lasts {:.1} rounds", mirrors.mean_rounds())),
    ])
}
