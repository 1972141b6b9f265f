//! The buttons of a whole run, as text that a person can write.

use std::fmt::{self, Write};
use std::str::FromStr;

use strum::IntoEnumIterator;

use crate::{Button, Buttons};

/// One step a line: a number of ticks, and then the buttons that are held for them. Blank lines and
/// whatever follows a `#` are passed over.
///
/// ```
/// let script: arena_run::Script = "40 right\n1 right jump\n10 # wait".parse()?;
/// assert_eq!(script.ticks(), 51);
/// assert_eq!(script.to_string(), "40 right\n1 right jump\n10\n");
/// # Ok::<(), arena_run::ScriptError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Each step's buttons, after the number of ticks that have passed when it ends.
    steps: Vec<(u32, Buttons)>,
}

/// A line of a script, or of a [trail](crate::Trail), cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Script {
    /// The most ticks: a whole day.
    pub const MOST_TICKS: u32 = 24 * 3600 * arena_sim::TICKS_PER_SECOND;

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u32 {
        self.steps.last().map_or(0, |(end, _)| *end)
    }

    /// Adds some ticks, as far as there is room.
    pub fn push(&mut self, ticks: u32, held: Buttons) {
        let end = self.ticks().saturating_add(ticks).min(Self::MOST_TICKS);
        if end > self.ticks() {
            self.steps.pop_if(|(_, last)| *last == held);
            self.steps.push((end, held));
        }
    }

    /// The buttons that come after `ticks` have passed, unless it has ended by then.
    pub fn after(&self, ticks: u32) -> Option<Buttons> {
        self.steps.get(self.steps.partition_point(|(end, _)| *end <= ticks)).map(|(_, held)| *held)
    }

    /// The buttons of each tick, in order.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> {
        self.runs().flat_map(|(ticks, held)| std::iter::repeat_n(held, ticks as usize))
    }

    /// Keeps only so many ticks.
    pub fn truncate(&mut self, ticks: u32) {
        let Some(cut) = self.after(ticks) else { return };
        self.steps.truncate(self.steps.partition_point(|(end, _)| *end <= ticks));
        self.push(ticks - self.ticks(), cut);
    }

    fn runs(&self) -> impl Iterator<Item = (u32, Buttons)> {
        self.steps
            .iter()
            .scan(0, |start, &(end, held)| Some((end - std::mem::replace(start, end), held)))
    }

    /// Adds the step that one line holds, if it holds one.
    fn read(&mut self, line: &str) -> Result<(), String> {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let Some(count) = words.next() else { return Ok(()) };
        let known = Vec::from_iter(Button::iter().map(|button| button.to_string())).join(" ");
        let shown =
            |word: &str| String::from_iter(word.chars().take(24).flat_map(char::escape_debug));
        if !count.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(format!(
                "`{}` is not a number of ticks; a step is one, and then any of: {known}",
                shown(count)
            ));
        }
        let ticks = count.parse().ok().filter(|ticks| *ticks <= Self::MOST_TICKS - self.ticks());
        let ticks = ticks.ok_or(format!("a script lasts {} ticks at most", Self::MOST_TICKS))?;
        let button = |word: &str| {
            word.parse::<Button>()
                .map_err(|_| format!("`{}` is not a button; the buttons are: {known}", shown(word)))
        };
        self.push(ticks, words.map(button).collect::<Result<_, _>>()?);
        Ok(())
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            script.read(text).map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.runs().try_for_each(|(ticks, held)| {
            write!(f, "{ticks}")?;
            held.iter().try_for_each(|button| write!(f, " {button}"))?;
            f.write_char('\n')
        })
    }
}
