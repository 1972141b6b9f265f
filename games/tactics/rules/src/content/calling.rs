//! Classes with their trees of actions, and the kinds of monster.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bonus, Content};
use crate::{Attributes, Character, Id, Rank, Skill, Worn};

/// A character's calling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    /// What everyone of the class gains.
    pub bonus: Bonus,
    /// The abilities that everyone of the class has.
    pub abilities: Vec<Id>,
    /// The abilities that anyone of the class may buy.
    pub talents: Vec<Talent>,
    /// The ways to specialise.
    pub paths: BTreeMap<Id, Path>,
}

/// One of a class's specialities.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Path {
    /// The abilities that it adds.
    pub abilities: Vec<Id>,
    /// The abilities that it lets one buy.
    pub talents: Vec<Talent>,
}

/// An ability that can be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talent {
    /// Which ability.
    pub ability: Id,
    /// The level from which it can be.
    pub level: Rank,
    /// Its price in points.
    pub cost: u8,
}

/// A kind of monster: a class of its own, and a build that no pool limits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "they are as a character's")]
pub struct Breed {
    pub class: Class,
    pub attributes: Attributes,
    pub skills: BTreeMap<Skill, u8>,
    pub worn: Worn,
}

impl Path {
    /// What taking one costs.
    pub const COST: u32 = 5;
}

impl Class {
    pub(super) fn every_ability(&self) -> impl Iterator<Item = Id> {
        let paths = self.paths.values().map(|path| (&path.abilities, &path.talents));
        paths.chain([(&self.abilities, &self.talents)]).flat_map(|(abilities, talents)| {
            abilities.iter().copied().chain(talents.iter().map(|talent| talent.ability))
        })
    }
}

impl Content {
    /// A class, or that of a kind of monster.
    pub fn class(&self, id: Id) -> Option<&Class> {
        self.classes.get(&id).or_else(|| Some(&self.monsters.get(&id)?.class))
    }

    /// The abilities of a class, followed by those of its path.
    pub fn abilities_of(&self, class: Id, path: Option<Id>) -> impl Iterator<Item = Id> {
        let class = self.class(class);
        let path = class.and_then(|class| class.paths.get(&path?));
        let own: &[Id] = class.map_or(&[], |class| &class.abilities);
        own.iter().chain(path.map_or(&[][..], |path| &path.abilities)).copied()
    }

    /// The talents of a class, followed by those of its path.
    pub fn talents(&self, class: Id, path: Option<Id>) -> impl Iterator<Item = Talent> {
        let own = self.class(class).into_iter().flat_map(|class| &class.talents);
        own.chain(self.path(class, path).into_iter().flat_map(|path| &path.talents)).copied()
    }

    /// A monster of this kind, named for it.
    pub fn monster(&self, kind: Id) -> Option<Character> {
        let Breed { attributes, skills, worn, .. } = self.monsters.get(&kind)?.clone();
        Some(Character { attributes, skills, worn, ..Character::new(&kind, kind) })
    }

    fn path(&self, class: Id, path: Option<Id>) -> Option<&Path> {
        self.class(class)?.paths.get(&path?)
    }
}
