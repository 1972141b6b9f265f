//! Flaws and warnings, in the maker's language.

use arena_platformer_files::{Concern, warnings};
use arena_platformer_rules::{Fault, Stage};
use arena_screen::{Argument, Text};
use arena_tiles::Cell;

use crate::words;

/// Something that is wrong with a stage, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The index of the section, unless it is of the whole stage.
    pub section: Option<usize>,
    /// The cell, if it has one.
    pub at: Option<Cell>,
    what: What,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum What {
    Fault(Fault),
    Concern(Concern),
}

impl Problem {
    /// All that a stage has, with the flaws first.
    pub fn all(stage: &Stage) -> Vec<Self> {
        let flaws = stage.flaws().into_iter().map(|it| (it.section, it.at, What::Fault(it.fault)));
        let warnings = warnings(stage).into_iter();
        let all = flaws.chain(warnings.map(|it| (it.section, it.at, What::Concern(it.concern))));
        all.map(|(section, at, what)| Self { section, at, what }).collect()
    }

    /// Why a stage cannot be played or saved, if it cannot.
    pub fn obstacle(stage: &Stage, text: &Text) -> Option<String> {
        stage.flaws().first().map(|flaw| fault(&flaw.fault, text))
    }

    /// Whether it keeps the stage from being played and saved.
    pub fn is_flaw(&self) -> bool {
        matches!(self.what, What::Fault(_))
    }

    /// What is wrong, and what to do about it.
    pub fn advice(&self, text: &Text) -> String {
        match &self.what {
            What::Fault(it) => fault(it, text),
            What::Concern(it) => concern(it, text),
        }
    }
}

fn fault(fault: &Fault, text: &Text) -> String {
    let kind = |name| ("kind", Argument::from(words::kind(text, name)));
    let (id, arguments) = match fault {
        Fault::NoStart => ("no-start", vec![]),
        Fault::TooLarge => ("too-large", vec![]),
        Fault::Crowded => ("crowded", vec![]),
        Fault::LeadsNowhere { kind: name, .. } => ("leads-nowhere", vec![kind(name)]),
        Fault::BadName => ("bad-name", vec![]),
        Fault::BadHeroes => ("bad-heroes", vec![]),
        Fault::SectionCount => ("section-count", vec![("most", Stage::MOST_SECTIONS.into())]),
        Fault::TwinEntrance(it) => ("twin-entrance", vec![("number", it.into())]),
        Fault::NoArrival(it) => ("no-arrival", vec![("number", it.into())]),
        Fault::UnevenLayers => ("uneven-layers", vec![]),
        Fault::Outside(_) => ("outside", vec![]),
        Fault::BadRamp => ("bad-ramp", vec![]),
        Fault::UnknownArgument { kind: name, .. } | Fault::BadArgument { kind: name, .. } => {
            ("bad-argument", vec![kind(name)])
        }
    };
    text.with(&format!("windfall-edit-flaw.{id}"), &arguments)
}

fn concern(concern: &Concern, text: &Text) -> String {
    let detail: Argument = match *concern {
        Concern::MissingKey(colour) => words::word(text, colour).to_lowercase().into(),
        Concern::NoSwitch(channel) | Concern::IdleSwitch(channel) => channel.into(),
        Concern::EntranceInWall(number)
        | Concern::EntranceOverPit(number)
        | Concern::EntranceInDanger(number) => number.into(),
        Concern::Markers(count) => count.into(),
        _ => "".into(),
    };
    let id = format!("windfall-edit-warning.{}", <&str>::from(concern));
    if text.has(&id) { text.with(&id, &[("detail", detail)]) } else { concern.to_string() }
}
