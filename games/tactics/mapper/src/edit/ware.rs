//! Items for the ground, and the copies of forged ones that a map carries.

use std::collections::BTreeSet;

use arena_documents::slug;
use arena_tactics_rules::{Content, Id, Item, Script};

/// The most letters of a forged item's name that go into its id.
const STEM: usize = 22;

/// An item that a map can leave on the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ware {
    /// One of the game's own.
    BuiltIn(Id),
    /// One that somebody has forged.
    Forged(Box<Item>),
}

impl Ware {
    /// What a script means by an id.
    pub fn of(script: &Script, id: Id) -> Self {
        script.items.get(&id).map_or(Self::BuiltIn(id), |item| Self::Forged(item.clone().into()))
    }

    /// What it is, unless the game has no such item.
    pub fn item(&self) -> Option<&Item> {
        match self {
            Self::BuiltIn(id) => Content::built_in().items.get(id),
            Self::Forged(item) => Some(item),
        }
    }

    /// Its id in a script. A forged item is copied in, unless it is there already.
    pub(super) fn stock(&self, script: &mut Script) -> Id {
        let item = match self {
            Self::BuiltIn(id) => return *id,
            Self::Forged(item) => &**item,
        };
        if let Some((id, _)) = script.items.iter().find(|(_, known)| *known == item) {
            return *id;
        }
        let stem = slug(item.name.as_deref().unwrap_or_default());
        let ids = (1..).flat_map(|number| Id::new(&format!("own-{stem:.STEM$}-{number}")));
        let id = { ids }.find(|id| !script.items.contains_key(id)).expect("numbers do not run out");
        script.items.insert(id, item.clone());
        id
    }
}

/// Drops the forged items that nothing leaves on the ground.
pub(super) fn drop_unused(script: &mut Script) {
    let used: BTreeSet<Id> = script.all_loot().collect();
    script.items.retain(|id, _| used.contains(id));
}
