//! Characters that fight together.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::build::{check_cost, check_name};
use crate::{BuildError, Character, Content, Id, Item, Rank, UnitId};

/// One to six characters that fight together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Team {
    /// What the player calls it.
    pub name: String,
    /// Its characters.
    pub members: Vec<Character>,
}

/// The usual caps on a team's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cap {
    /// Four characters of the first level.
    Recruit,
    /// Four of the fifth.
    Veteran,
    /// Any team at all.
    Open,
}

impl Cap {
    /// The most that a team may cost.
    pub const fn points(self) -> u32 {
        match self {
            Self::Recruit => 4 * Character::POINTS,
            Self::Veteran => 5 * Character::POINTS,
            Self::Open => UnitId::PER_SIDE as u32 * Rank::TOP.points(),
        }
    }
}

impl Team {
    /// The cap unless another is chosen.
    pub const STANDARD_CAP: u32 = Cap::Recruit.points();
    /// The members of an ordinary team.
    pub const USUAL_SIZE: usize = 4;

    /// The members that a cap has room for: the usual number, or as many as it takes to spend it.
    pub fn room(cap: u32) -> usize {
        let needed = cap.div_ceil(Rank::TOP.points()) as usize;
        needed.clamp(Self::USUAL_SIZE, UnitId::PER_SIDE)
    }

    /// The percentage of their health that its members go without against other teams. Prices rise
    /// and a turn is free, so without this many cheap heroes would beat any few dear ones.
    pub fn crowding(&self, content: &Content, cap: u32) -> u8 {
        let surplus = self.members.len().saturating_sub(Self::room(cap));
        surplus.saturating_mul(content.opening.crowding.into()).min(100) as u8
    }

    /// The points of all its members.
    pub fn cost(&self, content: &Content) -> u32 {
        self.members.iter().map(|member| member.cost(content)).sum()
    }

    /// Checks every member, and the total against `cap`.
    pub fn check(&self, content: &Content, cap: u32) -> Result<(), BuildError> {
        self.check_for_quest(content, cap)?;
        let has_spoils = self.members.iter().any(|member| !member.spoils.is_empty());
        if has_spoils { Err(BuildError::Spoils) } else { Ok(()) }
    }

    /// Like [`Self::check`], but lets its members bring spoils.
    pub fn check_for_quest(&self, content: &Content, cap: u32) -> Result<(), BuildError> {
        check_name(&self.name)?;
        if !(1..=UnitId::PER_SIDE).contains(&self.members.len()) {
            return Err(BuildError::Size);
        }
        for (index, member) in self.members.iter().enumerate() {
            let name = || member.name.chars().take(Character::MAX_NAME).collect();
            member.check(content).map_err(|error| BuildError::Member(name(), error.into()))?;
            if member.id.is_some() && self.members[..index].iter().any(|it| it.id == member.id) {
                return Err(BuildError::Twice);
            }
        }
        check_cost(self.cost(content), cap)
    }
}

/// The teams that come with the game.
pub fn ready_teams() -> &'static BTreeMap<Id, Team> {
    static TEAMS: LazyLock<BTreeMap<Id, Team>> = LazyLock::new(|| {
        toml::from_str(include_str!("../content/teams.toml")).expect("the teams are tested")
    });
    &TEAMS
}

/// The forged items that some characters bring, each once, in order of name.
pub fn forged_items<'a>(characters: impl IntoIterator<Item = &'a Character>) -> Vec<&'a Item> {
    let mut forged = Vec::new();
    for character in characters {
        for item in character.equipment().filter_map(|id| character.items.get(&id)) {
            forged.extend((!forged.contains(&item)).then_some(item));
        }
    }
    forged.sort_by_key(|item| &item.name);
    forged
}
