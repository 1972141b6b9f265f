//! A match that is run on this machine, and its bots.

use std::error::Error;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_screen::{Cx, widgets::Button};
use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty, NODES_PER_FRAME};
use arena_tactics_client::randomness;
use arena_tactics_files::{Player, Receipt, RecordedMatch, Recording, built_in_maps};
use arena_tactics_rules::{Action, Event, Level, Map, Refusal, Setup, Side, Viewer, ready_teams};
use egui::Ui;

use super::keeper::{Keeper, Occasion};
use super::{Battle, Exit, Keeping, Table};

/// The teams of a quick battle: the player's, then the bot's.
const FIRST_TEAMS: [&str; 2] = ["company", "wolves"];

struct LocalTable {
    game: RecordedMatch,
    bots: Vec<Option<Bot>>,
    keeper: Keeper,
}

impl Battle {
    /// A match against an easy bot that is a hero short, on `map` or on the one for newcomers. A map
    /// with monsters is played against them alone.
    pub fn quick(map: Option<Arc<Map>>, home: &Path) -> Result<Self, Box<dyn Error>> {
        let map = map.unwrap_or_else(|| built_in_maps()[0].1.clone());
        let (seats, mode) = (*map.seats().start(), map.script.mode.unwrap_or_default());
        let teams = FIRST_TEAMS.iter().filter_map(|team| ready_teams().get(*team).cloned());
        let mut setup =
            Setup { mode, ..Setup::free_for_all(map, teams.take(seats), Seed::from(0)) };
        // A newcomer makes mistakes, and should be able to afford a few.
        setup.seats.iter_mut().skip(1).for_each(|seat| _ = seat.team.members.pop());
        let players = [Player::Human, Player::Bot(Difficulty::Easy)];
        Self::start(setup, players.into_iter().take(seats).collect(), home)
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
        Self::kept_by(game, Keeper::new(Occasion::Skirmish, save, home))
    }

    /// Plays a new or a loaded `game` for an occasion. Push it over the scene to come back to.
    pub fn staged(game: RecordedMatch, occasion: Occasion, home: &Path) -> Self {
        Self::kept_by(game, Keeper::new(occasion, None, home))
    }

    fn kept_by(game: RecordedMatch, mut keeper: Keeper) -> Self {
        let record = game.recording();
        // Nothing about the match's dice can be worked out from a seed that is derived from theirs.
        let seed = |side| record.setup().seed.derive(&("bot", side));
        let bot = |(side, player)| match player {
            Player::Human => None,
            Player::Bot(difficulty) => Some(Bot::new(difficulty, side, seed(side))),
        };
        let (bots, progress) = (record.sides().map(bot).collect(), record.chapters());
        if game.game().outcome().is_some() {
            keeper.keep(&game);
        }
        Self::at(LocalTable { game, bots, keeper }, progress)
    }
}

impl LocalTable {
    /// The side whose turn it is, unless the match is over.
    fn playing(&self) -> Option<Side> {
        let game = self.game.game();
        game.outcome().is_none().then(|| game.turn().side)
    }

    /// The same match with other dice.
    fn again(&self, occasion: Occasion) -> Result<Battle, Box<dyn Error>> {
        let record = self.game.recording();
        let setup = Setup { seed: randomness()?, ..record.setup().clone() };
        let game = RecordedMatch::start(setup, record.players().to_vec())?;
        Ok(Battle::staged(game, occasion, &self.keeper.home))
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
        self.keeper.begin_saving();
        self.keeper.keep(&self.game);
        Ok(())
    }

    fn keeping(&self) -> Keeping {
        self.keeper.keeping()
    }

    fn receipts(&self) -> Vec<Receipt> {
        self.keeper.receipts.clone()
    }

    fn exit(&self) -> Exit {
        match self.keeper.occasion {
            Occasion::Skirmish => Exit::MainMenu,
            Occasion::Playtest => Exit::Builder,
            Occasion::Chapter { .. } => Exit::Campaign,
        }
    }

    fn replay(&self) -> Option<Recording> {
        self.playing().is_none().then(|| self.game.recording().clone())
    }

    fn offer_another(&mut self, ui: &mut Ui, cx: &mut Cx, width: f32) {
        let (occasion, button) = match (&self.keeper.occasion, Button::new(say!(cx, "play-again")))
        {
            (Occasion::Skirmish, button) => (Occasion::Skirmish, button.primary()),
            (Occasion::Playtest, button) => (Occasion::Playtest, button),
            (Occasion::Chapter { .. }, _) => return,
        };
        if button.width(width).show(ui, cx).clicked() {
            match self.again(occasion) {
                Ok(battle) => cx.replace(battle),
                Err(fault) => cx.notify(fault.to_string()),
            }
        }
    }

    fn tick(&mut self) {
        self.keeper.scribe.poll();
    }

    fn is_busy(&self) -> bool {
        self.keeper.scribe.is_busy()
    }

    fn think(&mut self) {
        let Some(side) = self.playing() else { return };
        let Some(Some(bot)) = self.bots.get_mut(side.index()) else { return };
        if let Some(action) = bot.step(self.game.game().view(side), NODES_PER_FRAME) {
            // A bot asks only for what is legal; were it ever wrong, the match must still go on.
            if self.game.act(side, &action).is_err() {
                _ = self.game.act(side, &Action::End);
            }
            self.keeper.keep(&self.game);
        }
    }

    fn is_thinking(&self) -> bool {
        self.playing().is_some() && self.waiting_for().is_none()
    }
}
