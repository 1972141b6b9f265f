//! What a new item starts as.

use arena_tactics_rules::{Character, Content, Id, Item, ItemKind};

/// A kind of item to start from scratch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Blank {
    Weapon,
    Armour,
    Shield,
    Tool,
}

impl Blank {
    /// A plain, legal item of this kind.
    pub fn named(self, name: &str) -> Item {
        let plainest = match self {
            Self::Weapon => "short-sword",
            Self::Armour => "leather-armour",
            Self::Shield => "buckler",
            Self::Tool => "healing-potion",
        };
        let (id, item) =
            patterns().find(|(id, _)| id.as_str() == plainest).expect("it is built in");
        copy_of(&Item { look: Some(id), ..item.clone() }, name)
    }

    /// The kind that an item is of, if that can be forged.
    pub fn of(item: &Item) -> Option<Self> {
        match item.kind {
            ItemKind::Weapon(_) => Some(Self::Weapon),
            ItemKind::Armour => Some(Self::Armour),
            ItemKind::Shield(_) => Some(Self::Shield),
            ItemKind::Tool(_) => Some(Self::Tool),
            ItemKind::Trinket | ItemKind::Relic => None,
        }
    }
}

/// The built-in items that can be copied.
pub fn patterns() -> impl Iterator<Item = (Id, &'static Item)> {
    Content::built_in().wares().filter(|(_, item)| Blank::of(item).is_some())
}

/// An item under another name, cut to the length that a name may have.
pub fn copy_of(item: &Item, name: &str) -> Item {
    Item { name: Some(name.chars().take(Character::MAX_NAME).collect()), ..item.clone() }
}
