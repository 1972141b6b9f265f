//! Finding where in a file a fault was written.

use std::collections::BTreeSet;
use std::fmt::Display;

use arena_documents::nearest;
use arena_tiles::Cell;

use super::{Entry, Legend, SectionFile, StageFile, alphabet};
use crate::{Fault, Flaw, Form, Stage};

/// Why a [`StageFile`] is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Misreading {
    /// The keys and indices that lead from the stage's table to the value at fault.
    pub keys: Vec<String>,
    /// If that is a grid, which of its lines, from 0.
    pub line: Option<usize>,
    /// The section, the cell and the cause.
    pub message: String,
}

/// A place in a stage, and in its file.
#[derive(Clone, Default)]
pub(super) struct Place {
    section: Option<usize>,
    at: Option<Cell>,
    keys: Vec<String>,
    line: Option<usize>,
}

impl Place {
    pub fn section(index: usize) -> Self {
        Self { section: Some(index), ..Self::default() }.key("sections").key(index)
    }

    pub fn key(&self, key: impl Display) -> Self {
        let mut place = self.clone();
        place.keys.push(key.to_string());
        place
    }

    pub fn at(&self, at: Option<Cell>) -> Self {
        Self { at, ..self.clone() }
    }

    pub fn line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn misread(&self, cause: impl Display) -> Misreading {
        let message = match (self.section, self.at) {
            (Some(section), Some(at)) => format!("section {section}, cell {at}: {cause}"),
            (Some(section), None) => format!("section {section}: {cause}"),
            (None, _) => cause.to_string(),
        };
        Misreading { keys: self.keys.clone(), line: self.line, message }
    }
}

impl<Proof> StageFile<Proof> {
    /// Like [`read`](Self::read), but refuses a stage that has a [flaw](Stage::flaws).
    pub fn read_playable(&self) -> Result<Stage, Misreading> {
        let stage = self.read()?;
        let Some(flaw) = stage.flaws().into_iter().next() else { return Ok(stage) };
        let hint = hint(&stage, &flaw).map(|hint| format!("; {hint}")).unwrap_or_default();
        Err(self.place_of(&flaw).misread(format!("{}{hint}", flaw.fault)))
    }

    fn place_of(&self, flaw: &Flaw) -> Place {
        let Some(index) = flaw.section else {
            let names = [("portuguese", &self.portuguese), ("author", &self.author)];
            let bad_name = names.into_iter().find(|(_, name)| !Stage::is_fit_name(name));
            return Place::default().key(match flaw.fault {
                Fault::BadName => bad_name.map_or("name", |(key, _)| key),
                Fault::BadHeroes => "heroes",
                _ => "sections",
            });
        };
        let (file, place) = (&self.sections[index], Place::section(index).at(flaw.at));
        let Some(at) = flaw.at else { return place.key("arrival") };
        let row = usize::try_from(at.y).ok().and_then(|y| alphabet::rows(&file.grid).nth(y));
        let letter = row.and_then(|(_, row)| row.chars().nth(at.x.try_into().ok()?));
        let in_legend = |legend: &Legend, place: Place| {
            let (key, entry) = legend.get_key_value(&letter?.to_string())?;
            is_at_fault(entry, &flaw.fault).then(|| place.key("legend").key(key))
        };
        let of_stage = Place { keys: Vec::new(), ..place.clone() };
        in_legend(&file.legend, place.clone())
            .or_else(|| file.listed(at, &flaw.fault).map(|(key, it)| place.key(key).key(it)))
            .or_else(|| in_legend(&self.legend, of_stage))
            .unwrap_or_else(|| place.key("grid").line(row.map_or(0, |(line, _)| line)))
    }
}

impl SectionFile {
    /// The list, and the index in it, of what has a fault.
    fn listed(&self, at: Cell, fault: &Fault) -> Option<(&'static str, usize)> {
        match fault {
            Fault::BadRamp | Fault::Outside("ramp") => {
                Some(("ramps", self.ramps.iter().position(|it| it.at.0 == at)?))
            }
            Fault::TwinEntrance(_) | Fault::Outside("entrance") => {
                Some(("entrances", self.entrances.iter().position(|it| it.at.0 == at)?))
            }
            _ => {
                let is_it =
                    |it: &Entry| it.at.is_some_and(|it| it.0 == at) && is_at_fault(it, fault);
                Some(("elements", self.elements.iter().position(is_it)?))
            }
        }
    }
}

/// Whether an entry in the cell of a fault is of the kind that has it.
fn is_at_fault(entry: &Entry, fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::Outside(kind)
            | Fault::LeadsNowhere { kind, .. }
            | Fault::UnknownArgument { kind, .. }
            | Fault::BadArgument { kind, .. }
        if entry.kind.trim().eq_ignore_ascii_case(kind)
    )
}

/// What may have been meant.
fn hint(stage: &Stage, flaw: &Flaw) -> Option<String> {
    match flaw.fault {
        Fault::NoStart => Some("put a `0` in a grid".to_owned()),
        Fault::LeadsNowhere { entrance, .. } => {
            let numbers = BTreeSet::from_iter(stage.entrances().map(|(_, it)| it.number));
            let meant = numbers.into_iter().min_by_key(|it| entrance.abs_diff((*it).into()))?;
            Some(format!("the nearest number that it has is {meant}"))
        }
        Fault::BadArgument { kind, name, form: Form::Choice(words) } => {
            let mut elements = stage.sections.get(flaw.section?)?.elements.iter();
            let element = elements.find(|it| Some(it.at) == flaw.at && it.kind.name == kind)?;
            Some(format!("did you mean `{}`?", nearest(element.args.text(name), words)?))
        }
        _ => None,
    }
}
