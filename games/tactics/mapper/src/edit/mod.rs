//! What can be done to a map. Nothing here draws, or knows of a mouse.
//!
//! ```
//! use arena_hex::Hex;
//! use arena_tactics_mapper::edit::{self, Symmetry};
//! use arena_tactics_rules::Id;
//!
//! let mut map = edit::meadow("Two Lakes");
//! let (lake, deep) = (Hex::from_cell(7, 3), Id::new("deep")?);
//! edit::paint(&mut map, lake.area(1), deep, Symmetry::HalfTurn);
//! assert_eq!(map.rows().flatten().filter(|terrain| **terrain == deep).count(), 14);
//! # Ok::<(), arena_tactics_rules::IdError>(())
//! ```

mod resize;
mod symmetry;
mod terrain;
mod things;
mod ware;

use arena_hex::{Hex, Size};
use arena_tactics_rules::{Id, Map};

pub use resize::{Edge, replace_ground, resize};
pub use symmetry::{Symmetry, mirrored};
pub use terrain::{paint, region, stroke};
pub use things::{
    Full, Thing, Wave, add_loot, add_monster, add_trigger, erase, monster, place_start, things,
};
pub use ware::Ware;

/// The id of a name that is written in this crate, or in the legend of map files.
pub(crate) fn id(name: &'static str) -> Id {
    Id::new(name).expect("it is a plain name")
}

/// The terrain of a new map, and what the eraser leaves.
pub fn open_ground() -> Id {
    id("open")
}

/// A new map: open ground, with two starts that mirror each other.
pub fn meadow(name: &str) -> Map {
    let size = Size::new(21, 13).expect("it is within the limits");
    let mut map = Map::filled(name, size, open_ground());
    map.starts = Symmetry::HalfTurn.images(size, Hex::from_cell(2, 6)).collect();
    map
}

/// A new map for a campaign: a meadow with goblins in place of the second side.
pub fn ambush(name: &str) -> Map {
    let mut map = meadow(name);
    let camp = map.starts.pop().into_iter().flat_map(|start| start.ring(1).step_by(2));
    map.script.monsters.extend(camp.map(|hex| monster(id("goblin"), hex)));
    map
}
