//! Does it pay too well to spread the points over many heroes, or to heap them on few?

use std::fmt;

use arena_sim::Dice;
use arena_tactics_rules::{Cap, Character, Content, Id, Rank, UnitId};

use crate::Fallible;
use crate::field::{CAPS, Pool, USUAL_SIZE, grown};
use crate::finding::Finding;
use crate::lab::{Bout, Lab, Venue};
use crate::search::{Candidate, Search};

/// Teams of an unusual size.
struct Company<'a> {
    size: usize,
    cap: Cap,
    /// That of every member, unless they are mixed.
    path: Option<Id>,
    pool: Pool,
    /// Whom they meet, and how many.
    rivals: (&'a Pool, usize),
}

pub fn swarms(lab: &Lab) -> Fallible<Vec<Finding>> {
    let sizes = USUAL_SIZE + 1..=UnitId::PER_SIDE;
    let found = sizes.map(|size| against_usual(lab, &format!("a swarm of {size} wins"), size));
    Ok(found.collect::<Fallible<Vec<_>>>()?.concat())
}

pub fn giants(lab: &Lab) -> Fallible<Vec<Finding>> {
    let content = &lab.field.content;
    let points = Rank::TOP.points();
    // No hero can cost a whole cap, so the giant meets two who cost as much between them.
    let giants = lab.field.heroes.rebuilt(|hero, _| costing(points, hero, content));
    let pairs = lab.field.heroes.rebuilt(|hero, _| costing(points / 2, hero, content));
    let alone = best_at_each_cap(lab, "one giant beats two", (&giants, 1), (&pairs, 2))?;
    Ok([alone, against_usual(lab, "three giants beat four", 3)?].concat())
}

/// The best teams of a size that fill the cap, against ordinary ones.
fn against_usual(lab: &Lab, name: &str, size: usize) -> Fallible<Vec<Finding>> {
    let (heroes, content) = (&lab.field.heroes, &lab.field.content);
    let each = |cap: Cap| cap.points() / size as u32;
    let pool = heroes.rebuilt(|hero, cap| costing(each(cap), hero, content));
    best_at_each_cap(lab, name, (&pool, size), (heroes, USUAL_SIZE))
}

/// Tries a team of each path, and one of them all. A size that is too strong at one cap may be weak
/// at another, so each cap has a search of its own.
fn best_at_each_cap(
    lab: &Lab,
    name: &str,
    (pool, size): (&Pool, usize),
    rivals: (&Pool, usize),
) -> Fallible<Vec<Finding>> {
    let best_at = |cap: Cap| {
        let paths = lab.field.paths().map(|(_, path)| Some(path)).chain([None]);
        let companies = paths.map(|path| {
            let pool = pool.only(|it| path.is_none() || it.path == path);
            Company { size, cap, path, pool, rivals }
        });
        let companies = companies.filter(|it| it.pool.is_stocked()).collect();
        Search::new(lab, format!("{name} at {}", cap.points()), companies).conclude()
    };
    CAPS.into_iter().map(best_at).collect()
}

/// The hero rebuilt for some points. A cheap one keeps their level and its talents, as a player's
/// may, and gives up their pack before their training.
fn costing(points: u32, hero: &Character, content: &Content) -> Option<Character> {
    let level = Rank::all().find(|level| level.points() >= points).unwrap_or(Rank::TOP);
    let mut hero = grown(hero, level.max(hero.level), content);
    if points < Character::POINTS {
        hero.pack.clear();
    }
    hero.fitted_to(points, content, |_| true)
}

impl Candidate for Company<'_> {
    fn arrange(&self, _: &Lab, venue: Venue, dice: &mut Dice) -> Bout {
        let venue = Venue { cap: self.cap, ..venue };
        let rival = self.rivals.0.draw(self.rivals.1, venue.cap, dice);
        venue.between(self.pool.draw(self.size, venue.cap, dice), rival)
    }
}

impl fmt::Display for Company<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} x {}", self.size, self.path.as_deref().unwrap_or("any path"))
    }
}
