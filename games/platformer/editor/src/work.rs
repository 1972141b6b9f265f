//! A stage as something that a desk can undo, autosave and save.

use std::mem;
use std::sync::Arc;

use arena_documents::{Changes, Editable, Error, Patch, Source, Undoable};
use arena_platformer_files::{Parcel, Proof, draft_text, parse_draft};
use arena_platformer_rules::{Fault, Flaw, Section, Stage};
use arena_tiles::Grid;

/// A stage in the making, and the proof that it can be won.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// It comes first so that the desk, which asks every frame whether there is unsaved work, is
    /// answered without a comparison of tiles.
    edits: u64,
    proof: Option<Arc<Proof>>,
    stage: Stage,
}

impl From<Stage> for Work {
    fn from(stage: Stage) -> Self {
        Self { edits: 0, proof: None, stage }
    }
}

impl From<&Parcel> for Work {
    fn from(parcel: &Parcel) -> Self {
        Self { proof: parcel.proof().cloned().map(Arc::new), ..parcel.stage().clone().into() }
    }
}

impl Work {
    /// The stage.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The stage, to change. That ends its proof.
    pub fn change(&mut self) -> &mut Stage {
        (self.edits, self.proof) = (self.edits + 1, None);
        &mut self.stage
    }

    /// Its name, its name in Portuguese and its author, to change. No proof depends on them.
    pub fn names(&mut self) -> [&mut String; 3] {
        [&mut self.stage.name, &mut self.stage.portuguese, &mut self.stage.author]
    }

    /// How often it has been [changed](Self::change).
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// A run that wins it.
    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_deref()
    }

    /// Keeps a run that wins it.
    pub fn prove(&mut self, proof: Proof) {
        self.proof = Some(Arc::new(proof));
    }
}

impl Editable for Work {
    const KIND: &'static str = Parcel::KIND;
    const FOLDER: &'static str = "stages";

    fn name(&self) -> String {
        self.stage.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        Parcel::new(self.stage.clone())?.with_proof(self.proof().cloned()).to_text()
    }

    /// A stage whose only flaws are in its links opens too, to be mended.
    fn parse(source: &Source) -> Result<Self, Error> {
        match Parcel::parse(source) {
            Ok(parcel) => Ok(Self::from(&parcel)),
            Err(refusal) => {
                parse_draft(source).ok().filter(is_mendable).map(Self::from).ok_or(refusal)
            }
        }
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        if self.proof.is_some() { self.to_text() } else { draft_text(&self.stage) }
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        let work = Self::parse(source).or_else(|_| parse_draft(source).map(Self::from))?;
        if work.stage.sections.is_empty() {
            Err(source.error(Fault::SectionCount))
        } else {
            Ok(work)
        }
    }
}

/// The tools count on all else being sound: sizes, places and arguments.
fn is_mendable(stage: &Stage) -> bool {
    use Fault::{LeadsNowhere, NoStart, TwinEntrance};
    let is_of_links =
        |it: &Flaw| matches!(it.fault, LeadsNowhere { .. } | NoStart | TwinEntrance(_));
    stage.flaws().iter().all(is_of_links)
}

impl Undoable for Work {
    fn patch_to(&self, target: &Self) -> Patch<Self> {
        let Stage { name, portuguese, author, heroes, sections } = &target.stage;
        let (name, portuguese, author) = (name.clone(), portuguese.clone(), author.clone());
        let stage =
            Stage { name, portuguese, author, heroes: heroes.clone(), sections: Vec::new() };
        let bare = Self { edits: target.edits, proof: target.proof.clone(), stage };
        let old = &self.stage.sections;
        let makers = Vec::from_iter((0..).zip(sections).map(|(index, it)| maker(old, index, it)));
        Box::new(move |work| {
            let old = mem::replace(work, bare).stage.sections;
            work.stage.sections = makers.into_iter().map(|make| make(&old)).collect();
        })
    }
}

/// Makes one section from those that there were.
type Maker = Box<dyn FnOnce(&[Section]) -> Section>;

/// It holds only what differs, unless the section is new or has been resized.
fn maker(old: &[Section], index: usize, to: &Section) -> Maker {
    if let Some(twin) = old.iter().position(|it| it == to) {
        return Box::new(move |old| old[twin].clone());
    }
    let Some(from) = old.get(index).filter(|it| it.size() == to.size()) else {
        let whole = to.clone();
        return Box::new(|_| whole);
    };
    let (ground, secret) = (tiles(&from.ground, &to.ground), tiles(&from.secret, &to.secret));
    let (back, front) = (tiles(&from.back, &to.back), tiles(&from.front, &to.front));
    let (ramps, entrances) = (list(&from.ramps, &to.ramps), list(&from.entrances, &to.entrances));
    let elements = list(&from.elements, &to.elements);
    let Section { arrival, exit, theme, backdrop, tune, dark, rain, .. } = *to;
    Box::new(move |old| {
        let from = &old[index];
        Section {
            ground: ground(&from.ground),
            back: back(&from.back),
            front: front(&from.front),
            secret: secret(&from.secret),
            ramps: ramps(&from.ramps),
            entrances: entrances(&from.entrances),
            elements: elements(&from.elements),
            arrival,
            exit,
            theme,
            backdrop,
            tune,
            dark,
            rain,
        }
    })
}

fn tiles<T: Copy + Default + PartialEq>(
    from: &Grid<T>,
    to: &Grid<T>,
) -> impl FnOnce(&Grid<T>) -> Grid<T> + use<T> {
    let changes = Changes::between(from.values(), to.values());
    |from| {
        let mut grid = from.clone();
        changes.into_items().for_each(|(index, tile)| grid.values_mut()[index] = tile);
        grid
    }
}

/// Holds what lies between the lists' common start and their common end, so a removal is small.
fn list<T: Clone + PartialEq>(from: &[T], to: &[T]) -> impl FnOnce(&[T]) -> Vec<T> + use<T> {
    let head = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let ends = from[head..].iter().rev().zip(to[head..].iter().rev());
    let tail = ends.take_while(|(a, b)| a == b).count();
    let middle = to[head..to.len() - tail].to_vec();
    move |from| [&from[..head], &middle, &from[from.len() - tail..]].concat()
}
