//! Bringing a band to a battle.

use arena_sim::Seed;
use arena_tactics_rules::{Character, Content, Rank, Setup, SetupError, Team};

use super::Journey;
use crate::{Pick, Roster};

/// One of a band, as they go into a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Companion {
    /// Their build, with their spoils.
    pub character: Character,
    /// The places in [`Journey::spoils`] of what they bring.
    pub spoils: Vec<usize>,
}

/// Why a battle cannot be begun.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Hindrance {
    #[error("the battles before it are not all won")]
    Locked,
    #[error("one of the band is no longer in the roster")]
    Absent,
    #[error("even at the first level the band costs {cost} points, and the cap is {cap}")]
    OverCap { cost: u32, cap: u32 },
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Journey {
    /// Each place in the band under a cap; that of someone who has left the roster is empty.
    /// Whoever is highest gives up a level until they fit, or all are at the first.
    pub fn companions(&self, roster: &Roster, cap: u32) -> Vec<Option<Companion>> {
        let at = |pick: &Pick, level| {
            let pick = match pick {
                Pick::Own { id, .. } => &Pick::Own { id: *id, level },
                Pick::Ready(_) => pick,
            };
            roster.character(pick).map(|character| self.outfit(character))
        };
        let mut band: Vec<_> = self.band.picks.iter().map(|pick| at(pick, Rank::TOP)).collect();
        while cost(band.iter().flatten()) > cap {
            let lower = |(place, it): (usize, &Option<Companion>)| {
                let character = &it.as_ref()?.character;
                character.id.and(character.level.previous()).map(|level| (level, place))
            };
            let Some((level, place)) = band.iter().enumerate().filter_map(lower).max() else {
                break;
            };
            band[place] = at(&self.band.picks[place], level);
        }
        band
    }

    /// The set-up of a battle, which has passed [`Setup::check`].
    pub fn setup(&self, battle: usize, roster: &Roster, seed: Seed) -> Result<Setup, Hindrance> {
        let chapter = self.campaign().chapters.get(battle).filter(|_| battle <= self.won());
        let chapter = chapter.ok_or(Hindrance::Locked)?;
        let cap = self.cap(battle);
        let band: Option<Vec<_>> = self.companions(roster, cap).into_iter().collect();
        let band = band.ok_or(Hindrance::Absent)?;
        let cost = cost(&band);
        if cost > cap {
            return Err(Hindrance::OverCap { cost, cap });
        }
        let mut members: Vec<_> = band.into_iter().map(|companion| companion.character).collect();
        let volunteers = self.reinforcements(battle, &members);
        let cap = cap + volunteers.iter().map(|it| it.cost(Content::built_in())).sum::<u32>();
        members.extend(volunteers);
        let team = Team { name: self.band.name.clone(), members };
        let mode = chapter.map.script.mode.unwrap_or_default();
        let setup = Setup { mode, cap, ..Setup::free_for_all(chapter.map.clone(), [team], seed) };
        setup.check()?;
        Ok(setup)
    }
}

fn cost<'a>(band: impl IntoIterator<Item = &'a Companion>) -> u32 {
    band.into_iter().map(|companion| companion.character.cost(Content::built_in())).sum()
}
