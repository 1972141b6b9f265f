//! Actions as one line of text.

use std::{fmt, str::FromStr};

use arena_hex::Direction;

use crate::{Action, Using};

/// Why a line is not an action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DescriptorError {
    /// The first word is no action, or the wrong number of words follows it.
    #[error(
        "an action is one of: place UNIT HEX, walk UNIT HEX, turn UNIT DIRECTION, attack UNIT HEX, \
         cast UNIT ABILITY HEX, use UNIT ITEM HEX, guard UNIT, pick-up UNIT ITEM HEX, \
         drop UNIT ITEM, equip UNIT ITEM, undo, end, resign SIDE"
    )]
    Shape,
    /// A later word is not what it should be.
    #[error("{0}")]
    Word(String),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { unit, to } => write!(f, "place {unit} {to}"),
            Self::Walk { unit, to } => write!(f, "walk {unit} {to}"),
            Self::Turn { unit, facing } => write!(f, "turn {unit} {}", u8::from(*facing)),
            Self::Use { unit, using, aim } => match using {
                Using::Weapon => write!(f, "attack {unit} {aim}"),
                Using::Ability(ability) => write!(f, "cast {unit} {ability} {aim}"),
                Using::Item(item) => write!(f, "use {unit} {item} {aim}"),
            },
            Self::Guard { unit } => write!(f, "guard {unit}"),
            Self::PickUp { unit, item, from } => write!(f, "pick-up {unit} {item} {from}"),
            Self::Drop { unit, item } => write!(f, "drop {unit} {item}"),
            Self::Equip { unit, item } => write!(f, "equip {unit} {item}"),
            Self::Undo => f.write_str("undo"),
            Self::End => f.write_str("end"),
            Self::Resign(side) => write!(f, "resign {side}"),
        }
    }
}

impl FromStr for Action {
    type Err = DescriptorError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // One word more than the longest action has is enough to refuse the line.
        let words: Vec<&str> = line.split_whitespace().take(5).collect();
        let (verb, rest) = words.split_first().ok_or(DescriptorError::Shape)?;
        let aimed = |unit, using, aim| Ok(Self::Use { unit: word(unit)?, using, aim: word(aim)? });
        Ok(match (verb.to_ascii_lowercase().as_str(), rest) {
            ("place", [unit, to]) => Self::Place { unit: word(unit)?, to: word(to)? },
            ("walk", [unit, to]) => Self::Walk { unit: word(unit)?, to: word(to)? },
            ("turn", [unit, facing]) => {
                Self::Turn { unit: word(unit)?, facing: direction(facing)? }
            }
            ("attack", [unit, aim]) => aimed(unit, Using::Weapon, aim)?,
            ("cast", [unit, ability, aim]) => aimed(unit, Using::Ability(word(ability)?), aim)?,
            ("use", [unit, item, aim]) => aimed(unit, Using::Item(word(item)?), aim)?,
            ("guard", [unit]) => Self::Guard { unit: word(unit)? },
            ("pick-up", [unit, item, from]) => {
                Self::PickUp { unit: word(unit)?, item: word(item)?, from: word(from)? }
            }
            ("drop", [unit, item]) => Self::Drop { unit: word(unit)?, item: word(item)? },
            ("equip", [unit, item]) => Self::Equip { unit: word(unit)?, item: word(item)? },
            ("undo", []) => Self::Undo,
            ("end", []) => Self::End,
            ("resign", [side]) => Self::Resign(word(side)?),
            _ => return Err(DescriptorError::Shape),
        })
    }
}

fn word<T: FromStr<Err: ToString>>(text: &str) -> Result<T, DescriptorError> {
    text.parse().map_err(|why: T::Err| DescriptorError::Word(why.to_string()))
}

fn direction(text: &str) -> Result<Direction, DescriptorError> {
    Direction::try_from(text.parse().unwrap_or(u8::MAX))
        .map_err(|why| DescriptorError::Word(why.to_owned()))
}

impl TryFrom<String> for Action {
    type Error = DescriptorError;

    fn try_from(line: String) -> Result<Self, Self::Error> {
        line.parse()
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}
