//! One band's progress through one campaign.

mod band;
mod file;
mod haul;
mod relief;
mod spoils;

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_sim::{Seed, StateHash};
use arena_tactics_rules::{Id, Setup, Side};
use serde::{Deserialize, Serialize};

pub use band::{Companion, Hindrance};
pub use spoils::Spoil;

use crate::{Campaign, Lineup, Recording, Roster, built_in_campaign};

/// One band's progress through one campaign. Battles are counted from 0, and are won in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    /// Who travels. Each fights at the highest level that the battle allows, whatever their pick says.
    pub band: Lineup,
    /// What came of the last battle, until the player has been told.
    pub news: Option<Aftermath>,
    /// A copy of a player's own campaign, so that nothing that befalls its file matters.
    /// The built-in one is not copied, and so gains from later releases.
    own_campaign: Option<Arc<Campaign>>,
    won: usize,
    /// The defeats since the last new victory, in the battle after it.
    defeats: u8,
    spoils: Vec<Spoil>,
    attempt: Option<Attempt>,
}

/// A battle that has been begun and not settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    battle: usize,
    /// Follows from the match's seed, and names its save.
    id: Id,
}

/// What came of a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aftermath {
    /// Which battle.
    pub battle: usize,
    /// Whether the band won it.
    pub victory: bool,
    /// Whether that was the first victory in the last battle.
    pub finale: bool,
    /// How many spoils it added. They are the last of [`Journey::spoils`].
    pub found: usize,
    /// What each hero earned.
    pub experience: BTreeMap<Id, u16>,
}

impl Journey {
    /// The side that the band plays.
    pub const SIDE: Side = Side::ALL[0];

    /// A band at the start of a campaign.
    pub fn new(campaign: &Campaign, band: Lineup) -> Self {
        let own_campaign = (campaign != built_in_campaign()).then(|| campaign.clone().into());
        Self {
            band,
            news: None,
            own_campaign,
            won: 0,
            defeats: 0,
            spoils: Vec::new(),
            attempt: None,
        }
    }

    /// The campaign that it goes through.
    pub fn campaign(&self) -> &Campaign {
        self.own_campaign.as_deref().unwrap_or_else(|| built_in_campaign())
    }

    /// How many battles are won.
    pub fn won(&self) -> usize {
        self.won.min(self.campaign().chapters.len())
    }

    /// Whether every battle is won.
    pub fn is_over(&self) -> bool {
        self.won() == self.campaign().chapters.len()
    }

    /// The furthest battle that may be fought.
    pub fn furthest(&self) -> usize {
        self.won.min(self.campaign().chapters.len().saturating_sub(1))
    }

    /// The battle that has been begun and not settled, if there is one.
    pub fn midway(&self) -> Option<usize> {
        self.attempt.map(|attempt| attempt.battle.min(self.furthest()))
    }

    /// Begins a battle, in place of any that is midway, and gives its set-up.
    pub fn embark(
        &mut self,
        battle: usize,
        roster: &Roster,
        seed: Seed,
    ) -> Result<Setup, Hindrance> {
        let setup = self.setup(battle, roster, seed)?;
        self.attempt = Some(Attempt { battle, id: attempt_id(&setup) });
        Ok(setup)
    }

    /// Forgets the battle that is midway.
    pub fn withdraw(&mut self) {
        self.attempt = None;
    }

    /// Takes in the end of the battle that is midway. Any other record, and so the same one a
    /// second time, changes nothing.
    pub fn settle(&mut self, record: &Recording) {
        let Some(outcome) = record.outcome() else { return };
        let id = attempt_id(record.setup());
        let Some(Attempt { battle, .. }) = self.attempt.take_if(|it| it.id == id) else { return };

        let victory = outcome.winner == Some(record.level().alliance(Self::SIDE));
        let (was_over, had) = (self.is_over(), self.spoils.len());
        if battle == self.won {
            // Giving up before the battle is fought earns no experience, and no help either.
            let was_fought = outcome.services.iter().any(|service| service.experience > 0);
            self.defeats = if victory { 0 } else { self.defeats.saturating_add(was_fought.into()) };
        }
        if victory {
            self.won = self.won.max(battle.saturating_add(1));
            self.plunder(battle, record);
        }
        let earned = record.setup().characters().filter_map(|(unit, character)| {
            let service = outcome.services.iter().find(|service| service.unit == unit)?;
            Some((character.id?, service.experience))
        });
        self.news = Some(Aftermath {
            battle,
            victory,
            finale: self.is_over() && !was_over,
            found: self.spoils.len() - had,
            experience: earned.collect(),
        });
    }
}

fn attempt_id(setup: &Setup) -> Id {
    let hash = StateHash::of(&("attempt", setup.seed)).to_string();
    Id::new(&hash[..16]).expect("16 hexadecimal digits")
}
