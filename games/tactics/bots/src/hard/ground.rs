//! Lines of sight and of fire, remembered: a search asks for the same few very often.

use arena_hex::{Bearing, Direction, Hex};
use arena_tactics_rules::{Unit, View};

/// The lines that are remembered, as a power of two.
const SLOT_BITS: u32 = 14;
/// How much shorter sight is to the side, and how far it reaches behind.
const SIDE_LOSS: u32 = 2;
const BEHIND: u32 = 2;

/// The obstruction between hexes of one view's terrain.
#[derive(Clone, Debug)]
pub struct Lines {
    /// Both ends of a line, and then a byte of obstruction.
    slots: Vec<u64>,
}

impl Default for Lines {
    fn default() -> Self {
        Self { slots: vec![0; 1 << SLOT_BITS] }
    }
}

impl Lines {
    pub fn obstruction(&mut self, view: &View, from: Hex, to: Hex) -> u32 {
        if from.distance(to) <= 1 {
            return 0;
        }
        let packed = |hex: Hex| (hex.x() as u64 & 0xfff) << 12 | hex.y() as u64 & 0xfff;
        let key = packed(from.min(to)) << 24 | packed(from.max(to));
        let index = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
        let slot = &mut self.slots[index as usize];
        if *slot >> 8 != key {
            *slot = key << 8 | u64::from(view.obstruction(from, to));
        }
        (*slot & 0xff) as u32
    }

    /// Whether `watcher` sees `other` with its own eyes.
    pub fn sees(&mut self, view: &View, watcher: Figure, other: Figure) -> bool {
        watcher.hex.distance(other.hex) <= watcher.sight
            && watcher.sees(other, self.obstruction(view, watcher.hex, other.hex))
    }
}

/// All that decides whom a unit sees, and who sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub hex: Hex,
    pub facing: Direction,
    pub sight: u32,
    pub concealment: u32,
    pub cover: i32,
}

impl Figure {
    pub fn of(view: &View, unit: &Unit) -> Self {
        Self {
            hex: unit.hex,
            facing: unit.facing,
            sight: view.sight_radius(unit).into(),
            concealment: view.concealment(unit).into(),
            cover: view.terrain(unit.hex).cover.into(),
        }
    }

    /// A unit's figure on another hex. The unit is left there.
    pub fn at(view: &View, unit: &mut Unit, hex: Hex, facing: Direction) -> Self {
        (unit.hex, unit.facing) = (hex, facing);
        Self::of(view, unit)
    }

    /// Whether it sees `other` through this much obstruction.
    pub fn sees(self, other: Self, obstruction: u32) -> bool {
        let distance = self.hex.distance(other.hex);
        let radius = match self.facing.bearing(self.hex, other.hex) {
            Bearing::Front => self.sight,
            Bearing::Side => self.sight.saturating_sub(SIDE_LOSS).max(BEHIND),
            Bearing::Behind => BEHIND,
        };
        distance <= 1 || distance + obstruction + other.concealment <= radius
    }
}

/// Whether `middle` stands in the way from one hex to another.
pub fn is_between(from: Hex, middle: Hex, to: Hex) -> bool {
    let (line, offset) = (to - from, middle - from);
    let width = (2 * line.y().abs()).max(3 * line.x().abs() + line.y().abs());
    3 * (line.x() * offset.y() - line.y() * offset.x()).abs() < width
        && from.distance(middle) + middle.distance(to) <= from.distance(to)
        && middle != from
        && middle != to
}

#[cfg(test)]
mod tests {
    use arena_hex::Size;
    use arena_sim::Seed;
    use arena_tactics_rules::{Id, Map, Match, Setup, Side, ready_teams};

    use super::*;

    #[test]
    fn remembered_sight_agrees_with_the_rules() {
        let kinds = ["open", "open", "open", "open", "bush", "forest", "hill", "wall"];
        let (size, mut dice) = (Size::new(14, 12).unwrap(), Seed::from(1).dice());
        let mut map = Map::filled("Heath", size, Id::new("open").unwrap());
        size.hexes().for_each(|hex| map.set(hex, Id::new(dice.pick(&kinds).unwrap()).unwrap()));
        map.starts = vec![Hex::from_cell(2, 5), Hex::from_cell(11, 5)];
        let teams = ready_teams().values().take(2).cloned();
        let (game, _) = Match::new(Setup::free_for_all(map, teams, 1.into())).unwrap();
        let (view, hexes) = (game.view(Side::ALL[0]), size.hexes().collect::<Vec<_>>());

        let (mut lines, mut seen) = (Lines::default(), 0);
        for _ in 0..20_000 {
            let [one, other] = [(); 2].map(|()| Unit {
                hex: *dice.pick(&hexes).unwrap(),
                facing: *dice.pick(&Direction::ALL).unwrap(),
                ..dice.pick(view.units()).unwrap().clone()
            });
            let sees = lines.sees(view, Figure::of(view, &one), Figure::of(view, &other));
            assert_eq!(sees, view.sees(&one, &other), "{one:?} and {other:?}");
            seen += u32::from(sees);
        }
        assert!(seen > 1_000);
    }
}
