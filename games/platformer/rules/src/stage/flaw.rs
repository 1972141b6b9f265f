//! What keeps a stage from being played.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use arena_tiles::{Cell, Ramp};

use super::{Element, Section, Stage};
use crate::Form;

/// The side, in cells, of the squares in which crowding is counted.
const SQUARE: i32 = 16;
/// The most elements, and the most ramps, that start in one square. It bounds the cost of a tick.
const MOST_IN_A_SQUARE: usize = 300;

/// A fault and its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Flaw {
    /// The index of the section, unless it is of the whole stage.
    pub section: Option<usize>,
    /// The cell, if it has one.
    pub at: Option<Cell>,
    /// What is wrong.
    pub fault: Fault,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.section, self.at) {
            (Some(section), Some(at)) => write!(f, "section {section}, cell {at}: ")?,
            (Some(section), None) => write!(f, "section {section}: ")?,
            (None, _) => {}
        }
        self.fault.fmt(f)
    }
}

/// Something that no playable stage has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum Fault {
    #[error("a name has at most {} characters, all on one line", Stage::LONGEST_NAME)]
    BadName,
    #[error("a stage needs at least one hero, and names none twice")]
    BadHeroes,
    #[error("a stage has from 1 to {} sections", Stage::MOST_SECTIONS)]
    SectionCount,
    #[error(
        "a stage has at most {} cells, and {} each of elements, ramps and entrances",
        Stage::MOST_CELLS,
        Stage::MOST_PARTS
    )]
    TooLarge,
    #[error("there is no entrance 0 to start from")]
    NoStart,
    #[error("there is more than one entrance {0}")]
    TwinEntrance(u16),
    #[error("`arrival` is {0}, but this section has no such entrance")]
    NoArrival(u16),
    #[error("its layers are not all of one size")]
    UnevenLayers,
    #[error("this {0} is outside the section")]
    Outside(&'static str),
    #[error("a ramp is from 1 to {} cells each way", Ramp::LONGEST)]
    BadRamp,
    #[error("more than {MOST_IN_A_SQUARE} elements or ramps are in {SQUARE} x {SQUARE} cells")]
    Crowded,
    #[error("this {kind} leads to entrance {entrance}, which the stage does not have")]
    LeadsNowhere { kind: &'static str, entrance: i32 },
    #[error("`{kind}` has no argument `{name}`; {hint}")]
    UnknownArgument { kind: &'static str, name: String, hint: String },
    #[error("the `{name}` of this {kind} must be {form}")]
    BadArgument { kind: &'static str, name: &'static str, form: Form },
}

impl Stage {
    /// All that keeps it from being played.
    pub fn flaws(&self) -> Vec<Flaw> {
        let whole = self.faults().map(|fault| Flaw { section: None, at: None, fault });
        let mut flaws = Vec::from_iter(whole);
        let mut numbers = BTreeSet::new();
        for (section, entrance) in self.entrances() {
            if !numbers.insert(i32::from(entrance.number)) {
                let fault = Fault::TwinEntrance(entrance.number);
                flaws.push(Flaw { section: Some(section), at: Some(entrance.at), fault });
            }
        }
        for (index, section) in self.sections.iter().enumerate() {
            let faults = section_faults(section, &numbers).into_iter();
            flaws.extend(faults.map(|(at, fault)| Flaw { section: Some(index), at, fault }));
        }
        flaws
    }

    fn faults(&self) -> impl Iterator<Item = Fault> {
        let is_bad_name = |name: &&String| !Self::is_fit_name(name);
        let heroes = BTreeSet::from_iter(&self.heroes).len();
        [
            ([&self.name, &self.portuguese, &self.author].iter().any(is_bad_name), Fault::BadName),
            (heroes == 0 || heroes < self.heroes.len(), Fault::BadHeroes),
            (!(1..=Self::MOST_SECTIONS).contains(&self.sections.len()), Fault::SectionCount),
            (Self::exceeds_limits(self.sections.iter()), Fault::TooLarge),
            (self.entrances().all(|(_, entrance)| entrance.number != 0), Fault::NoStart),
        ]
        .into_iter()
        .filter_map(|(is_so, fault)| is_so.then_some(fault))
    }
}

fn section_faults(section: &Section, entrances: &BTreeSet<i32>) -> Vec<(Option<Cell>, Fault)> {
    let size = section.size();
    let mut faults = Vec::new();
    if [section.back.size(), section.front.size(), section.secret.size()] != [size; 3] {
        faults.push((None, Fault::UnevenLayers));
    }
    let is_lacking = |number: &u16| section.entrances.iter().all(|it| it.number != *number);
    faults.extend(section.arrival.filter(is_lacking).map(|it| (None, Fault::NoArrival(it))));

    let ramps = section.ramps.iter().map(|it| (it.at, "ramp"));
    let elements = section.elements.iter().map(|it| (it.at, it.kind.name));
    let places =
        section.entrances.iter().map(|it| (it.at, "entrance")).chain(ramps).chain(elements);
    let outside = places.filter(|(at, _)| !size.contains(*at));
    faults.extend(outside.map(|(at, what)| (Some(at), Fault::Outside(what))));

    let is_bad =
        |it: &&Ramp| [it.width, it.height].iter().any(|side| !(1..=Ramp::LONGEST).contains(side));
    faults.extend(section.ramps.iter().filter(is_bad).map(|it| (Some(it.at), Fault::BadRamp)));
    let crowds = [
        crowd(section.ramps.iter().map(|it| it.at)),
        crowd(section.elements.iter().map(|it| it.at)),
    ];
    faults.extend(crowds.into_iter().flatten().map(|at| (Some(at), Fault::Crowded)));
    for element in &section.elements {
        faults.extend(element_faults(element, entrances).map(|fault| (Some(element.at), fault)));
    }
    faults
}

/// A cell in a square that holds too many.
fn crowd(mut cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    let mut counts = BTreeMap::<_, usize>::new();
    cells.find(|cell| {
        let count = counts.entry((cell.x / SQUARE, cell.y / SQUARE)).or_default();
        *count += 1;
        *count > MOST_IN_A_SQUARE
    })
}

fn element_faults(element: &Element, entrances: &BTreeSet<i32>) -> impl Iterator<Item = Fault> {
    let (kind, params) = (element.kind.name, element.kind.params);
    let arguments = element.args.iter().filter_map(move |(name, value)| {
        let Some(spec) = params.iter().find(|spec| spec.name == name) else {
            let names = Vec::from_iter(params.iter().map(|spec| spec.name));
            let hint = match arena_documents::nearest(name, names.iter().copied()) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None if names.is_empty() => "it has none".to_owned(),
                None => format!("it has `{}`", names.join("`, `")),
            };
            return Some(Fault::UnknownArgument { kind, name: name.to_owned(), hint });
        };
        let fault = Fault::BadArgument { kind, name: spec.name, form: spec.form };
        (!spec.form.accepts(value)).then_some(fault)
    });
    let nowhere = element.links().filter(|number| !entrances.contains(number));
    arguments.chain(nowhere.map(move |entrance| Fault::LeadsNowhere { kind, entrance }))
}
