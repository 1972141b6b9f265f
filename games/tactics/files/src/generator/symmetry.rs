//! How one team's share of a map becomes the others', and where the teams start.

use arena_hex::{Direction, Hex};

use super::canvas::Canvas;

/// The ways to repeat a map about its centre.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// Half a turn.
    Halves,
    /// A third of a turn.
    Thirds,
    /// Two mirrors.
    Quarters,
}

impl Symmetry {
    pub fn for_teams(teams: usize) -> Option<Self> {
        [Self::Halves, Self::Thirds, Self::Quarters].into_iter().find(|it| it.shares() == teams)
    }

    pub fn shares(self) -> usize {
        self as usize + 2
    }

    /// Below this, teams would deploy on the hill.
    pub fn least_side(self) -> usize {
        if self == Self::Thirds { 11 } else { 9 }
    }

    /// An offset from the centre as each team has it. The first two lie opposite, if any do.
    pub fn images(self, offset: Hex) -> impl Iterator<Item = Hex> + use<> {
        let (x, y) = (offset.x(), offset.y());
        let images = match self {
            Self::Halves | Self::Quarters => [(x, y), (-x, -y), (-x, y), (x, -y)],
            Self::Thirds => {
                [(x, y), ((-x - y) / 2, (3 * x - y) / 2), ((y - x) / 2, (-3 * x - y) / 2), (x, y)]
            }
        };
        images.into_iter().take(self.shares()).filter_map(|(x, y)| Hex::new(x, y))
    }
}

/// The places that a map is planned around.
pub(super) struct Sites {
    pub starts: Vec<Hex>,
    /// A step from the centre along the border between two teams' shares.
    pub divide: Hex,
}

const ACROSS: Hex = Hex::from_cell(2, 0);
const DOWN: Hex = Hex::from_cell(0, 1);

impl Canvas {
    pub fn choose_sites(&mut self) -> Sites {
        let (width, height) = (self.size().width() as u32, self.size().height() as u32);
        // A row is as tall as 8/7 of a column is wide.
        let is_wide = 7 * width >= 8 * height;
        let divide = if is_wide { DOWN } else { ACROSS };
        let inset = if width.min(height) < 17 { 1 } else { 2 };
        let (start, divide) = match self.symmetry {
            Symmetry::Halves => {
                let aside = divide.times(self.roll(3) as i32);
                let corner = self.corner(inset);
                let along = self.farthest(corner, divide, inset).distance(corner) as i32;
                let slide = divide.times(along / 8) + if along > 8 { aside } else { Hex::ORIGIN };
                (corner + slide, divide)
            }
            Symmetry::Thirds => {
                let ways = [ACROSS.times(-1), DOWN.times(-1)];
                let ends = ways.map(|way| (self.farthest(self.centre, way, inset), way.times(-1)));
                std::cmp::max_by_key(ends[1], ends[0], |(end, _)| end.distance(self.centre))
            }
            Symmetry::Quarters => (self.corner(inset), divide),
        };
        Sites { starts: self.images(start).collect(), divide }
    }

    /// The last hex on the way from `from` that every team has, with `inset` rings around it.
    pub fn farthest(&self, from: Hex, step: Hex, inset: u8) -> Hex {
        let way = (1..).map(|steps| from + step.times(steps));
        way.take_while(|hex| hex.ring(inset).all(|it| self.is_shared(it))).last().unwrap_or(from)
    }

    fn corner(&self, inset: u8) -> Hex {
        let ways = [Direction::UpLeft.offset(), ACROSS.times(-1), DOWN.times(-1)];
        ways.into_iter().fold(self.centre, |hex, way| self.farthest(hex, way, inset))
    }
}
