//! A match that is run on this machine: its bots, and its saving.

use std::error::Error;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_screen::{Cx, widgets::Button};
use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty, NODES_PER_FRAME};
use arena_tactics_client::randomness;
use arena_tactics_files::{Player, RecordedMatch, Recording, built_in_maps};
use arena_tactics_rules::{Action, Event, Level, Map, Refusal, Setup, Side, Viewer, ready_teams};
use egui::Ui;

use super::{Battle, Keeping, Table};
use crate::store::{Job, Scribe};
use arena_tactics_files::Shelf;

/// The teams of a quick battle: the player's, then the bot's.
const FIRST_TEAMS: [&str; 2] = ["company", "wolves"];

struct LocalTable {
    game: RecordedMatch,
    bots: Vec<Option<Bot>>,
    home: PathBuf,
    /// The match's file, once a person has done something worth saving.
    save: Option<PathBuf>,
    scribe: Scribe,
}

impl Battle {
    /// A skirmish against an easy bot that is a hero short, on `map` or on the one for newcomers.
    pub fn quick(map: Option<Arc<Map>>, home: &Path) -> Result<Self, Box<dyn Error>> {
        let map = map.unwrap_or_else(|| built_in_maps()[0].1.clone());
        let teams = FIRST_TEAMS.iter().filter_map(|team| ready_teams().get(*team).cloned());
        let mut setup = Setup::free_for_all(map, teams, Seed::from(0));
        // A newcomer makes mistakes, and should be able to afford a few.
        setup.seats[1].team.members.pop();
        Self::start(setup, vec![Player::Human, Player::Bot(Difficulty::Easy)], home)
    }

    /// A new match on this machine, with a fresh seed in place of the set-up's.
    pub fn start(setup: Setup, players: Vec<Player>, home: &Path) -> Result<Self, Box<dyn Error>> {
        let game = RecordedMatch::start(Setup { seed: randomness()?, ..setup }, players)?;
        Ok(Self::new(game, None, home))
    }

    /// Goes on with a saved match.
    pub fn resume(save: &Path, home: &Path) -> Result<Self, arena_documents::Error> {
        Ok(Self::new(RecordedMatch::load(save)?, Some(save.to_owned()), home))
    }

    /// Plays `game`, and keeps it in `save` or in a new file under `home`.
    pub fn new(game: RecordedMatch, save: Option<PathBuf>, home: &Path) -> Self {
        let record = game.recording();
        // Nothing about the match's dice can be worked out from a seed that is derived from theirs.
        let seed = |side| record.setup().seed.derive(&("bot", side));
        let bot = |(side, player): (Side, &Player)| match player {
            Player::Human => None,
            Player::Bot(difficulty) => Some(Bot::new(*difficulty, side, seed(side))),
        };
        let bots = Side::ALL.into_iter().zip(record.players()).map(bot).collect();
        let (progress, home) = (record.chapters(), home.to_owned());
        Self::at(LocalTable { game, bots, home, save, scribe: Scribe::new() }, progress)
    }
}

impl LocalTable {
    /// The side whose turn it is, unless the match is over.
    fn playing(&self) -> Option<Side> {
        let game = self.game.game();
        game.outcome().is_none().then(|| game.turn().side)
    }

    /// Saves the match or, once it is over, swaps its save for a replay.
    fn keep(&mut self) {
        let (path, text, replaces) = match (self.playing(), self.save.clone()) {
            (None, save) => (
                crate::store::fresh_path(Shelf::Replays, &self.home),
                self.game.recording().text(),
                save,
            ),
            (Some(_), Some(save)) => (save, self.game.text(), None),
            (Some(_), None) => return,
        };
        self.scribe.write(text.map(|text| Job { path, text, replaces }));
    }
}

impl Table for LocalTable {
    fn level(&self) -> Arc<Level> {
        self.game.game().level().clone()
    }

    /// Each alliance that people play or, if bots play them all, someone who sees everything.
    fn viewers(&self) -> Vec<Viewer> {
        let (level, sides) = (self.level(), self.sides());
        let played =
            level.alliances().filter(|it| sides.iter().any(|side| level.alliance(*side) == *it));
        played.map(Viewer::Alliance).chain(sides.is_empty().then_some(Viewer::Omniscient)).collect()
    }

    fn sides(&self) -> Vec<Side> {
        let seats = Side::ALL.into_iter().zip(&self.bots);
        seats.filter(|(_, bot)| bot.is_none()).map(|(side, _)| side).collect()
    }

    fn waiting_for(&self) -> Option<Side> {
        self.playing().filter(|side| self.sides().contains(side))
    }

    fn progress(&self) -> usize {
        self.game.recording().chapters()
    }

    fn events(&self, viewer: Viewer, stretch: Range<usize>) -> Vec<Event> {
        self.game.recording().events(viewer, stretch).cloned().collect()
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let side = self.game.game().view(Side::ALL[0]).doer(&action);
        if !self.sides().contains(&side) {
            return Err(Refusal::NotYourTurn);
        }
        self.game.act(side, &action)?;
        self.save.get_or_insert_with(|| crate::store::fresh_path(Shelf::Matches, &self.home));
        self.keep();
        Ok(())
    }

    fn keeping(&self) -> Keeping {
        match (self.scribe.fault(), &self.save) {
            (Some(fault), _) => Keeping::Failed(fault.to_owned()),
            (None, Some(_)) => Keeping::Kept,
            (None, None) => Keeping::Nothing,
        }
    }

    fn replay(&self) -> Option<Recording> {
        self.playing().is_none().then(|| self.game.recording().clone())
    }

    fn offer_another(&mut self, ui: &mut Ui, cx: &mut Cx, width: f32) {
        if Button::new(say!(cx, "play-again")).primary().width(width).show(ui, cx).clicked() {
            let record = self.game.recording();
            match Battle::start(record.setup().clone(), record.players().to_vec(), &self.home) {
                Ok(battle) => cx.replace(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }

    fn tick(&mut self) {
        self.scribe.poll();
    }

    fn is_busy(&self) -> bool {
        self.scribe.is_busy()
    }

    fn think(&mut self) {
        let Some(side) = self.playing() else { return };
        let Some(Some(bot)) = self.bots.get_mut(side.index()) else { return };
        if let Some(action) = bot.step(self.game.game().view(side), NODES_PER_FRAME) {
            // A bot asks only for what is legal; were it ever wrong, the match must still go on.
            if self.game.act(side, &action).is_err() {
                _ = self.game.act(side, &Action::End);
            }
            self.keep();
        }
    }

    fn is_thinking(&self) -> bool {
        self.playing().is_some() && self.waiting_for().is_none()
    }
}
