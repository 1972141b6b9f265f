//! What is agreed before a match.

use std::borrow::Cow;
use std::sync::Arc;

use arena_hex::Hex;
use arena_sim::Seed;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{
    Alliance, BuildError, Character, Content, ContentError, Figures, Flaw, Id, Item, Map, Side,
    Team, UnitId, count, forged_items,
};

/// With the actions, all that is needed to play a match again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// What names mean.
    pub content: Arc<Content>,
    /// Where it is played.
    pub map: Arc<Map>,
    /// How it is won.
    pub mode: Mode,
    /// The teams, in the order of play. The map's monsters play after them.
    pub seats: Vec<Seat>,
    /// The most points that a team may cost.
    pub cap: u32,
    /// Where every roll comes from.
    pub seed: Seed,
}

/// How a match is won, besides being the last alliance standing.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
    strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mode {
    /// In no other way.
    #[default]
    Skirmish,
    /// By holding the hill.
    Hill,
    /// By carrying the relic from the hill to where one deployed.
    Relic,
}

/// One side of a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    /// Whom it sides with.
    pub alliance: Alliance,
    /// Whom it fields.
    pub team: Team,
}

/// Why a match cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum SetupError {
    #[error("a match has two to four sides, monsters included, in at least two alliances")]
    Sides,
    #[error("the map has starts for {starts} sides, and {sides} are playing")]
    Starts { starts: usize, sides: usize },
    #[error("{0} is off the map")]
    OffMap(Hex),
    #[error("the map has too little ground for every team to stand on")]
    NoRoom,
    #[error("there is no terrain called `{0}`")]
    Terrain(Id),
    #[error("a relic match needs an item that is a relic")]
    NoRelic,
    #[error("the saved state does not fit this match")]
    Snapshot,
    #[error("the team of side {side}: {1}", side = char::from(*.0))]
    Team(Side, BuildError),
    #[error("the map's `{field}`: {0}", field = .0.field)]
    Script(#[from] Flaw),
    #[error(transparent)]
    Content(#[from] ContentError),
}

impl Setup {
    /// A skirmish with the built-in content and the standard cap, each team for itself.
    pub fn free_for_all(
        map: impl Into<Arc<Map>>,
        teams: impl IntoIterator<Item = Team>,
        seed: Seed,
    ) -> Self {
        let seats = Alliance::ALL.into_iter().zip(teams);
        Self {
            content: Content::built_in().clone(),
            map: map.into(),
            mode: Mode::Skirmish,
            seats: seats.map(|(alliance, team)| Seat { alliance, team }).collect(),
            cap: Team::STANDARD_CAP,
            seed,
        }
    }

    /// Checks everything that does not take a search of the map.
    pub fn check(&self) -> Result<(), SetupError> {
        self.content.check()?;
        let (starts, sides) = (self.map.starts.len(), self.seats.len());
        let opposed = self.seats.windows(2).any(|pair| pair[0].alliance != pair[1].alliance);
        self.map.script.check(self.map.size(), &self.content)?;
        let monsters = usize::from(self.map.script.has_monsters());
        if !(opposed || self.is_quest()) || sides + monsters > Side::ALL.len() {
            return Err(SetupError::Sides);
        }
        if starts < sides {
            return Err(SetupError::Starts { starts, sides });
        }
        if self.mode == Mode::Relic && self.content.relic().is_none() {
            return Err(SetupError::NoRelic);
        }
        let mut places = self.map.starts.iter().chain(&self.map.hill);
        if let Some(hex) = places.find(|hex| !self.map.size().contains(**hex)) {
            return Err(SetupError::OffMap(*hex));
        }
        let check = if self.is_quest() { Team::check_for_quest } else { Team::check };
        self.sides().try_for_each(|(side, seat)| {
            check(&seat.team, &self.content, self.cap).map_err(|why| SetupError::Team(side, why))
        })
    }

    /// Whether every team is allied against the map's monsters.
    pub fn is_quest(&self) -> bool {
        let is_united = |first: &Seat| self.seats.iter().all(|it| it.alliance == first.alliance);
        self.map.script.has_monsters() && self.seats.first().is_some_and(is_united)
    }

    /// It with every forged item moved into the content, which all sides know. A character's is
    /// renamed by its place among them all, so the name says nothing of who brings it.
    pub fn stocked(&self) -> Self {
        let forged = forged_items(self.characters().map(|(_, character)| character));
        let name = |item: &Item| {
            forged
                .iter()
                .position(|it| *it == item)
                .map(|index| Id::numbered(Item::FORGED, index + 1))
        };

        let mut stocked = self.clone();
        for member in stocked.seats.iter_mut().flat_map(|seat| &mut seat.team.members) {
            let own = std::mem::take(&mut member.items);
            member.rename_items(|id| own.get(&id).and_then(name).unwrap_or(id));
        }
        let mut items = self.map.script.items.clone();
        items.extend(forged.iter().filter_map(|item| Some((name(item)?, (*item).clone()))));
        if !items.is_empty() {
            stocked.content = self.content.with_items(&items).into();
        }
        stocked
    }

    /// Each side that fields a team, with its seat.
    pub fn sides(&self) -> impl Iterator<Item = (Side, &Seat)> {
        Side::ALL.into_iter().zip(&self.seats)
    }

    /// Every character that takes part, with the id of their unit.
    pub fn characters(&self) -> impl Iterator<Item = (UnitId, &Character)> {
        self.sides().flat_map(|(side, seat)| UnitId::of(side).zip(&seat.team.members))
    }

    /// A unit's figures, less what its team's [crowding](Team::crowding) takes. A quest has none.
    pub(crate) fn crowded(&self, unit: UnitId, figures: Figures) -> Figures {
        let seat = self.seats.get(unit.side().index()).filter(|_| !self.is_quest());
        let percent = seat.map_or(0, |seat| seat.team.crowding(&self.content, self.cap));
        let lost = i32::from(figures.health) * i32::from(percent) / 100;
        Figures { health: count(i32::from(figures.health) - lost).max(1), ..figures }
    }

    /// Whom a unit stands for, be it a monster.
    pub(crate) fn character(&self, unit: UnitId) -> Option<Cow<'_, Character>> {
        let Some(seat) = self.seats.get(unit.side().index()) else {
            let monster = self.map.script.all_monsters().nth(unit.member())?;
            return self.content.monster(monster.kind).map(Cow::Owned);
        };
        seat.team.members.get(unit.member()).map(Cow::Borrowed)
    }
}
