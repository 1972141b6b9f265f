//! The kinds of country that seeds take turns to give.

use super::canvas::Ground::{self, *};

/// What a country is made of. Shares are in hundredths of the map.
pub(super) struct Mood {
    /// The lowest ground, from the bottom up.
    pub lows: &'static [(Ground, u8)],
    /// The highest ground, from the top down.
    pub highs: &'static [(Ground, u8)],
    /// The share of forest.
    pub woods: u8,
    pub river: Option<River>,
    /// What may stand around the hill.
    pub middles: &'static [Middle],
    /// What its hamlets may be made of.
    pub houses: &'static [Ground],
}

/// What runs between the teams.
#[derive(Clone, Copy)]
pub(super) struct River {
    pub bed: Ground,
    pub bank: Ground,
    /// The share of its banks that are bed too.
    pub breadth: u8,
}

/// What stands around the hill.
#[derive(Clone, Copy)]
pub(super) enum Middle {
    Island,
    Fort,
    /// A broken ring of this.
    Ring(Ground),
}

pub(super) const MOODS: [Mood; 6] = [
    // A river valley.
    Mood {
        lows: &[],
        highs: &[(Mountain, 2), (Hill, 8), (Rough, 2)],
        woods: 22,
        river: Some(River { bed: Deep, bank: Shallows, breadth: 20 }),
        middles: &[Middle::Island],
        houses: &[Village],
    },
    // Deep woods.
    Mood {
        lows: &[(Shallows, 4), (Swamp, 2)],
        highs: &[(Hill, 7)],
        woods: 42,
        river: None,
        middles: &[Middle::Ring(Ruin), Middle::Ring(Village)],
        houses: &[Village, Ruin],
    },
    // Highlands, split by a gorge.
    Mood {
        lows: &[],
        highs: &[(Mountain, 9), (Hill, 14), (Rough, 6)],
        woods: 18,
        river: Some(River { bed: Chasm, bank: Rough, breadth: 45 }),
        middles: &[Middle::Ring(Hill), Middle::Ring(Ruin)],
        houses: &[Village, Ruin],
    },
    // Lakes.
    Mood {
        lows: &[(Deep, 9), (Shallows, 12)],
        highs: &[(Mountain, 1), (Hill, 7)],
        woods: 26,
        river: None,
        middles: &[Middle::Ring(Village), Middle::Ring(Hill)],
        houses: &[Village],
    },
    // A fallen kingdom.
    Mood {
        lows: &[(Deep, 1), (Shallows, 4)],
        highs: &[(Mountain, 3), (Hill, 8), (Rough, 4)],
        woods: 22,
        river: None,
        middles: &[Middle::Fort],
        houses: &[Ruin, Ruin, Village],
    },
    // Fens.
    Mood {
        lows: &[(Deep, 1), (Shallows, 6), (Swamp, 13)],
        highs: &[(Hill, 3)],
        woods: 30,
        river: Some(River { bed: Shallows, bank: Swamp, breadth: 30 }),
        middles: &[Middle::Ring(Ruin), Middle::Island],
        houses: &[Ruin, Village],
    },
];
