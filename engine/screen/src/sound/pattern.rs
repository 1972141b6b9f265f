//! Note patterns, such as `D4 - F#4 . | D3+A3 - - -`.

use serde::{Deserialize, Serialize};

const MAX_NOTES: usize = 2000;

/// Notes on a grid of equal steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    text: String,
    pub notes: Vec<Note>,
    pub steps: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// Semitones above A4.
    pub pitch: i32,
    pub start: usize,
    pub steps: usize,
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        check_bars(&text)?;
        let mut notes = Vec::<Note>::new();
        // The notes from this index on are still sounding.
        let mut held = 0;
        let mut steps = 0;
        for word in text.split('|').flat_map(str::split_whitespace) {
            match word {
                "-" if held == notes.len() => return Err("`-` has no note to hold".into()),
                "-" => notes[held..].iter_mut().for_each(|note| note.steps += 1),
                "." => held = notes.len(),
                chord => {
                    held = notes.len();
                    for name in chord.split('+') {
                        let pitch = pitch(name).ok_or_else(|| {
                            format!("`{name}` is not a note, such as C4, F#3 or Bb5")
                        })?;
                        notes.push(Note { pitch, start: steps, steps: 1 });
                    }
                }
            }
            if notes.len() > MAX_NOTES {
                return Err(format!("a pattern has at most {MAX_NOTES} notes"));
            }
            steps += 1;
        }
        if notes.is_empty() {
            return Err("the pattern has no notes".into());
        }
        Ok(Self { text, notes, steps })
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.text
    }
}

/// A bar that is a step short would put the rest of its part out of time.
fn check_bars(text: &str) -> Result<(), String> {
    let mut bars = text.split('|').map(|bar| bar.split_whitespace().count()).filter(|&n| n > 0);
    let first = bars.next().unwrap_or(0);
    match bars.zip(2..).find(|&(steps, _)| steps != first) {
        Some((steps, bar)) => Err(format!("bar {bar} has {steps} steps, but bar 1 has {first}")),
        None => Ok(()),
    }
}

fn pitch(name: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *name.to_ascii_lowercase().as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let from_a = [0, 2, -9, -7, -5, -4, -2].get(usize::from(letter.checked_sub(b'a')?))?;
    let octave = char::from(octave).to_digit(9)?.cast_signed();
    Some(from_a + accidental + 12 * (octave - 4))
}
