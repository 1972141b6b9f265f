//! Changing a map's size.

use arena_hex::{Hex, Size};
use arena_tactics_rules::{Map, When};
use arena_tactics_screens::board::nearest_on;

use super::{open_ground, ware::drop_unused};

/// A side of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    /// The size after moving this edge outwards by `steps`, if a map can have it, and how far its
    /// contents shift. A step on the left is two columns: one would swap the high columns with the
    /// low ones, and bend every shape.
    pub fn moved(self, size: Size, steps: i16) -> Option<(Size, Hex)> {
        let steps = i32::from(steps);
        let (columns, rows, shift) = match self {
            Self::Top => (0, steps, Hex::from_cell(0, steps)),
            Self::Bottom => (0, steps, Hex::ORIGIN),
            Self::Left => (2 * steps, 0, Hex::from_cell(2 * steps, 0)),
            Self::Right => (steps, 0, Hex::ORIGIN),
        };
        let grown = |side: usize, more: i32| side.checked_add_signed(more as isize);
        Some((Size::new(grown(size.width(), columns)?, grown(size.height(), rows)?).ok()?, shift))
    }
}

/// Moves an edge outwards by `steps`, adding open ground, or inwards if they are negative.
/// Everything stays on the terrain that it was on. Returns how far that has shifted.
pub fn resize(map: &mut Map, edge: Edge, steps: i16) -> Option<Hex> {
    let (size, shift) = edge.moved(map.size(), steps)?;
    let mut ground = Map::filled("", size, open_ground());
    for (hex, terrain) in map.size().hexes().zip(map.rows().flatten()) {
        ground.set(hex + shift, *terrain);
    }
    ground.hill = map.hill.map(|hill| hill + shift).filter(|hill| size.contains(*hill));
    for start in map.starts.iter().map(|start| nearest_on(size, *start + shift)) {
        ground.starts.extend((!ground.starts.contains(&start)).then_some(start));
    }
    move_onto(map, ground, shift);
    Some(shift)
}

/// Takes the terrain, starts and hill of another map, and keeps the name and the script.
pub fn replace_ground(map: &mut Map, ground: Map) {
    move_onto(map, ground, Hex::ORIGIN);
}

/// Monsters and loot that fall off the edge go. A zone is pushed back on, for its dialogue's sake.
fn move_onto(map: &mut Map, ground: Map, shift: Hex) {
    let size = ground.size();
    let old = std::mem::replace(map, ground);
    (map.name, map.script) = (old.name, old.script);
    let script = &mut map.script;
    let stays = |hex: &mut Hex| {
        *hex = *hex + shift;
        size.contains(*hex)
    };
    script.monsters.retain_mut(|it| stays(&mut it.hex));
    script.loot.retain_mut(|it| stays(&mut it.hex));
    for trigger in &mut script.triggers {
        trigger.monsters.retain_mut(|it| stays(&mut it.hex));
        trigger.loot.retain_mut(|it| stays(&mut it.hex));
        if let When::Zone { hex, .. } = &mut trigger.when {
            *hex = nearest_on(size, *hex + shift);
        }
    }
    drop_unused(script);
}
