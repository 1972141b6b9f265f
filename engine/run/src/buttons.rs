//! All that a player can do in one tick.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

/// One of the eight buttons, whatever key or pad works it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Button {
    /// Towards a smaller x.
    Left,
    /// Towards a larger x.
    Right,
    /// Towards a smaller y.
    Up,
    /// Towards a larger y.
    Down,
    /// The first of those that are not directions.
    Jump,
    /// The second, such as to fire or to run.
    Action,
    /// The third, such as to change hero or weapon.
    Swap,
    /// The fourth, such as to use what is carried.
    Item,
}

/// The buttons that are held during a tick.
///
/// ```
/// use arena_run::{Button, Buttons};
///
/// let before = Buttons::from([Button::Right]);
/// let now = Buttons::from([Button::Right, Button::Jump]);
/// assert_eq!(now.horizontal(), 1);
/// assert_eq!(now.pressed_since(before), Buttons::from([Button::Jump]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Buttons(u8);

impl Buttons {
    /// No button at all.
    pub const NONE: Self = Self(0);
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// Whether a button is among them.
    pub fn has(self, button: Button) -> bool {
        self.0 >> button as u8 & 1 == 1
    }

    /// Those that were not held `before`.
    pub fn pressed_since(self, before: Self) -> Self {
        Self(self.0 & !before.0)
    }

    /// -1 for left and 1 for right. Opposite directions cancel.
    pub fn horizontal(self) -> i32 {
        i32::from(self.has(Button::Right)) - i32::from(self.has(Button::Left))
    }

    /// -1 for up and 1 for down. Opposite directions cancel.
    pub fn vertical(self) -> i32 {
        i32::from(self.has(Button::Down)) - i32::from(self.has(Button::Up))
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Button> {
        Button::iter().filter(move |button| self.has(*button))
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |bits, button| bits | 1 << button as u8))
    }
}

impl<const COUNT: usize> From<[Button; COUNT]> for Buttons {
    fn from(buttons: [Button; COUNT]) -> Self {
        buttons.into_iter().collect()
    }
}
