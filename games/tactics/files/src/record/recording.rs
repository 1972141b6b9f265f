//! A match as it went.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use arena_documents::{Error, Source};
use arena_sim::{Divergence, StateHash};
use arena_tactics_rules::{
    Action, Event, Level, Match, Outcome, RULES_VERSION, Refusal, Report, Setup, SetupError, Side,
    View, Viewer,
};
use serde::{Deserialize, Serialize};

use super::reading;
use super::writing::Transcript;
use crate::Player;

/// How a match was set up and all that happened in it. It can be watched under any rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(super) rules: u32,
    pub(super) setup: Setup,
    pub(super) level: Arc<Level>,
    pub(super) players: Vec<Player>,
    pub(super) opening: Vec<Report>,
    pub(super) steps: Vec<Step>,
    pub(super) hash: StateHash,
}

/// One action, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// What was done.
    pub action: Action,
    /// What happened.
    pub reports: Vec<Report>,
}

/// Why running a recording again does not confirm it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum RerunError {
    #[error("it cannot be run again: it was played, at least in part, under other rules")]
    OtherRules(u32),
    #[error("the match cannot start: {0}")]
    Setup(#[from] SetupError),
    #[error("the match does not open as recorded")]
    Opening,
    #[error(transparent)]
    Diverged(#[from] Divergence<Refusal>),
}

impl Step {
    /// The bytes that it takes in a file.
    pub fn size(&self) -> usize {
        super::writing::inline(self).map_or(0, |text| text.len())
    }
}

impl Recording {
    /// Reads a replay file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a replay file.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        reading::replay(source)
    }

    /// The text of its replay file.
    pub fn text(&self) -> Result<String, Error> {
        Transcript::default().file(self, None)
    }

    /// Plays the actions again, and checks that all goes and ends as recorded.
    pub fn rerun(&self) -> Result<(), RerunError> {
        if self.rules != RULES_VERSION {
            return Err(RerunError::OtherRules(self.rules));
        }
        let (mut game, opening) = Match::new(self.setup.clone())?;
        if opening != self.opening || *game.level() != self.level {
            return Err(RerunError::Opening);
        }
        let steps = self.steps.iter().map(|step| (&step.action, &step.reports));
        Ok(arena_sim::rerun(&mut game, steps, self.hash)?)
    }

    /// The version of the rules that it was played under; 0 if they changed in mid-match.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// What was agreed before the match.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// What never changed in it.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Who played each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Who played each side, the monsters' included.
    pub fn sides(&self) -> impl Iterator<Item = (Side, Player)> {
        self.level.sides().zip(self.players.iter().copied().chain([Player::MONSTERS]))
    }

    /// What happened before the first action.
    pub fn opening(&self) -> &[Report] {
        &self.opening
    }

    /// Every action so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of chapters: the opening, and then one for each action.
    pub fn chapters(&self) -> usize {
        1 + self.steps.len()
    }

    /// A viewer's events in some chapters.
    pub fn events(&self, viewer: Viewer, chapters: Range<usize>) -> impl Iterator<Item = &Event> {
        let reports = chapters.flat_map(|chapter| match chapter.checked_sub(1) {
            None => self.opening.as_slice(),
            Some(step) => self.steps.get(step).map_or(&[][..], |step| &step.reports),
        });
        reports.filter_map(move |report| report.for_viewer(viewer))
    }

    /// The result, if the match was played to its end.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.steps.last()?.reports.iter().find_map(|Report(_, event)| match event {
            Event::Ended(outcome) => Some(outcome),
            _ => None,
        })
    }

    /// The fingerprint of the state after the last action.
    pub fn hash(&self) -> StateHash {
        self.hash
    }

    /// What a viewer knows after the last action.
    pub fn final_view(&self, viewer: Viewer) -> View {
        let mut view = View::new(self.level.clone(), viewer);
        self.events(viewer, 0..self.chapters()).for_each(|event| view.apply(event));
        view
    }
}
