//! Plays series of matches on every core.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use arena_sim::{Dice, Seed};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::built_in_maps;
use arena_tactics_rules::{Cap, Match, Mode, Setup, Side, Team};
use rayon::prelude::*;

use crate::Fallible;
use crate::field::{CAPS, Field, Pool, USUAL_SIZE};
use crate::hider::Hiding;
use crate::record::{Record, Series, Tally};

pub const MODES: [Mode; 3] = [Mode::Skirmish, Mode::Hill, Mode::Relic];
/// The matches that try each mode and cap from both seats.
pub const ROUND: u32 = (2 * CAPS.len() * MODES.len()) as u32;

/// All that the experiments share.
pub struct Lab {
    pub field: Field,
    pub seed: Seed,
    /// The matches behind one figure.
    pub matches: u32,
    bot: Difficulty,
    played: AtomicU32,
}

/// The terms of one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    /// The contender's.
    pub seat: usize,
    pub cap: Cap,
    pub mode: Mode,
    /// Which of the built-in maps.
    pub map: usize,
}

/// One match, as an experiment sets it up.
pub struct Bout {
    pub venue: Venue,
    /// The team whose wins are counted.
    pub contender: Team,
    pub rival: Team,
    /// How the contender hides, if it does.
    pub hiding: Option<Hiding>,
}

impl Venue {
    /// The seats, caps, modes and maps take turns, so that a short series has its share of each.
    fn of(number: u32) -> Self {
        let index = number as usize;
        Self {
            seat: index % 2,
            cap: CAPS[index / 2 % CAPS.len()],
            mode: MODES[index / (2 * CAPS.len()) % MODES.len()],
            map: (index + index / ROUND as usize) % built_in_maps().len(),
        }
    }

    pub fn between(self, contender: Team, rival: Team) -> Bout {
        Bout { venue: self, contender, rival, hiding: None }
    }
}

impl Lab {
    pub fn new(field: Field, seed: Seed, bot: Difficulty, matches: u32) -> Self {
        Self { field, seed, matches, bot, played: AtomicU32::new(0) }
    }

    /// How many matches have ended.
    pub fn played(&self) -> u32 {
        self.played.load(Ordering::Relaxed)
    }

    /// Teams of `size` from a pool against ordinary ones.
    pub fn against_field(&self, pool: &Pool, size: usize, venue: Venue, dice: &mut Dice) -> Bout {
        let rival = self.field.heroes.draw(USUAL_SIZE, venue.cap, dice);
        venue.between(pool.draw(size, venue.cap, dice), rival)
    }

    /// Plays some matches of a series. Each has teams and rolls of its own, which follow from the
    /// series' name and its number, so the matches are independent trials.
    pub fn play(
        &self,
        series: &str,
        numbers: Range<u32>,
        arrange: impl Fn(Venue, &mut Dice) -> Bout + Sync,
    ) -> Fallible<Series> {
        let records = numbers.into_par_iter().map(|number| {
            let seed = self.seed.derive(&(series, number));
            let bout = arrange(Venue::of(number), &mut seed.derive(&"teams").dice());
            self.fight(bout, seed).map_err(|why| format!("{series}, match {number}: {why}").into())
        });
        records.collect::<Fallible<_>>().map(Series)
    }

    fn fight(&self, bout: Bout, seed: Seed) -> Fallible<Record> {
        let Bout { venue, contender, rival, hiding } = bout;
        let mut teams = [contender, rival];
        teams.rotate_left(venue.seat);
        let setup = Setup::free_for_all(built_in_maps()[venue.map].1.clone(), teams, seed);
        let (content, cap) = (self.field.content.clone(), venue.cap.points());
        let setup = Setup { content, cap, mode: venue.mode, ..setup };
        let mut tally = Tally::new(&setup);
        let (mut game, _) = Match::new(setup)?;
        let mut bots = Side::ALL.map(|side| Bot::new(self.bot, side, seed));
        loop {
            if let Some(outcome) = game.outcome() {
                self.played.fetch_add(1, Ordering::Relaxed);
                let winner = outcome.winner.map(|alliance| alliance.index());
                return Ok(Record { venue, winner, rounds: game.turn().round, tally });
            }
            let side = game.turn().side;
            let view = game.view(side);
            let hidden =
                hiding.filter(|_| side.index() == venue.seat).and_then(|it| it.choose(view));
            let action = hidden.unwrap_or_else(|| bots[side.index()].choose(view));
            tally.note(&game.act(side, &action)?);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_venue_comes_twice_until_all_have_come() {
        let venues: Vec<_> = (0..ROUND * built_in_maps().len() as u32).map(Venue::of).collect();
        assert!(venues.iter().enumerate().all(|(index, it)| !venues[..index].contains(it)));
    }
}
