//! A match in play that keeps its own record.

use std::cell::RefCell;
use std::path::Path;

use arena_documents::{Error, Source};
use arena_sim::Game;
use arena_tactics_rules::{
    Action, Match, RULES_VERSION, Refusal, Report, Setup, SetupError, Side, Viewer,
};

use super::writing::{Pieces, Transcript};
use super::{Recording, Step, reading};
use crate::Player;

/// Stands for the rules of a match that began under one version and went on under another.
const MIXED_RULES: u32 = 0;

/// A match and its recording, kept in step. Its file is a saved match.
#[derive(Clone, Debug)]
pub struct RecordedMatch {
    game: Match,
    recording: Recording,
    transcript: RefCell<Transcript>,
}

impl RecordedMatch {
    /// Starts a match, with one player for each seat.
    pub fn start(setup: Setup, players: Vec<Player>) -> Result<Self, SetupError> {
        if players.len() != setup.seats.len() {
            return Err(SetupError::Sides);
        }
        let (game, opening) = Match::new(setup.clone())?;
        let (rules, level, hash) = (RULES_VERSION, game.level().clone(), game.hash());
        let recording = Recording { rules, setup, level, players, opening, steps: vec![], hash };
        Ok(Self { game, recording, transcript: RefCell::default() })
    }

    /// Reads a saved match.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a saved match. It goes on from its snapshot, under today's rules.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        let (recording, snapshot) = reading::saved_match(source)?;
        let (setup, layout) = (recording.setup.clone(), recording.level.layout().clone());
        let game = Match::resume(setup, layout, snapshot).map_err(|why| source.error(why))?;
        if !agree(&game, &recording) {
            return Err(source.error("the snapshot is not the state that the steps lead to"));
        }
        Ok(Self { game, recording, transcript: RefCell::default() })
    }

    /// Does what `side` asks, and records it. A refused action changes nothing.
    pub fn act(&mut self, side: Side, action: &Action) -> Result<&[Report], Refusal> {
        let reports = self.game.act(side, action)?;
        let recording = &mut self.recording;
        if recording.rules != RULES_VERSION {
            recording.rules = MIXED_RULES;
        }
        recording.hash = self.game.hash();
        Ok(&recording.steps.push_mut(Step { action: *action, reports }).reports)
    }

    /// The match as it stands.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The match so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The text of its file. Only the snapshot and what is new since the last call are written
    /// afresh, so this can follow every action.
    pub fn text(&self) -> Result<String, Error> {
        self.transcript.borrow_mut().file(&self.recording, Some(&self.game.snapshot()))
    }

    /// Its file, for someone who has stored the middle of its first `chapters`.
    pub fn pieces(&self, chapters: usize) -> Result<Pieces, Error> {
        Pieces::of(&self.recording, Some(&self.game.snapshot()), chapters)
    }
}

/// Whether a resumed match stands where its recording ends.
fn agree(game: &Match, recording: &Recording) -> bool {
    let (truth, level) = (recording.final_view(Viewer::Omniscient), game.level());
    let view_of = |side| recording.final_view(Viewer::Alliance(level.alliance(side)));
    // Other rules may hash the same state differently.
    (recording.rules != RULES_VERSION || game.hash() == recording.hash)
        && (game.turn(), game.outcome()) == (truth.turn(), truth.outcome())
        && level.sides().all(|side| *game.view(side) == view_of(side))
}
