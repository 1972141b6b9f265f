//! Is any of the ready teams a better pick than the others?

use arena_tactics_rules::Cap;

use super::EVEN;
use crate::Fallible;
use crate::finding::Finding;
use crate::lab::{Lab, Venue};
use crate::league::League;

pub fn run(lab: &Lab) -> Fallible<Vec<Finding>> {
    let teams = Vec::from_iter(&lab.field.teams);
    let league = League::play(lab, "teams", &teams, lab.matches, |[one, other], venue, _| {
        Venue { cap: Cap::Recruit, ..venue }.between(one.1.clone(), other.1.clone())
    })?;
    let judged = teams
        .iter()
        .map(|(id, _)| league.of(|(it, _)| it == id).wins(format!("ready team {id} wins"), EVEN));
    Ok(judged.collect())
}
