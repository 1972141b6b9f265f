//! Stages that are played outside any slot.

use std::path::Path;
use std::rc::Rc;

use arena_documents::{Error, Source};
use arena_kit::{Cx, Trail};
use arena_platformer_files::{Bundle, Parcel, find_stage};

use super::{Attempt, Leg};

/// One stage or a world of them, played in casual mode. It touches no slot, but a fastest run is
/// kept among the [`Ghosts`](crate::saves::Ghosts).
#[derive(Clone, Debug)]
pub struct Outing {
    stages: Rc<[Parcel]>,
    index: usize,
    rival: Rival,
}

/// Whose ghost is raced.
#[derive(Clone, Debug)]
enum Rival {
    Own,
    Maker,
    Friend(Rc<Trail>),
}

impl From<Parcel> for Outing {
    fn from(stage: Parcel) -> Self {
        Self { stages: [stage].into(), index: 0, rival: Rival::Own }
    }
}

impl Outing {
    /// Some stages in turn, unless there are none.
    pub fn through(stages: Vec<Parcel>) -> Option<Self> {
        (!stages.is_empty()).then(|| Self { stages: stages.into(), index: 0, rival: Rival::Own })
    }

    /// The stage or world in a file, or else the built-in stage of that name.
    pub fn find(name_or_path: &Path) -> Result<Self, Error> {
        match Source::read(name_or_path) {
            Ok(source) => Self::parse(&source),
            Err(_) => find_stage(name_or_path).map(Self::from),
        }
    }

    /// The stage or world in the text of a file.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        if source.kind()? != Bundle::KIND {
            return Parcel::parse(source).map(Self::from);
        }
        Self::through(Bundle::parse(source)?.stages).ok_or_else(|| source.error("it has no stages"))
    }

    /// Against the ghost of each stage's maker, where it has one, in place of the player's own.
    #[must_use]
    pub fn against_maker(self) -> Self {
        Self { rival: Rival::Maker, ..self }
    }

    /// Against the ghost of someone's run, in place of the player's own.
    #[must_use]
    pub fn against(self, trail: Trail) -> Self {
        Self { rival: Rival::Friend(trail.into()), ..self }
    }

    /// Plays it, above the present scene.
    pub fn start(self, cx: &mut Cx) {
        cx.push(Attempt::at(Leg::Outing(self), cx));
    }

    pub(crate) fn next(&self) -> Option<Self> {
        let index = self.index + 1;
        (index < self.stages.len()).then(|| Self { index, ..self.clone() })
    }

    pub(super) fn stage(&self) -> &Parcel {
        &self.stages[self.index]
    }

    /// The ghost to race, unless it is the player's own.
    pub(crate) fn rival(&self) -> Option<&Trail> {
        match &self.rival {
            Rival::Own => None,
            Rival::Maker => self.stage().ghost(),
            Rival::Friend(trail) => Some(trail),
        }
    }
}
