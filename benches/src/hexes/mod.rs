//! Vision, reach and paths, beside hexx and pathfinding.

pub mod paths;
pub mod reach;
pub mod vision;

use std::num::NonZeroU8;

use arena_hex::{Board, Hex, Size, WALL};
use arena_sim::{Dice, Seed};

const SIDE: u32 = 128;
/// So many questions that no processor learns their branches.
const QUESTIONS: usize = 1000;

/// A board with 15% walls. Both sides look their terrain up in the same two matrices.
struct Ground {
    name: &'static str,
    blocking: Board<u8>,
    costs: Board<Option<NonZeroU8>>,
    dice: Dice,
}

impl Ground {
    /// One with nothing but walls, and one where 30% more hinders sight by 1-3 and costs 2-4.
    fn both() -> [Self; 2] {
        [Self::new("walls", 0), Self::new("graded", 30)]
    }

    fn new(name: &'static str, graded_percent: u32) -> Self {
        let mut dice = Seed::from(1).derive(&name).dice();
        let size = Size::new(SIDE as usize, SIDE as usize).expect("a size within the limits");
        let blocking = Board::from_fn(size, |_| match dice.below(100) {
            0..15 => WALL,
            roll if roll < 15 + graded_percent => 1 + dice.below(3) as u8,
            _ => 0,
        });
        let costs = blocking.map(|value| value.checked_add(1).and_then(NonZeroU8::new));
        Self { name, blocking, costs, dice }
    }

    fn cost(&self, hex: Hex) -> Option<NonZeroU8> {
        *self.costs.get(hex)?
    }

    fn peer_cost(&self, hex: hexx::Hex) -> Option<u32> {
        self.cost(from_peer(hex)).map(|cost| cost.get().into())
    }

    fn open_hex(&mut self) -> Hex {
        loop {
            let hex = Hex::from_cell(self.dice.below(SIDE) as i32, self.dice.below(SIDE) as i32);
            if self.cost(hex).is_some() {
                return hex;
            }
        }
    }

    fn open_hexes(&mut self) -> Vec<Hex> {
        (0..QUESTIONS).map(|_| self.open_hex()).collect()
    }
}

/// The same hex in hexx's axial coordinates.
fn to_peer(hex: Hex) -> hexx::Hex {
    hexx::Hex::new(hex.x(), (hex.y() - hex.x()) / 2)
}

fn from_peer(hex: hexx::Hex) -> Hex {
    Hex::from_cell(hex.x, hex.y + (hex.x >> 1))
}
