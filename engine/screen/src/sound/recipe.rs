//! The `arena-sounds` document, and the checks that make its recipes safe to synthesise.

use std::{collections::BTreeMap, ops::RangeInclusive};

use arena_documents::{Document, Error, Source};
use serde::{Deserialize, Serialize};

use super::{pattern::Pattern, voice::Voice};

const MAX_PARTS: usize = 16;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Book {
    voices: BTreeMap<String, Voice>,
    effects: BTreeMap<String, Score>,
    tunes: BTreeMap<String, Score>,
}

impl Document for Book {
    const KIND: &'static str = "sounds";
    const VERSION: u32 = 1;
}

/// An effect or a tune as it is written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Score {
    /// Seconds a step.
    pub step: f32,
    /// The level of the loudest moment, in decibels below full scale.
    pub loudness: f32,
    /// The share of reverberation.
    pub room: f32,
    /// How many semitones an effect may stray each time, so that repeats do not tire the ear.
    pub vary: f32,
    pub parts: Vec<Part>,
}

impl Default for Score {
    fn default() -> Self {
        Self { step: 0.1, loudness: -22.0, room: 0.05, vary: 0.0, parts: Vec::new() }
    }
}

/// One voice's line in a score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    voice: String,
    pub notes: Pattern,
    /// Decibels, against the other parts.
    #[serde(default)]
    pub gain: f32,
    #[serde(default)]
    pub pan: f32,
    /// Semitones that each note glides while it is held.
    #[serde(default)]
    pub slide: f32,
    stretch: Option<u8>,
}

impl Part {
    /// How many steps of the score one step of the pattern takes.
    pub fn stretch(&self) -> usize {
        self.stretch.map_or(1, usize::from)
    }

    /// The length in steps of the score.
    pub fn steps(&self) -> usize {
        self.notes.steps * self.stretch()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Effect,
    Tune,
}

/// A checked score.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub kind: Kind,
    pub score: Score,
    /// The voice of each part.
    pub voices: Vec<Voice>,
    /// The length of the longest part.
    pub steps: usize,
}

/// The recipes of a document, by name.
pub fn read(source: &Source) -> Result<BTreeMap<String, Recipe>, Error> {
    let Book { voices, effects, tunes } = source.parse()?;
    for (name, voice) in &voices {
        check_voice(voice).map_err(|why| source.error(format!("voice `{name}`: {why}")))?;
    }
    let mut recipes = BTreeMap::new();
    for (kind, scores) in [(Kind::Effect, effects), (Kind::Tune, tunes)] {
        for (name, score) in scores {
            let fail = |why| source.error(format!("`{name}`: {why}"));
            let recipe = Recipe::new(kind, score, &voices).map_err(fail)?;
            if recipes.insert(name.clone(), recipe).is_some() {
                return Err(fail("an effect and a tune cannot share a name".into()));
            }
        }
    }
    Ok(recipes)
}

impl Recipe {
    fn new(kind: Kind, score: Score, known: &BTreeMap<String, Voice>) -> Result<Self, String> {
        check_score(&score)?;
        let voice = |Part { voice, .. }: &Part| {
            known.get(voice).copied().ok_or_else(|| format!("there is no voice `{voice}`"))
        };
        let voices = score.parts.iter().map(voice).collect::<Result<_, _>>()?;
        let steps = score.parts.iter().map(Part::steps).max().unwrap_or(0);
        let seconds = if kind == Kind::Tune { 1.0..=180.0 } else { 0.0..=10.0 };
        within("the length in seconds", steps as f32 * score.step, seconds)?;
        let misfit = score.parts.iter().find(|part| !steps.is_multiple_of(part.steps()));
        if let (Kind::Tune, Some(part)) = (kind, misfit) {
            return Err(format!("a part of {} steps cannot repeat to fill {steps}", part.steps()));
        }
        Ok(Self { kind, score, voices, steps })
    }
}

fn check_score(score: &Score) -> Result<(), String> {
    within("`step`", score.step, 0.005..=10.0)?;
    within("`loudness`", score.loudness, -50.0..=-10.0)?;
    within("`room`", score.room, 0.0..=1.0)?;
    within("`vary`", score.vary, 0.0..=12.0)?;
    within("the number of parts", score.parts.len() as f32, 1.0..=MAX_PARTS as f32)?;
    score.parts.iter().try_for_each(|part| {
        within("`gain`", part.gain, -40.0..=20.0)?;
        within("`pan`", part.pan, -1.0..=1.0)?;
        within("`slide`", part.slide, -48.0..=48.0)?;
        within("`stretch`", part.stretch() as f32, 1.0..=64.0)
    })
}

fn check_voice(voice: &Voice) -> Result<(), String> {
    within("`attack`", voice.attack, 0.001..=5.0)?;
    within("`decay`", voice.decay.unwrap_or(1.0), 0.01..=30.0)?;
    within("`release`", voice.release, 0.005..=5.0)?;
    within("`cutoff`", voice.cutoff, 50.0..=16_000.0)?;
    within("`vibrato`", voice.vibrato, 0.0..=12.0)
}

fn within(what: &str, value: f32, range: RangeInclusive<f32>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{what} is {value}, but must be from {} to {}", range.start(), range.end()))
}
