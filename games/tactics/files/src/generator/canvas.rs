//! The ground being generated, which repeats every stroke for every team.

use std::num::NonZeroU8;

use arena_hex::{Board, Hex, Pathfinder, Size};
use arena_sim::Dice;
use arena_tactics_rules::Map;

use super::symmetry::Symmetry;
use crate::map::paint;

/// The terrains of a map.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Ground {
    Open,
    Road,
    Rough,
    Bush,
    Forest,
    Hill,
    Mountain,
    Shallows,
    Swamp,
    Ruin,
    Village,
    Castle,
    Keep,
    Deep,
    Chasm,
    Wall,
}

impl Ground {
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Deep | Self::Chasm | Self::Wall)
    }

    /// Whether it is dry and low, so that woods and houses may take its place.
    pub fn is_field(self) -> bool {
        matches!(self, Self::Open | Self::Rough | Self::Bush | Self::Forest)
    }
}

pub(super) struct Canvas {
    pub symmetry: Symmetry,
    pub centre: Hex,
    pub cells: Board<Ground>,
    dice: Dice,
}

impl Canvas {
    pub fn new(size: Size, symmetry: Symmetry, dice: Dice) -> Self {
        let (column, height) = ((size.width() as i32 - 1) / 2, size.height() as i32);
        let centre = Hex::from_cell(column, (height - column % 2) / 2);
        Self { symmetry, centre, cells: Board::filled(size, Ground::Open), dice }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn at(&self, hex: Hex) -> Option<Ground> {
        self.cells.get(hex).copied()
    }

    /// The hex as each team has it, on the board or off it.
    pub fn images(&self, hex: Hex) -> impl Iterator<Item = Hex> + use<> {
        let centre = self.centre;
        self.symmetry.images(hex - centre).map(move |offset| centre + offset)
    }

    /// Whether every team has this hex. The rest of the board is its margin.
    pub fn is_shared(&self, hex: Hex) -> bool {
        self.images(hex).all(|image| self.size().contains(image))
    }

    pub fn paint(&mut self, hex: Hex, ground: Ground) {
        self.images(hex).for_each(|image| self.cells.set(image, ground));
    }

    pub fn paint_over(&mut self, hex: Hex, gives_way: impl Fn(Ground) -> bool, ground: Ground) {
        if self.at(hex).is_some_and(gives_way) {
            self.paint(hex, ground);
        }
    }

    pub fn touches(&self, hex: Hex, ground: Ground) -> bool {
        hex.neighbours().into_iter().any(|next| self.at(next) == Some(ground))
    }

    pub fn roll(&mut self, bound: usize) -> usize {
        self.dice.below(bound as u32) as usize
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.roll(100) < percent.into()
    }

    pub fn pick<T: Copy>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        self.dice.pick(&Vec::from_iter(choices)).copied()
    }

    /// Turns the margin into sea, where it is too large to leave to whoever starts nearest.
    pub fn flood_margin(&mut self) {
        for hex in self.size().hexes() {
            if !self.is_shared(hex) {
                let is_shore = hex.neighbours().into_iter().any(|next| self.is_shared(next));
                self.cells.set(hex, if is_shore { Ground::Shallows } else { Ground::Deep });
            }
        }
    }

    /// Sinks all ground that cannot be walked to: first without the margin, to keep the symmetry.
    pub fn fill_pockets(&mut self) {
        let mut finder = Pathfinder::new(self.size());
        for with_margin in [false, true] {
            let counts = |hex| {
                self.at(hex).is_some_and(Ground::is_walkable)
                    && (with_margin || self.is_shared(hex))
            };
            let reached = finder.flood(&[self.centre], |hex| counts(hex).then_some(NonZeroU8::MIN));
            let pockets = reached.iter().filter(|(hex, steps)| steps.is_none() && counts(*hex));
            for hex in Vec::from_iter(pockets.map(|(hex, _)| hex)) {
                let mut walls = [Ground::Chasm, Ground::Wall].into_iter();
                let fill = walls.find(|it| self.touches(hex, *it)).unwrap_or(Ground::Deep);
                if self.is_shared(hex) { self.paint(hex, fill) } else { self.cells.set(hex, fill) }
            }
        }
    }

    pub fn into_map(self, name: &str, starts: Vec<Hex>) -> Map {
        let terrains = Vec::from_iter(self.cells.rows().flatten().map(<&str>::from));
        let mut map = paint(name, self.size(), &terrains);
        (map.starts, map.hill) = (starts, Some(self.centre));
        map
    }
}
