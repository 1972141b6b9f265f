//! What the heroes carry.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A key opens one door of its colour.
pub const KEY_COLOURS: [&str; 6] = ["gold", "red", "blue", "green", "violet", "white"];

/// Something that is kept until the Item button uses it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Item {
    /// A flame that flies through every foe in a row.
    #[default]
    Pepper,
    /// Gives back all health.
    Berry,
    /// Stops foes for five seconds.
    Hourglass,
}

impl Item {
    /// In the order in which they are chosen.
    pub const ALL: [Self; 3] = [Self::Pepper, Self::Berry, Self::Hourglass];
}

/// Shared by the three heroes, and kept for one stage.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Inventory {
    /// Pip's ammunition.
    pub seeds: u8,
    /// How many keys of each of the [`KEY_COLOURS`].
    pub keys: [u8; KEY_COLOURS.len()],
    /// The item that would be used. It is one that is carried, if any is.
    pub chosen: Item,
    items: [u8; Item::ALL.len()],
}

impl Default for Inventory {
    fn default() -> Self {
        Self { seeds: 5, keys: Default::default(), chosen: Item::default(), items: [0; 3] }
    }
}

impl Inventory {
    /// The most seeds, and the most of each item.
    pub const MOST: u8 = 30;

    /// How many of an item are carried.
    pub fn count(&self, item: Item) -> u8 {
        self.items[item as usize]
    }

    pub(crate) fn add_seeds(&mut self, seeds: u8) {
        self.seeds = self.seeds.saturating_add(seeds).min(Self::MOST);
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.items[item as usize] = (self.count(item) + 1).min(Self::MOST);
        self.chosen = item;
    }

    /// Chooses the next item that is carried, and gives it.
    pub(crate) fn choose_next(&mut self) -> Option<Item> {
        let after = Item::ALL.into_iter().cycle().skip(self.chosen as usize + 1);
        self.chosen = after.take(Item::ALL.len()).find(|item| self.count(*item) > 0)?;
        Some(self.chosen)
    }

    /// Takes one of the chosen item out.
    pub(crate) fn take(&mut self) -> Option<Item> {
        let item = self.chosen;
        self.items[item as usize] = self.count(item).checked_sub(1)?;
        if self.count(item) == 0 {
            self.choose_next();
        }
        Some(item)
    }
}
