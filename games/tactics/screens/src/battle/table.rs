//! A match that is run on this machine: its bots, and its saving.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_sim::Seed;
use arena_tactics_bots::{Bot, NODES_PER_FRAME};
use arena_tactics_files::{Player, RecordedMatch, Recording};
use arena_tactics_rules::{Action, Alliance, Event, Level, Refusal, Side, Viewer};

use crate::store::{Job, Scribe, Shelf};

/// Holds the match, and lets out of it only each viewer's events.
pub struct Table {
    game: RecordedMatch,
    bots: Vec<Option<Bot>>,
    home: PathBuf,
    /// The match's file, once a person has done something worth saving.
    save: Option<PathBuf>,
    scribe: Scribe,
    unwritable: Option<String>,
}

impl Table {
    pub fn new(game: RecordedMatch, save: Option<PathBuf>, home: &Path) -> Self {
        let seats = Side::ALL.into_iter().zip(game.recording().players());
        let bot = |(side, player): (Side, &Player)| match player {
            Player::Human => None,
            Player::Bot(difficulty) => Some(Bot::new(*difficulty, side, bot_seed(&game, side))),
        };
        let bots = seats.map(bot).collect();
        Self { game, bots, home: home.to_owned(), save, scribe: Scribe::new(), unwritable: None }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.game.game().level()
    }

    /// The alliances that people play, in order.
    pub fn people(&self) -> Vec<Alliance> {
        let plays = |it| {
            self.level()
                .sides()
                .any(|side| self.level().alliance(side) == it && self.is_person(side))
        };
        self.level().alliances().filter(|alliance| plays(*alliance)).collect()
    }

    /// The side whose person the match is waiting for.
    pub fn waiting_for(&self) -> Option<Side> {
        Some(self.game.game().turn().side).filter(|side| !self.is_over() && self.is_person(*side))
    }

    /// The person whose turn came last in the order of play.
    pub fn last_person(&self) -> Option<Side> {
        let now = self.game.game().turn().side;
        let people = self.level().sides().filter(|side| self.is_person(*side));
        people.max_by_key(|side| (*side <= now, *side))
    }

    pub fn is_over(&self) -> bool {
        self.game.game().outcome().is_some()
    }

    /// The whole record, once nothing in it is secret.
    pub fn finished(&self) -> Option<&Recording> {
        self.is_over().then(|| self.game.recording())
    }

    /// The number of chapters so far: the opening, and one for each action.
    pub fn chapters(&self) -> usize {
        1 + self.game.recording().steps().len()
    }

    /// A viewer's events, from a chapter on.
    pub fn events(&self, viewer: Viewer, from: usize) -> impl Iterator<Item = &Event> {
        crate::replay::events(self.game.recording(), viewer, from..self.chapters())
    }

    /// Plays a person's action.
    pub fn act(&mut self, action: &Action) -> Result<(), Refusal> {
        self.game.act(self.waiting_for().ok_or(Refusal::NotYourTurn)?, action)?;
        self.save.get_or_insert_with(|| Shelf::Matches.fresh_path(&self.home));
        self.keep();
        Ok(())
    }

    /// Gives the bot whose turn it is one frame's worth of thought.
    pub fn think(&mut self) {
        let (side, over) = (self.game.game().turn().side, self.is_over());
        let Some(Some(bot)) = self.bots.get_mut(side.index()).filter(|_| !over) else { return };
        if let Some(action) = bot.step(self.game.game().view(side), NODES_PER_FRAME) {
            // A bot asks only for what is legal; were it ever wrong, the match must still go on.
            if self.game.act(side, &action).is_err() {
                _ = self.game.act(side, &Action::End);
            }
            self.keep();
        }
    }

    /// Why the match could not be saved, each time that it could not.
    pub fn fault(&mut self) -> Option<String> {
        self.unwritable.take().or_else(|| self.scribe.fault())
    }

    fn is_person(&self, side: Side) -> bool {
        matches!(self.bots.get(side.index()), Some(None))
    }

    /// Saves the match or, once it is over, swaps its save for a replay.
    fn keep(&mut self) {
        let (path, text, replaces) = match (self.finished(), &self.save) {
            (Some(record), save) => {
                (Shelf::Replays.fresh_path(&self.home), record.text(), save.clone())
            }
            (None, Some(save)) => (save.clone(), self.game.text(), None),
            (None, None) => return,
        };
        match text {
            Ok(text) => self.scribe.write(Job { path, text, replaces }),
            Err(fault) => self.unwritable = Some(fault.to_string()),
        }
    }
}

/// Nothing about the match's dice can be worked out from it.
fn bot_seed(game: &RecordedMatch, side: Side) -> Seed {
    game.recording().setup().seed.derive(&("bot", side))
}
