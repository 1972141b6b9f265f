//! The lines within sight, traced once: they are the same wherever they start, and in each sixth of
//! the way round.

use std::array;
use std::sync::LazyLock;

use crate::{Direction, Hex, Passage, trace};

/// The furthest anyone sees.
pub const MAX_RADIUS: u8 = 30;

/// A number for each sextant, and two to fill a vector. No line is long enough to overflow one.
pub(crate) type Lanes = [u16; LANES];
pub(crate) const LANES: usize = 8;

/// Every list goes nearest first, so a smaller radius uses a prefix of it.
pub(crate) struct Sextants {
    /// The six offsets of each place in a sextant. Lines cross both borders, so both are included.
    pub places: Vec<[Hex; 6]>,
    /// To the origin, and to every place but those of the far border, where the next sextant begins.
    pub lines: Vec<Line>,
    /// Every hex within sight.
    pub ends: Vec<End>,
    /// The same by column and row, from the top left of a square round the origin.
    square: Vec<End>,
}

/// The places between the origin and another.
pub(crate) struct Line {
    length: u16,
    crossed: Vec<u16>,
    edges: Vec<[u16; 2]>,
}

/// Where a line ends, in four bytes, as hundreds are copied at every look.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct End {
    offset: [i8; 2],
    /// Its line's number times [`LANES`], plus its sextant.
    pub lane: u16,
}

pub(crate) static SEXTANTS: LazyLock<Sextants> = LazyLock::new(Sextants::new);

const SQUARE_SIDE: usize = 2 * MAX_RADIUS as usize + 1;

impl Sextants {
    fn new() -> Self {
        let (mut places, mut lines) = (Vec::new(), vec![Line::to(Hex::ORIGIN)]);
        let mut ends = vec![End::default()];
        for radius in 1..=MAX_RADIUS {
            let (ring, side) = (Vec::from_iter(Hex::ORIGIN.ring(radius)), usize::from(radius));
            ends.extend(ring.iter().enumerate().map(|(number, hex)| End {
                offset: [hex.x as i8, hex.y as i8],
                lane: ((lines.len() + number % side) * LANES + number / side) as u16,
            }));
            lines.extend(ring[..side].iter().copied().map(Line::to));
            let hex =
                |sextant: Direction, along| ring[(sextant as usize * side + along) % ring.len()];
            places.extend((0..=side).map(|along| Direction::ALL.map(|it| hex(it, along))));
        }
        let mut square = vec![End::default(); SQUARE_SIDE.pow(2)];
        ends.iter().for_each(|end| square[Self::in_square(end.offset())] = *end);
        Self { places, lines, ends, square }
    }

    /// The blocking between two hexes that are at most [`MAX_RADIUS`] apart.
    #[inline]
    pub fn sum_between(&self, from: Hex, to: Hex, blocking: impl Fn(Hex) -> u8) -> u16 {
        let lane = usize::from(self.square[Self::in_square(to - from)].lane);
        let Line { crossed, edges, .. } = &self.lines[lane / LANES];
        let value = |place: u16| blocking(from + self.places[usize::from(place)][lane % LANES]);
        // Most ground blocks nothing, which spares a look at the other side of an edge.
        let least = |one, other| if one == 0 { 0 } else { value(other).min(one) };
        let edges = edges.iter().map(|&[one, other]| least(value(one), other));
        crossed.iter().map(|place| value(*place)).chain(edges).map(u16::from).sum()
    }

    #[inline]
    fn in_square(offset: Hex) -> usize {
        let [column, row] =
            [offset.x, offset.row()].map(|it| (it + i32::from(MAX_RADIUS)) as usize);
        row * SQUARE_SIDE + column
    }
}

/// How many places of a sextant are nearer than `radius`.
pub(crate) fn places_before(radius: usize) -> usize {
    (radius * (radius + 1) / 2).saturating_sub(1)
}

impl Line {
    /// To a hex of the first sextant, where x counts along each ring.
    fn to(end: Hex) -> Self {
        let ring = |hex: Hex| hex.distance(Hex::ORIGIN) as usize;
        let place = |hex: Hex| (places_before(ring(hex)) + hex.x as usize) as u16;
        let mut line = Self { length: ring(end) as u16, crossed: Vec::new(), edges: Vec::new() };
        for passage in trace(Hex::ORIGIN, end).between() {
            match passage {
                Passage::Crossed(hex) => line.crossed.push(place(hex)),
                Passage::Edge(one, other) => line.edges.push([one, other].map(place)),
            }
        }
        line
    }

    /// Its length plus its obstruction, in every sextant at once, from the blocking of each place.
    #[inline]
    pub fn measure(&self, blocking: &[Lanes], depths: &mut Lanes) {
        let mut sum = [self.length; LANES];
        for &place in &self.crossed {
            let values = &blocking[usize::from(place)];
            sum = array::from_fn(|lane| sum[lane].wrapping_add(values[lane]));
        }
        for pair in &self.edges {
            let [one, other] = pair.map(|place| &blocking[usize::from(place)]);
            sum = array::from_fn(|lane| sum[lane].wrapping_add(one[lane].min(other[lane])));
        }
        *depths = sum;
    }
}

impl End {
    #[inline]
    pub fn offset(self) -> Hex {
        Hex { x: self.offset[0].into(), y: self.offset[1].into() }
    }
}
