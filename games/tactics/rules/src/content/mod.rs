//! The game's data: terrains, items, classes, monsters, abilities and statuses.

mod ability;
mod bonus;
mod calling;
mod damage;
mod item;

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::num::NonZeroU8;
use std::sync::{Arc, LazyLock};

use arena_hex::MAX_RADIUS;
use serde::{Deserialize, Serialize};

pub use ability::{Ability, Affects, Aim, Attack, Effect, Means, Shape};
pub use bonus::Bonus;
pub use calling::{Breed, Class, Path, Talent};
pub use damage::Damage;
pub use item::{Item, ItemKind, Weapon};

use crate::{Id, Using};

/// Everything that a match looks up by name. A replay carries its own copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the types say it all")]
pub struct Content {
    #[serde(default)]
    pub opening: Opening,
    #[serde(default, skip_serializing_if = "Combat::is_plain")]
    pub combat: Combat,
    pub terrains: BTreeMap<Id, Terrain>,
    pub statuses: BTreeMap<Id, Status>,
    pub abilities: BTreeMap<Id, Ability>,
    pub classes: BTreeMap<Id, Class>,
    pub items: BTreeMap<Id, Item>,
    #[serde(default)]
    pub monsters: BTreeMap<Id, Breed>,
}

/// How a match begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// The action points that each unit of the first side goes without in the first round.
    pub handicap: u8,
    /// The percentage of their health that a team's members go without, for each of them that the
    /// cap has no [room](crate::Team::room) for.
    #[serde(default)]
    pub crowding: u8,
}

/// Rules of combat that older content goes without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Combat {
    /// The action points that a weapon must take for strength to add to its damage.
    pub heft: u8,
}

impl Combat {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

/// What a hex does to movement and sight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terrain {
    /// The action points that a step into it takes, if it can be walked on.
    pub cost: Option<NonZeroU8>,
    /// How much it shortens a line of sight that crosses it.
    pub blocking: u8,
    /// How much nearer one must be to see whoever stands in it.
    pub concealment: u8,
    /// How much harder it is to hit whoever stands in it.
    pub cover: u8,
    /// How much further one sees from it.
    pub lookout: u8,
    /// Whether only abilities make it, so that it has no place on a map.
    pub conjured: bool,
}

/// A passing condition of a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    /// What it changes.
    pub bonus: Bonus,
    /// The health lost at the start of each of the unit's turns.
    pub drain: u8,
    /// Whether cleansing removes it.
    pub harmful: bool,
    /// Whether attacking ends it.
    pub fragile: bool,
    /// What a round of it adds to the price of an item.
    pub worth: u8,
}

/// Why some content cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ContentError {
    /// One entry names another that does not exist.
    #[error("`{0}` refers to `{1}`, which is not defined")]
    Undefined(Id, Id),
    /// An ability is too large.
    #[error("`{0}` has more than 8 effects, spreads more than 5 hexes or reveals more than 30")]
    Oversized(Id),
}

static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let text = concat!(
        include_str!("../../content/opening.toml"),
        include_str!("../../content/combat.toml"),
        include_str!("../../content/terrains.toml"),
        include_str!("../../content/statuses.toml"),
        include_str!("../../content/abilities.toml"),
        include_str!("../../content/classes.toml"),
        include_str!("../../content/items.toml"),
        include_str!("../../content/monsters.toml"),
    );
    toml::from_str(text).expect("the built-in content is tested")
});

