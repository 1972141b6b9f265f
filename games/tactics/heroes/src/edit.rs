//! All that can be done to a build. Nothing here draws, and nothing here gives an illegal build.

use arena_tactics_rules::{
    Attributes, BuildError, Character, Colours, Content, Id, Item, ItemKind, Path, Rank, Skill,
};
use strum::IntoEnumIterator;

/// One change to a build.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Renames them.
    Name(String),
    /// Recolours them.
    Colours(Colours),
    /// Starts again from the suggested build of another class.
    Class(Id),
    /// Takes a path, or leaves it. The talents of the path that is left go with it.
    Path(Id),
    /// Learns a talent, or forgets it.
    Talent(Id),
    /// Raises something by one.
    Raise(Trait),
    /// Lowers something by one.
    Lower(Trait),
    /// Puts an item in a slot, in place of whatever is there.
    Put(Slot, Ware),
    /// Empties a slot.
    Remove(Slot),
    /// Starts again from the suggested build of their class and path.
    Suggest,
    /// Spends the points that are left.
    Complete,
}

/// Something that is bought a step at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    /// The attribute at this place of [`Attributes::NAMES`].
    Attribute(usize),
    /// A skill.
    Skill(Skill),
}

/// A place for an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    #[default]
    Weapon,
    Armour,
    Shield,
    Pack(usize),
}

/// Something to buy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A built-in item.
    Stock(Id),
    /// One from the forge.
    Forged(Item),
}

/// Why an [`Edit`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Hitch {
    /// It is as low as it goes.
    Least,
    /// It is as high as it goes.
    Most,
    /// It takes this many more points than are left.
    Short(u32),
    /// The talent is for this level and above.
    Locked(Rank),
    /// The talent is of a path that they have not taken.
    OtherPath,
    /// The points that are left buy nothing of use.
    Spent,
    /// The rules forbid it in another way.
    Illegal(BuildError),
}

impl Edit {
    /// The legal build that this makes of `build`. Training is given up to pay for an item, a
    /// talent or a path that is too dear.
    pub fn apply(&self, build: &Character) -> Result<Character, Hitch> {
        let mut changed = self.sketch(build)?;
        if self.makes_room() {
            changed = changed.afforded(Content::built_in()).unwrap_or(changed);
        }
        match changed.check(Content::built_in()) {
            Ok(()) if *self == Self::Complete && changed == *build => Err(Hitch::Spent),
            Ok(()) => Ok(changed),
            Err(BuildError::Cost { cost, limit }) => Err(Hitch::Short(cost - limit)),
            Err(other) => Err(Hitch::Illegal(other)),
        }
    }

    pub(crate) fn makes_room(&self) -> bool {
        matches!(self, Self::Put(..) | Self::Talent(_) | Self::Path(_))
    }

    /// The full price of what it takes, if that can replace something.
    pub(crate) fn price(&self) -> Option<u32> {
        let content = Content::built_in();
        match self {
            Self::Put(_, Ware::Stock(id)) => content.items.get(id).map(|item| item.cost(content)),
            Self::Put(_, Ware::Forged(item)) => Some(item.cost(content)),
            Self::Path(_) => Some(Path::COST),
            _ => None,
        }
    }

    /// What this would make of `build` if points were no object. It is only for looking at.
    pub(crate) fn sketch(&self, build: &Character) -> Result<Character, Hitch> {
        let mut changed = build.clone();
        self.change(&mut changed)?;
        changed.tidy();
        Ok(changed)
    }

    fn change(&self, build: &mut Character) -> Result<(), Hitch> {
        match self {
            Self::Name(name) => name.trim().clone_into(&mut build.name),
            Self::Colours(colours) => build.colours = *colours,
            Self::Class(class) if *class == build.class => {}
            Self::Class(class) => start_again(build, *class, first_path(*class)),
            Self::Path(path) => toggle_path(build, *path),
            Self::Talent(talent) => toggle_talent(build, *talent)?,
            Self::Raise(what) if what.of(build) >= *what.range().end() => return Err(Hitch::Most),
            Self::Lower(what) if what.of(build) <= *what.range().start() => {
                return Err(Hitch::Least);
            }
            Self::Raise(what) => what.set(build, what.of(build) + 1),
            Self::Lower(what) => what.set(build, what.of(build) - 1),
            Self::Put(slot, Ware::Stock(id)) => slot.set(build, Some(*id)),
            Self::Put(slot, Ware::Forged(item)) => {
                let id = build.adopt(item);
                slot.set(build, Some(id));
            }
            Self::Remove(slot) => slot.set(build, None),
            Self::Suggest => {
                start_again(build, build.class, build.path.or(first_path(build.class)))
            }
            Self::Complete => *build = build.clone().completed(Content::built_in()),
        }
        Ok(())
    }
}

