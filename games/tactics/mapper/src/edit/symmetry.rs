//! Mirrors and half-turns that take hexes exactly to hexes.

use arena_hex::{Direction, Hex, Size};

/// Where else whatever is done to one hex is done.
///
/// Columns are staggered, so a mirror has to run through the middle of hexes. That leaves the
/// lowest half row, or the last of an even number of columns, with no twin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Symmetry {
    #[default]
    None,
    HalfTurn,
    LeftRight,
    TopBottom,
    FourWay,
}

impl Symmetry {
    /// `hex`, and then its twins that are not it. Those off the map are left out.
    pub fn images(self, size: Size, hex: Hex) -> impl Iterator<Item = Hex> {
        self.numbered_images(size, hex).map(|(_, image)| image)
    }

    /// The same, numbered so that image `a` of image `b` is image `a ^ b`.
    pub(super) fn numbered_images(
        self,
        size: Size,
        hex: Hex,
    ) -> impl Iterator<Item = (usize, Hex)> {
        let flips: &[[bool; 2]] = match self {
            Self::None => &[[false, false]],
            Self::HalfTurn => &[[false, false], [true, true]],
            Self::LeftRight => &[[false, false], [true, false]],
            Self::TopBottom => &[[false, false], [false, true]],
            // The first two starts are those of a duel, so they are opposite.
            Self::FourWay => &[[false, false], [true, true], [true, false], [false, true]],
        };
        let span = self.span(size);
        let image = move |&[across, down]: &[bool; 2]| {
            let x = if across { span.x() - hex.x() } else { hex.x() };
            Hex::new(x, if down { span.y() - hex.y() } else { hex.y() })
        };
        flips.iter().enumerate().filter_map(move |(number, flip)| {
            let found = image(flip).filter(|it| size.contains(*it))?;
            flips[..number].iter().all(|it| image(it) != Some(found)).then_some((number, found))
        })
    }

    /// Twice the place where the axes cross.
    pub fn span(self, size: Size) -> Hex {
        let (column, row) = (size.width() as i32 - 1, size.height() as i32 - 1);
        Hex::from_cell(if self == Self::HalfTurn { column } else { column & !1 }, row)
    }
}

/// Where the twin on `image` looks, if a monster on `hex` looks this way.
pub fn mirrored(facing: Direction, hex: Hex, image: Hex) -> Direction {
    let flipped = |part: i32, is_same: bool| if is_same { part } else { -part };
    let step = facing.offset();
    let twin =
        Hex::new(flipped(step.x(), hex.x() == image.x()), flipped(step.y(), hex.y() == image.y()));
    twin.map_or(facing, |twin| Direction::toward(Hex::ORIGIN, twin))
}
