//! The best way to spend some action points without moving.

use std::cmp::Reverse;

use arena_tactics_rules::{Ability, Action, Effect, Unit, View};

use crate::judge::{Worth, share, weights};

/// The most different deeds that are tried in combination.
const MOST_DEEDS: usize = 6;
/// The most times that one deed is counted.
const MOST_REPEATS: u8 = 4;

/// Something worth doing from one hex.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    pub action: Action,
    pub worth: Worth,
    pub points: u8,
    pub mana: u8,
    pub repeats: bool,
    pub timing: Timing,
}

/// When in a unit's go a deed is best done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timing {
    /// It makes the attacks that follow better.
    Opening,
    /// An attack.
    Main,
    /// It drives the target out of reach, or an attack would spoil it.
    Closing,
    /// Guarding, which waits for the end of the turn.
    Last,
}

impl Timing {
    pub fn of(view: &View, unit: &Unit, ability: &Ability) -> Self {
        let closes = |effect: &Effect| match effect {
            Effect::Push(_) | Effect::Conjure { .. } => true,
            Effect::Status { status, .. } => {
                view.content().statuses.get(status).is_some_and(|it| it.fragile)
            }
            _ => false,
        };
        match ability.attack {
            _ if view.effects(unit, ability).iter().any(closes) => Self::Closing,
            Some(_) => Self::Main,
            None => Self::Opening,
        }
    }
}

/// Some deeds that can all be paid for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bundle {
    pub worth: Worth,
    pub points: u8,
    first: Option<Deed>,
}

impl Bundle {
    /// The best of `deeds`, which come best first, within these points and this mana.
    pub fn best(deeds: &[Deed], points: u8, mana: u8) -> Self {
        let Some((deed, others)) = deeds[..deeds.len().min(MOST_DEEDS)].split_first() else {
            return Self::default();
        };
        let mut best = Self::best(others, points, mana);
        let (mut left, mut worth) = ((points, mana), 0);
        for times in 1..=if deed.repeats { MOST_REPEATS } else { 1 } {
            let paid = left.0.checked_sub(deed.points).zip(left.1.checked_sub(deed.mana));
            let Some(paid) = paid else { break };
            (left, worth) = (paid, deed.worth + share(worth, weights::REPEAT_PERCENT));
            let rest = Self::best(others, left.0, left.1);
            if worth + rest.worth > best.worth {
                let firsts = rest.first.into_iter().chain([*deed]);
                best = Self {
                    worth: worth + rest.worth,
                    points: times * deed.points + rest.points,
                    first: firsts.min_by_key(|it| (it.timing, Reverse(it.worth))),
                };
            }
        }
        best
    }

    /// What to do now, if anything.
    pub fn first(&self) -> Option<Action> {
        self.first.filter(|deed| deed.timing != Timing::Last).map(|deed| deed.action)
    }
}
