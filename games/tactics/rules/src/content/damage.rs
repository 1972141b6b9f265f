//! Damage dice.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Some six-sided dice and a number to add. Written `2d6+1`, `1d6` or `+3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Damage {
    /// How many dice.
    pub dice: u8,
    /// What is added to them.
    pub plus: i8,
}

impl Damage {
    /// The most dice of one weapon or ability.
    pub(crate) const MAX_DICE: u8 = 4;

    /// Twice the mean, which is a whole number.
    pub fn twice_mean(self) -> i32 {
        7 * i32::from(self.dice) + 2 * i32::from(self.plus)
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.dice, self.plus) {
            (0, plus) => write!(f, "{plus:+}"),
            (dice, 0) => write!(f, "{dice}d6"),
            (dice, plus) => write!(f, "{dice}d6{plus:+}"),
        }
    }
}

impl FromStr for Damage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (dice, plus) = text.split_once("d6").unwrap_or(("0", text));
        let plus = match plus {
            "" => Some(0),
            _ => plus.parse().ok().filter(|_| plus.starts_with(['+', '-'])),
        };
        let dice = dice.parse().ok().filter(|dice| *dice <= Self::MAX_DICE);
        let damage = dice.zip(plus).map(|(dice, plus)| Self { dice, plus });
        damage.ok_or("damage is up to four dice and a number to add, as in 2d6+1, 1d6 or +3")
    }
}

impl TryFrom<String> for Damage {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Damage> for String {
    fn from(damage: Damage) -> Self {
        damage.to_string()
    }
}
