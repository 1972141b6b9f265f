//! Characters, as players build them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};
use strum::{EnumIter, IntoStaticStr};

use crate::{Colours, Content, Id, Item, ItemKind, Rank};

/// Someone to take into battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// What the player calls them.
    pub name: String,
    /// Who they are to a receipt, whatever they are called. One with none earns no experience.
    pub id: Option<Id>,
    /// Their class.
    pub class: Id,
    /// Their speciality within the class, once chosen.
    pub path: Option<Id>,
    /// The level that they are built at, which sets their pool of points.
    #[serde(default)]
    pub level: Rank,
    /// The class actions that they have bought from their class's tree.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub talents: Vec<Id>,
    /// What they bring besides what they wear.
    #[serde(default)]
    pub pack: Vec<Id>,
    /// The items among theirs that were won and so cost nothing. Only a quest allows any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spoils: Vec<Id>,
    /// How they look.
    #[serde(default)]
    pub colours: Colours,
    /// Their body and mind.
    pub attributes: Attributes,
    /// Their training. A skill that is left out is 0.
    #[serde(default, deserialize_with = "skills")]
    pub skills: BTreeMap<Skill, u8>,
    /// What they start a match wearing.
    #[serde(default)]
    pub worn: Worn,
    /// Their forged items, by the names that `worn` and `pack` know them by.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub items: BTreeMap<Id, Item>,
}

/// Body and mind. 10 is ordinary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attributes {
    /// Damage in close combat, load, and accuracy with heavy weapons.
    #[serde(deserialize_with = "attribute")]
    pub strength: u8,
    /// Dodging, and accuracy with light weapons.
    #[serde(deserialize_with = "attribute")]
    pub agility: u8,
    /// Magic, mana and sight.
    #[serde(deserialize_with = "attribute")]
    pub mind: u8,
    /// Health and action points.
    #[serde(deserialize_with = "attribute")]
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

/// Reads a small number. Whatever is not one is answered with the `range` that `what` really has.
/// The range itself is left for a check, so that a faulty build can still be read.
pub(crate) fn small_number<'de, D: Deserializer<'de>>(
    from: D,
    what: &str,
    range: RangeInclusive<u8>,
) -> Result<u8, D::Error> {
    let (least, most) = range.into_inner();
    let fault = |_| de::Error::custom(format!("{what} is a whole number from {least} to {most}"));
    u8::deserialize(from).map_err(fault)
}

fn attribute<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    small_number(from, "an attribute", Attributes::RANGE)
}

fn skills<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<Skill, u8>, D::Error> {
    struct Level(u8);

    impl<'de> Deserialize<'de> for Level {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            small_number(from, "a skill", 0..=Character::MAX_SKILL).map(Self)
        }
    }

    let levels = BTreeMap::<Skill, Level>::deserialize(from)?;
    Ok(levels.into_iter().map(|(skill, Level(level))| (skill, level)).collect())
}

impl Attributes {
    /// What each may be.
    pub const RANGE: RangeInclusive<u8> = 8..=16;
    /// Their names, in the order of [`Self::all`].
    pub const NAMES: [&str; 4] = ["strength", "agility", "mind", "vitality"];

    /// The four values.
    pub fn all(self) -> [u8; 4] {
        [self.strength, self.agility, self.mind, self.vitality]
    }

    /// The four values, to change.
    pub fn all_mut(&mut self) -> [&mut u8; 4] {
        [&mut self.strength, &mut self.agility, &mut self.mind, &mut self.vitality]
    }
}

impl Worn {
    /// The items, without the empty places.
    pub fn items(self) -> impl Iterator<Item = Id> {
        [self.weapon, self.armour, self.shield].into_iter().flatten()
    }

    /// The place where this kind of item goes.
    pub fn place(&mut self, kind: &ItemKind) -> Option<&mut Option<Id>> {
        match kind {
            ItemKind::Weapon(_) => Some(&mut self.weapon),
            ItemKind::Armour => Some(&mut self.armour),
            ItemKind::Shield(_) => Some(&mut self.shield),
            ItemKind::Tool(_) | ItemKind::Trinket | ItemKind::Relic => None,
        }
    }
}

impl Character {
    /// The pool that a character of the first level is bought from.
    pub const POINTS: u32 = 80;
    /// The highest level of a skill.
    pub const MAX_SKILL: u8 = 5;
    /// The most items in a pack.
    pub const PACK_SIZE: usize = 4;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 64;

    /// Someone ordinary, untrained and empty-handed.
    pub fn new(name: &str, class: Id) -> Self {
        let (id, path, level, talents, pack, spoils) = Default::default();
        let (colours, skills, worn, items) = Default::default();
        let attributes = Attributes { strength: 10, agility: 10, mind: 10, vitality: 10 };
        let name = name.to_owned();
        Self {
            name,
            id,
            class,
            path,
            level,
            talents,
            pack,
            spoils,
            colours,
            attributes,
            skills,
            worn,
            items,
        }
    }

    /// Their level in a skill.
    pub fn skill(&self, skill: Skill) -> u8 {
        self.skills.get(&skill).copied().unwrap_or(0)
    }

    /// All that they wear and carry.
    pub fn equipment(&self) -> impl Iterator<Item = Id> {
        self.worn.items().chain(self.pack.iter().copied())
    }

    /// The item that they know by this name: one of their own forging, or else the content's.
    pub fn item<'a>(&'a self, id: Id, content: &'a Content) -> Option<&'a Item> {
        self.items.get(&id).or(content.items.get(&id))
    }

    /// The name that they know a forged item by, from now on if they did not before.
    pub fn adopt(&mut self, item: &Item) -> Id {
        let known = self.items.iter().find(|(_, own)| *own == item).map(|(id, _)| *id);
        let free =
            || (1..).map(|it| Id::numbered("own", it)).find(|id| !self.items.contains_key(id));
        let id = known.or_else(free).expect("there are more numbers than items");
        self.items.insert(id, item.clone());
        id
    }

    /// Forgets the forged items that they neither wear nor carry.
    pub fn tidy(&mut self) {
        let used: Vec<Id> = self.equipment().collect();
        self.items.retain(|id, _| used.contains(id));
        self.skills.retain(|_, level| *level > 0);
    }

    /// Changes the name of every item that they wear or carry.
    pub(crate) fn rename_items(&mut self, rename: impl Fn(Id) -> Id) {
        let Worn { weapon, armour, shield } = &mut self.worn;
        let worn = [weapon, armour, shield].into_iter().flatten();
        worn.chain(&mut self.pack).chain(&mut self.spoils).for_each(|id| *id = rename(*id));
    }
}
