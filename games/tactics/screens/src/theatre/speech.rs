//! A map's dialogue, which the events after it wait for.

use std::collections::VecDeque;

use arena_tactics_rules::{Event, Level, Line};

/// The ticks that a line stays for when nobody turns the page, and those for each of its letters.
const READING: (usize, usize) = (120, 3);

/// The lines that are still to be read.
#[derive(Default)]
pub struct Speech {
    lines: VecDeque<Line>,
    /// How long the first has been read for by [`Self::read_on`].
    ticks: usize,
}

/// What is said because of an event.
pub fn lines_of<'a>(level: &'a Level, event: &Event) -> &'a [Line] {
    let Event::Sprung(trigger) = *event else { return &[] };
    level.map().script.triggers.get(trigger).map_or(&[], |trigger| &trigger.lines)
}

impl Speech {
    pub fn line(&self) -> Option<&Line> {
        self.lines.front()
    }

    pub fn is_at_last_line(&self) -> bool {
        self.lines.len() == 1
    }

    pub fn add(&mut self, lines: &[Line]) {
        self.lines.extend(lines.iter().cloned());
    }

    pub fn go_on(&mut self) {
        self.lines.pop_front();
        self.ticks = 0;
    }

    pub fn skip(&mut self) {
        *self = Self::default();
    }

    /// Spends a tick on the line, and goes on once an onlooker would have read it.
    pub fn read_on(&mut self) {
        let Some(Line { text, .. }) = self.lines.front() else { return };
        self.ticks += 1;
        if self.ticks > READING.0 + READING.1 * text.en.len().max(text.pt.len()) {
            self.go_on();
        }
    }
}
