//! Sloping floors.

use serde::{Deserialize, Serialize};

use crate::{Cell, Rect};

/// The side on which a ramp is high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rise {
    /// Like a backslash.
    Left,
    /// Like a slash.
    Right,
}

/// A floor that runs from one corner of a box of cells to the other. Only that face collides, and
/// only from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ramp {
    /// The top-left cell of the box.
    pub at: Cell,
    /// In cells, from 1 to [`LONGEST`](Self::LONGEST).
    pub width: u8,
    /// In cells, likewise.
    pub height: u8,
    /// Which end is high.
    pub rise: Rise,
}

impl Ramp {
    /// The most cells along either side.
    pub const LONGEST: u8 = 9;

    /// Its box.
    pub fn rect(self) -> Rect {
        self.at.span(self.width.into(), self.height.into())
    }

    /// -1 if downhill is to the left, and 1 if it is to the right.
    pub fn downhill(self) -> i32 {
        if self.rise == Rise::Right { -1 } else { 1 }
    }

    /// Where the bottom of a box would rest on it, if the box is above or below it at all. A box
    /// rests on its uphill corner, so it is level with the next floor just as it reaches it.
    pub fn surface_under(self, body: Rect) -> Option<i32> {
        let own = self.rect();
        let along = match self.rise {
            Rise::Right => body.right() - own.x,
            Rise::Left => own.right() - body.x,
        };
        let climbed = || (along.min(own.width) * own.height + own.width - 1) / own.width;
        body.shares_columns(own).then(|| own.bottom() - climbed())
    }

    /// The most pixels that it rises in one.
    pub(crate) fn steepness(self) -> i32 {
        // Most ramps are gentle, and a division is dear.
        let is_gentle = self.height <= self.width;
        if is_gentle { self.height.min(1) } else { self.height.div_ceil(self.width.max(1)) }.into()
    }
}
