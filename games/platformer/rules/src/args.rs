//! The typed arguments of elements.
//!
//! A kind declares each as a constant, such as a [`Number`]. Its `spec` goes in the table, for
//! readers and the editor, and its `of` gives the value in the right type. That is always one that
//! the spec accepts, so even a stage with flaws can be drawn.

use std::collections::BTreeMap;
use std::fmt;

use arena_tiles::{Cell, Direction};
use serde::{Deserialize, Serialize};

/// What a maker has set an argument to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged, expecting = "a whole number, true or false, text, or a list of [x, y]")]
pub enum Value {
    /// Also an entrance or a channel.
    Number(i32),
    /// Yes or no.
    Flag(bool),
    /// A choice, or free text.
    Word(String),
    /// Cells, counted from the element's own.
    Path(Vec<Cell>),
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl From<Vec<Cell>> for Value {
    fn from(path: Vec<Cell>) -> Self {
        Self::Path(path)
    }
}

/// The arguments that are set, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Args(BTreeMap<String, Value>);

impl Args {
    /// No arguments.
    pub const NONE: &Self = &Self(BTreeMap::new());

    /// The value of one, if it is set.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    /// Sets one.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.0.insert(name.to_owned(), value.into());
    }

    /// Leaves one to its default.
    pub fn unset(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// All that are set, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// The text of one, or nothing.
    pub fn text(&self, name: &str) -> &str {
        if let Some(Value::Word(text)) = self.get(name) { text } else { "" }
    }

    pub(crate) fn valid(&self, spec: Spec) -> Option<&Value> {
        self.get(spec.name).filter(|value| spec.form.accepts(value))
    }
}

/// An argument that a kind takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// What files call it.
    pub name: &'static str,
    /// What it may be.
    pub form: Form,
}

impl Spec {
    /// The name of every argument that is a [channel](Form::Channel).
    pub const CHANNEL: &str = "channel";
}

/// The type of an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are named in full")]
pub enum Form {
    /// A [`Value::Number`] within bounds.
    Number { least: i32, most: i32, default: i32 },
    /// A [`Value::Flag`], off by default.
    Flag,
    /// A [`Value::Word`] out of a list, in any letter case; the first by default.
    Choice(&'static [&'static str]),
    /// A [`Value::Word`] of free text, empty by default.
    Text,
    /// A [`Value::Path`], empty by default.
    Path,
    /// The [`Value::Number`] of an entrance. By default it is 0, or none if it is optional.
    Entrance { is_optional: bool },
    /// The [`Value::Number`] of a channel, which joins switches to what they work all over the
    /// stage. 0 is none.
    Channel { default: i32 },
}

impl Form {
    /// The most characters of text.
    pub const LONGEST_TEXT: usize = 240;
    /// The most points of a path.
    pub const LONGEST_PATH: usize = 64;
    /// The most cells each way from an element to a point of its path.
    pub const FURTHEST_POINT: i32 = 1000;
    /// The highest channel.
    pub const CHANNELS: i32 = 99;

    /// Whether a value is of this type, and within its bounds.
    pub fn accepts(self, value: &Value) -> bool {
        let near = -Self::FURTHEST_POINT..=Self::FURTHEST_POINT;
        match (self, value) {
            (Self::Number { least, most, .. }, Value::Number(it)) => (least..=most).contains(it),
            (Self::Flag, Value::Flag(_)) => true,
            (Self::Choice(words), Value::Word(it)) => {
                words.iter().any(|w| w.eq_ignore_ascii_case(it))
            }
            (Self::Text, Value::Word(it)) => it.chars().count() <= Self::LONGEST_TEXT,
            (Self::Path, Value::Path(it)) => {
                it.len() <= Self::LONGEST_PATH
                    && it.iter().all(|cell| near.contains(&cell.x) && near.contains(&cell.y))
            }
            (Self::Entrance { .. }, Value::Number(it)) => u16::try_from(*it).is_ok(),
            (Self::Channel { .. }, Value::Number(it)) => (0..=Self::CHANNELS).contains(it),
            _ => false,
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number { least, most, .. } => write!(f, "a whole number from {least} to {most}"),
            Self::Flag => write!(f, "true or false"),
            Self::Choice(words) => write!(f, "one of `{}`", words.join("`, `")),
            Self::Text => write!(f, "text of at most {} characters", Self::LONGEST_TEXT),
            Self::Path => write!(
                f,
                "a list of at most {} points such as [4, -2], each within {} cells",
                Self::LONGEST_PATH,
                Self::FURTHEST_POINT
            ),
            Self::Entrance { .. } => write!(f, "the number of an entrance"),
            Self::Channel { .. } => write!(f, "a channel from 1 to {}, or 0", Self::CHANNELS),
        }
    }
}

/// A count, a size or a channel.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub spec: Spec,
    default: i32,
}

impl Number {
    pub const fn new(name: &'static str, default: i32, [least, most]: [i32; 2]) -> Self {
        Self { spec: Spec { name, form: Form::Number { least, most, default } }, default }
    }

    pub const fn channel(default: i32) -> Self {
        Self { spec: Spec { name: Spec::CHANNEL, form: Form::Channel { default } }, default }
    }

    pub fn of(self, args: &Args) -> i32 {
        if let Some(Value::Number(it)) = args.valid(self.spec) { *it } else { self.default }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Flag {
    pub spec: Spec,
}

impl Flag {
    pub const fn new(name: &'static str) -> Self {
        Self { spec: Spec { name, form: Form::Flag } }
    }

    pub fn of(self, args: &Args) -> bool {
        args.get(self.spec.name) == Some(&Value::Flag(true))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub spec: Spec,
    pub words: &'static [&'static str],
}

impl Choice {
    pub const fn new(name: &'static str, words: &'static [&'static str]) -> Self {
        Self { spec: Spec { name, form: Form::Choice(words) }, words }
    }

    /// The index of the word.
    pub fn of(self, args: &Args) -> usize {
        let chosen = args.text(self.spec.name);
        self.words.iter().position(|word| word.eq_ignore_ascii_case(chosen)).unwrap_or(0)
    }

    /// For a choice whose words are directions.
    pub fn direction(self, args: &Args) -> Direction {
        self.words[self.of(args)].parse().unwrap_or_default()
    }
}

/// The entrance that something leads to.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub spec: Spec,
}

impl Link {
    pub const fn new(name: &'static str, is_optional: bool) -> Self {
        Self { spec: Spec { name, form: Form::Entrance { is_optional } } }
    }

    pub fn of(self, args: &Args) -> Option<u16> {
        if let Some(Value::Number(it)) = args.valid(self.spec) { Some(*it as u16) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub spec: Spec,
}

impl Route {
    pub const fn new(name: &'static str) -> Self {
        Self { spec: Spec { name, form: Form::Path } }
    }

    pub fn of(self, args: &Args) -> &[Cell] {
        if let Some(Value::Path(it)) = args.valid(self.spec) { it } else { &[] }
    }
}
