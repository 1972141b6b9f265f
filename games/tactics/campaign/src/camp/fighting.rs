//! Going into a battle, and coming out of one.

use arena_documents::Error;
use arena_screen::Cx;
use arena_tactics_client::randomness;
use arena_tactics_files::{Journey, Player, RecordedMatch};
use arena_tactics_screens::{Battle, Occasion, hud, say};
use egui::Ui;

use super::Camp;
use crate::{explain, or_notify};

impl Camp {
    /// Begins the chosen battle with fresh dice. The journey's file hears of it first, so that no
    /// save can be left that it does not know of.
    pub(super) fn fight(&mut self, cx: &mut Cx) -> Result<(), Error> {
        let seed = randomness().map_err(Error::invalid)?;
        let setup = Journey::change(&self.path, |it| it.embark(self.battle, &self.roster, seed))?;
        let game = setup.and_then(|it| Ok(RecordedMatch::start(it, vec![Player::Human])?));
        let game = game.map_err(|hindrance| Error::invalid(explain(cx, &hindrance)))?;
        self.reload(cx);
        self.stage(game, cx).into_iter().for_each(|battle| cx.push(battle));
        Ok(())
    }

    pub(super) fn resume(&self, cx: &mut Cx) -> Result<(), Error> {
        if let Some(save) = self.journey.save_path(cx.home()) {
            self.stage(RecordedMatch::load(&save)?, cx).into_iter().for_each(|it| cx.push(it));
        }
        Ok(())
    }

    /// Sees to a battle that ended just before a crash. Staging it pays for it and settles it.
    pub(super) fn settle_what_was_left(&mut self, cx: &mut Cx) {
        let saved = self.journey.save_path(cx.home()).and_then(|it| RecordedMatch::load(&it).ok());
        if let Some(game) = saved.filter(|saved| saved.game().outcome().is_some()) {
            drop(self.stage(game, cx));
            self.reload(cx);
        }
    }

    fn stage(&self, game: RecordedMatch, cx: &Cx) -> Option<Battle> {
        let (save, path) = (self.journey.save_path(cx.home())?, self.path.clone());
        let settle = Box::new(move |record: &_| Journey::change(&path, |it| it.settle(record)));
        Some(Battle::staged(game, Occasion::Chapter { save, settle }, cx.home()))
    }

    pub(super) fn confirm_retreat(&mut self, ui: &Ui, cx: &mut Cx) {
        let warning = say!(cx, "camp-retreat.warning");
        let Some(agreed) = hud::ask(ui, cx, "camp-retreat", warning) else { return };
        self.overlay = None;
        if agreed {
            or_notify(cx, Journey::abandon(&self.path, cx.home()));
            self.reload(cx);
        }
    }
}