impl Content {
    /// The content that comes with the game.
    pub fn built_in() -> &'static Arc<Self> {
        &BUILT_IN
    }

    /// Checks that every name is defined and every ability within the limits.
    pub fn check(&self) -> Result<(), ContentError> {
        let tools = self.items.iter().filter_map(|(id, item)| Some((id, item.ability()?)));
        for (id, ability) in self.abilities.iter().chain(tools) {
            self.check_ability(*id, ability)?;
        }
        let breeds = self.monsters.iter().map(|(id, breed)| (id, &breed.class));
        for (id, class) in self.classes.iter().chain(breeds) {
            class.every_ability().try_for_each(|ability| defined(&self.abilities, *id, ability))?;
        }
        for (id, breed) in &self.monsters {
            breed.worn.items().try_for_each(|item| defined(&self.items, *id, item))?;
        }
        let effects = self.items.keys().filter_map(|id| Some((id, self.weapon(Some(*id)).effect?)));
        effects.into_iter().try_for_each(|(id, effect)| self.check_effect(*id, effect))
    }

    fn check_ability(&self, id: Id, ability: &Ability) -> Result<(), ContentError> {
        if ability.effects.len() > 8 || matches!(ability.shape, Shape::Area(6..) | Shape::Cone(6..))
        {
            return Err(ContentError::Oversized(id));
        }
        ability.effects.iter().try_for_each(|effect| self.check_effect(id, *effect))
    }

    fn check_effect(&self, id: Id, effect: Effect) -> Result<(), ContentError> {
        match effect {
            Effect::Status { status, .. } => defined(&self.statuses, id, status),
            Effect::Conjure { terrain, .. } => defined(&self.terrains, id, terrain),
            Effect::Reveal { radius, .. } if radius > MAX_RADIUS => {
                Err(ContentError::Oversized(id))
            }
            _ => Ok(()),
        }
    }

    /// It with some forged items too, each in place of any item of that name.
    pub fn with_items(&self, forged: &BTreeMap<Id, Item>) -> Self {
        let mut content = self.clone();
        content.items.extend(forged.clone());
        content
    }

    /// The items that a character can buy.
    pub fn wares(&self) -> impl Iterator<Item = (Id, &Item)> {
        self.items.iter().filter(|(_, item)| item.is_for_sale()).map(|(id, item)| (*id, item))
    }

    /// The built-in items that a forged one of this kind can be drawn as, its own group's first.
    pub fn looks_for(&self, kind: &ItemKind) -> impl Iterator<Item = Id> + use<> {
        let group =
            |kind: &ItemKind| if let ItemKind::Weapon(it) = kind { Some(it.group) } else { None };
        let is_alike =
            |item: &Item| item.name.is_none() && discriminant(&item.kind) == discriminant(kind);
        let mut alike: Vec<_> = self.wares().filter(|(_, item)| is_alike(item)).collect();
        alike.sort_by_key(|(_, item)| group(&item.kind) != group(kind));
        alike.into_iter().map(|(id, _)| id).collect::<Vec<_>>().into_iter()
    }

    /// The built-in item that an item is drawn as: itself, unless it is forged.
    pub fn look_of(&self, id: Id) -> Id {
        let forged = self.items.get(&id).filter(|item| item.name.is_some());
        forged
            .and_then(|item| item.look.or_else(|| self.looks_for(&item.kind).next()))
            .unwrap_or(id)
    }

    /// What a weapon, ability or tool does.
    pub fn ability(&self, using: Using) -> Option<&Ability> {
        match using {
            Using::Weapon => Some(Ability::basic_attack()),
            Using::Ability(id) => self.abilities.get(&id),
            Using::Item(id) => self.items.get(&id)?.ability(),
        }
    }

    /// The weapon with this name, or bare hands.
    pub fn weapon(&self, item: Option<Id>) -> &Weapon {
        match item.and_then(|item| self.items.get(&item)) {
            Some(Item { kind: ItemKind::Weapon(weapon), .. }) => weapon,
            _ => &Weapon::FISTS,
        }
    }

    /// Whether this is the item that wins a relic match.
    pub fn is_relic(&self, item: Id) -> bool {
        self.items.get(&item).is_some_and(|item| item.kind == ItemKind::Relic)
    }

    /// The item that a relic match is played for.
    pub(crate) fn relic(&self) -> Option<Id> {
        self.items.keys().copied().find(|item| self.is_relic(*item))
    }
}

fn defined<T>(table: &BTreeMap<Id, T>, user: Id, name: Id) -> Result<(), ContentError> {
    table.get(&name).map(drop).ok_or(ContentError::Undefined(user, name))
}