pub(crate) fn first_path(class: Id) -> Option<Id> {
    Content::built_in().classes.get(&class)?.paths.keys().next().copied()
}

fn start_again(build: &mut Character, class: Id, path: Option<Id>) {
    let suggested = Character::suggested(class, path, build.level, Content::built_in());
    let name = std::mem::take(&mut build.name);
    *build = Character { name, id: build.id, colours: build.colours, ..suggested };
}

fn toggle_path(build: &mut Character, path: Id) {
    build.path = (build.path != Some(path)).then_some(path);
    let open: Vec<_> = Content::built_in().talents(build.class, build.path).collect();
    build.talents.retain(|learnt| open.iter().any(|talent| talent.ability == *learnt));
}

fn toggle_talent(build: &mut Character, ability: Id) -> Result<(), Hitch> {
    let open: Vec<_> = Content::built_in().talents(build.class, build.path).collect();
    let talent = open.iter().find(|talent| talent.ability == ability).ok_or(Hitch::OtherPath)?;
    if talent.level > build.level {
        return Err(Hitch::Locked(talent.level));
    }
    let is_kept = |id: &Id| build.talents.contains(id) != (*id == ability);
    build.talents = open.iter().map(|talent| talent.ability).filter(is_kept).collect();
    Ok(())
}

impl Trait {
    /// The attributes, and then the skills.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Attributes::NAMES.len()).map(Self::Attribute).chain(Skill::iter().map(Self::Skill))
    }

    /// Its kind and its id, by which it is named.
    pub(crate) fn ids(self) -> (&'static str, &'static str) {
        match self {
            Self::Attribute(index) => ("attribute", Attributes::NAMES[index]),
            Self::Skill(skill) => ("skill", skill.into()),
        }
    }

    /// What it may be.
    pub fn range(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Attribute(_) => Attributes::RANGE,
            Self::Skill(_) => 0..=Character::MAX_SKILL,
        }
    }

    /// What a build has of it.
    pub fn of(self, build: &Character) -> u8 {
        match self {
            Self::Attribute(index) => build.attributes.all()[index],
            Self::Skill(skill) => build.skill(skill),
        }
    }

    fn set(self, build: &mut Character, value: u8) {
        match self {
            Self::Attribute(index) => *build.attributes.all_mut()[index] = value,
            Self::Skill(skill) => _ = build.skills.insert(skill, value),
        }
    }
}

impl Slot {
    /// Every slot, the pack's last.
    pub fn all() -> impl Iterator<Item = Self> {
        let pack = (0..Character::PACK_SIZE).map(Self::Pack);
        [Self::Weapon, Self::Armour, Self::Shield].into_iter().chain(pack)
    }

    /// What a build has in it.
    pub fn of(self, build: &Character) -> Option<Id> {
        match self {
            Self::Weapon => build.worn.weapon,
            Self::Armour => build.worn.armour,
            Self::Shield => build.worn.shield,
            Self::Pack(index) => build.pack.get(index).copied(),
        }
    }

    /// Whether an item goes in it. Anything goes in the pack.
    pub fn takes(self, item: &Item) -> bool {
        matches!(
            (self, &item.kind),
            (Self::Weapon, ItemKind::Weapon(_))
                | (Self::Armour, ItemKind::Armour)
                | (Self::Shield, ItemKind::Shield(_))
                | (Self::Pack(_), _)
        )
    }

    fn set(self, build: &mut Character, item: Option<Id>) {
        match self {
            Self::Weapon => build.worn.weapon = item,
            Self::Armour => build.worn.armour = item,
            Self::Shield => build.worn.shield = item,
            Self::Pack(index) if index < build.pack.len() => {
                build.pack.splice(index..=index, item);
            }
            Self::Pack(_) => build.pack.extend(item),
        }
    }
}
