//! Characters and teams, as players build them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::{Content, Id, ItemKind, UnitId};

/// Someone to take into battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// What the player calls them.
    pub name: String,
    /// Their class.
    pub class: Id,
    /// Their speciality within the class, once chosen.
    pub path: Option<Id>,
    /// Their body and mind.
    pub attributes: Attributes,
    /// Their training. A skill that is left out is 0.
    #[serde(default)]
    pub skills: BTreeMap<Skill, u8>,
    /// What they start a match wearing.
    #[serde(default)]
    pub worn: Worn,
    /// What else they bring.
    #[serde(default)]
    pub pack: Vec<Id>,
}

/// Body and mind. 10 is ordinary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attributes {
    /// Damage in close combat, load, and accuracy with heavy weapons.
    pub strength: u8,
    /// Dodging, and accuracy with light weapons.
    pub agility: u8,
    /// Magic, mana and sight.
    pub mind: u8,
    /// Health and action points.
    pub vitality: u8,
}

/// Something to train in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Skill {
    Blades,
    Axes,
    Maces,
    Polearms,
    Bows,
    Thrown,
    Shield,
    Stealth,
    Magic,
}

/// The equipment in use, which anyone who sees the wearer sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Worn {
    pub weapon: Option<Id>,
    pub armour: Option<Id>,
    pub shield: Option<Id>,
}

/// One to six characters that fight together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Team {
    /// What the player calls it.
    pub name: String,
    /// Its characters.
    pub members: Vec<Character>,
}

/// Why a character or team may not be fielded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum BuildError {
    #[error("a name has 1 to {} printable characters", Character::MAX_NAME)]
    Name,
    #[error("there is no {kind} called `{name}`")]
    Unknown { kind: &'static str, name: Id },
    #[error("an attribute is from {} to {}", Attributes::RANGE.start(), Attributes::RANGE.end())]
    Attribute,
    #[error("a skill is at most {}", Character::MAX_SKILL)]
    Skill,
    #[error("`{0}` cannot be worn or brought like that")]
    Misplaced(Id),
    #[error("a pack holds {} items", Character::PACK_SIZE)]
    Pack,
    #[error("it costs {cost} points, and the limit is {limit}")]
    Cost { cost: u32, limit: u32 },
    #[error("a team has 1 to {} members", UnitId::PER_SIDE)]
    Size,
    #[error("{0}: {1}")]
    Member(String, Box<BuildError>),
}

impl Attributes {
    /// What each may be.
    pub const RANGE: RangeInclusive<u8> = 8..=16;

    /// The four values.
    pub fn all(self) -> [u8; 4] {
        [self.strength, self.agility, self.mind, self.vitality]
    }
}

impl Worn {
    /// The items, without the empty places.
    pub fn items(self) -> impl Iterator<Item = Id> {
        [self.weapon, self.armour, self.shield].into_iter().flatten()
    }

    /// The place where this kind of item goes.
    pub(crate) fn place(&mut self, kind: &ItemKind) -> Option<&mut Option<Id>> {
        match kind {
            ItemKind::Weapon(_) => Some(&mut self.weapon),
            ItemKind::Armour => Some(&mut self.armour),
            ItemKind::Shield(_) => Some(&mut self.shield),
            ItemKind::Tool(_) | ItemKind::Trinket | ItemKind::Relic => None,
        }
    }
}

impl Character {
    /// The pool that a character is bought from.
    pub const POINTS: u32 = 80;
    /// The highest level of a skill.
    pub const MAX_SKILL: u8 = 5;
    /// The most items in a pack.
    pub const PACK_SIZE: usize = 4;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 64;

    /// Their level in a skill.
    pub fn skill(&self, skill: Skill) -> u8 {
        self.skills.get(&skill).copied().unwrap_or(0)
    }

    /// Checks the build against the caps and the pool.
    pub fn check(&self, content: &Content) -> Result<(), BuildError> {
        check_name(&self.name)?;
        let class = content.classes.get(&self.class);
        let class = class.ok_or(BuildError::Unknown { kind: "class", name: self.class })?;
        if let Some(name) = self.path.filter(|path| !class.paths.contains_key(path)) {
            return Err(BuildError::Unknown { kind: "path of this class", name });
        }
        if !self.attributes.all().iter().all(|value| Attributes::RANGE.contains(value)) {
            return Err(BuildError::Attribute);
        }
        if self.skills.values().any(|level| *level > Self::MAX_SKILL) {
            return Err(BuildError::Skill);
        }
        self.check_equipment(content)?;
        check_cost(self.cost(content), Self::POINTS)
    }

    fn check_equipment(&self, content: &Content) -> Result<(), BuildError> {
        if self.pack.len() > Self::PACK_SIZE {
            return Err(BuildError::Pack);
        }
        let kind = |name| match content.items.get(&name) {
            None => Err(BuildError::Unknown { kind: "item", name }),
            Some(item) if item.kind == ItemKind::Relic => Err(BuildError::Misplaced(name)),
            Some(item) => Ok(&item.kind),
        };
        self.pack.iter().try_for_each(|name| kind(*name).map(drop))?;
        // Each item is taken off from its proper place, so whatever is left was in a wrong one.
        let mut left = self.worn;
        for name in self.worn.items() {
            left.place(kind(name)?).and_then(|place| place.take_if(|worn| *worn == name));
        }
        left.items().next().map_or(Ok(()), |name| Err(BuildError::Misplaced(name)))
    }
}

impl Team {
    /// The usual cap on a team's points.
    pub const STANDARD_CAP: u32 = 320;

    /// Checks every member, and the total against `cap`.
    pub fn check(&self, content: &Content, cap: u32) -> Result<(), BuildError> {
        check_name(&self.name)?;
        if !(1..=UnitId::PER_SIDE).contains(&self.members.len()) {
            return Err(BuildError::Size);
        }
        for member in &self.members {
            let name = || member.name.chars().take(Character::MAX_NAME).collect();
            member.check(content).map_err(|error| BuildError::Member(name(), error.into()))?;
        }
        check_cost(self.members.iter().map(|member| member.cost(content)).sum(), cap)
    }
}

fn check_name(name: &str) -> Result<(), BuildError> {
    let fits = !name.trim().is_empty() && name.chars().nth(Character::MAX_NAME).is_none();
    if fits && !name.contains(char::is_control) { Ok(()) } else { Err(BuildError::Name) }
}

fn check_cost(cost: u32, limit: u32) -> Result<(), BuildError> {
    if cost <= limit { Ok(()) } else { Err(BuildError::Cost { cost, limit }) }
}

/// The teams that come with the game.
pub fn ready_teams() -> &'static BTreeMap<Id, Team> {
    static TEAMS: LazyLock<BTreeMap<Id, Team>> = LazyLock::new(|| {
        toml::from_str(include_str!("../content/teams.toml")).expect("the teams are tested")
    });
    &TEAMS
}
