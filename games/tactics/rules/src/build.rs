//! What a character may be.

use crate::{Attributes, Character, Content, ForgeError, Id, Item, ItemKind, Skill, UnitId};

/// Why a character or team may not be fielded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum BuildError {
    #[error("a name has 1 to {} printable characters", Character::MAX_NAME)]
    Name,
    #[error("there is no {kind} called `{name}`")]
    Unknown { kind: Named, name: Id },
    #[error("{0} is from {least} to {most}", least = Attributes::RANGE.start(), most = Attributes::RANGE.end())]
    Attribute(&'static str),
    #[error("a skill is from 0 to {}", Character::MAX_SKILL)]
    Skill(Skill),
    #[error("`{0}` is learnt once, from level {1}")]
    Talent(Id, u8),
    #[error("`{0}` cannot be worn or brought like that")]
    Misplaced(Id),
    #[error("a pack holds {} items", Character::PACK_SIZE)]
    Pack,
    #[error("the forged item `{0}`: {1}")]
    Forged(Id, ForgeError),
    #[error("spoils are allowed only on a quest")]
    Spoils,
    #[error("it costs {cost} points, and the limit is {limit}")]
    Cost { cost: u32, limit: u32 },
    #[error("a team has 1 to {} members", UnitId::PER_SIDE)]
    Size,
    #[error("the same character is in the team twice")]
    Twice,
    #[error("{0}: {1}")]
    Member(String, Box<BuildError>),
}

/// What a name in a build is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Named {
    Class,
    #[strum(to_string = "path of this class")]
    Path,
    #[strum(to_string = "talent of this class and path")]
    Talent,
    Item,
}

impl BuildError {
    /// Whether a change of prices or limits could have made a legal build this wrong.
    pub fn is_of_balance(&self) -> bool {
        matches!(self, Self::Cost { .. } | Self::Talent(..) | Self::Forged(..))
    }
}

impl Character {
    /// Checks the build against the caps and its level's pool.
    pub fn check(&self, content: &Content) -> Result<(), BuildError> {
        check_name(&self.name)?;
        self.check_calling(content)?;
        let mut attributes = Attributes::NAMES.into_iter().zip(self.attributes.all());
        if let Some((name, _)) = attributes.find(|(_, value)| !Attributes::RANGE.contains(value)) {
            return Err(BuildError::Attribute(name));
        }
        if let Some((skill, _)) = self.skills.iter().find(|(_, level)| **level > Self::MAX_SKILL) {
            return Err(BuildError::Skill(*skill));
        }
        self.check_equipment(content)?;
        self.check_talents(content)?;
        self.check_forged(content)?;
        check_cost(self.cost(content), self.level.points())
    }

    fn check_calling(&self, content: &Content) -> Result<(), BuildError> {
        let class = content.classes.get(&self.class);
        let class = class.ok_or(BuildError::Unknown { kind: Named::Class, name: self.class })?;
        match self.path.filter(|path| !class.paths.contains_key(path)) {
            Some(name) => Err(BuildError::Unknown { kind: Named::Path, name }),
            None => Ok(()),
        }
    }

    fn check_talents(&self, content: &Content) -> Result<(), BuildError> {
        self.talents.iter().enumerate().try_for_each(|(index, &name)| {
            let talent = content.talents(self.class, self.path).find(|it| it.ability == name);
            let talent = talent.ok_or(BuildError::Unknown { kind: Named::Talent, name })?;
            let is_due = talent.level <= self.level && !self.talents[..index].contains(&name);
            is_due.then_some(()).ok_or(BuildError::Talent(name, talent.level.into()))
        })
    }

    fn check_equipment(&self, content: &Content) -> Result<(), BuildError> {
        if self.pack.len() > Self::PACK_SIZE {
            return Err(BuildError::Pack);
        }
        let kind = |name| match self.item(name, content) {
            None => Err(BuildError::Unknown { kind: Named::Item, name }),
            Some(item) if !item.is_for_sale() => Err(BuildError::Misplaced(name)),
            Some(item) => Ok::<&ItemKind, _>(&item.kind),
        };
        self.pack.iter().try_for_each(|name| kind(*name).map(drop))?;
        // Each item is taken off from its proper place, so whatever is left was in a wrong one.
        let mut left = self.worn;
        for name in self.worn.items() {
            left.place(kind(name)?).and_then(|place| place.take_if(|worn| *worn == name));
        }
        left.items().next().map_or(Ok(()), |name| Err(BuildError::Misplaced(name)))
    }

    fn check_forged(&self, content: &Content) -> Result<(), BuildError> {
        // Those that are not in use travel and are stored too.
        if self.items.len() > Self::PACK_SIZE + 3 {
            return Err(BuildError::Pack);
        }
        let check = |(id, item): (&Id, &Item)| {
            item.check(content).map_err(|why| BuildError::Forged(*id, why))
        };
        self.items.iter().try_for_each(check)
    }
}

/// Whether a character, a team, an item or a map may be called this.
pub fn is_fit_name(name: &str) -> bool {
    let fits = !name.trim().is_empty() && name.chars().nth(Character::MAX_NAME).is_none();
    fits && !name.contains(is_unprintable)
}

/// Whether a letter would steer a terminal, or reverse the text around it.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn check_name(name: &str) -> Result<(), BuildError> {
    if is_fit_name(name) { Ok(()) } else { Err(BuildError::Name) }
}

pub(crate) fn check_cost(cost: u32, limit: u32) -> Result<(), BuildError> {
    if cost <= limit { Ok(()) } else { Err(BuildError::Cost { cost, limit }) }
}
