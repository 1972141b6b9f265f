//! The map's name, objective and mode, and how it is play-tested.

use arena_screen::Cx;
use arena_tactics_rules::{Map, Mode, Script};
use arena_tactics_screens::{hud, say, words};
use egui::Ui;
use strum::IntoEnumIterator;

use super::Bench;
use crate::forms;

/// The last round, when one is first set.
const ROUNDS: u16 = 30;

impl Bench {
    pub(super) fn show_settings(&mut self, ui: &mut Ui, cx: &mut Cx, map: &mut Map) {
        forms::name(ui, cx, &mut map.name);
        let script = &mut map.script;
        forms::prose(ui, cx, say!(cx, "mapper-objective"), &mut script.objective, 2);

        forms::caption(ui, say!(cx, "mapper-mode"));
        let name = |mode: Option<Mode>| match mode {
            Some(mode) => words::variant(cx, "mode", mode),
            None => say!(cx, "mapper-any-mode"),
        };
        let modes = [None].into_iter().chain(Mode::iter().map(Some));
        hud::pick(ui, say!(cx, "mapper-mode"), ui.available_width(), &mut script.mode, modes, name);

        let mut is_limited = script.rounds.is_some();
        let limit = ui.checkbox(&mut is_limited, say!(cx, "mapper-set-rounds"));
        limit.on_hover_text(say!(cx, "mapper-set-rounds.about"));
        script.rounds = is_limited.then(|| script.rounds.unwrap_or(ROUNDS));
        if let Some(rounds) = &mut script.rounds {
            forms::slider(ui, say!(cx, "mapper-rounds"), rounds, Script::ROUNDS);
        }
        self.show_trial(ui, cx, map);
    }

    fn show_trial(&mut self, ui: &mut Ui, cx: &mut Cx, map: &Map) {
        let label = say!(cx, "mapper-trial-team");
        forms::caption(ui, label.clone());
        let teams = self.own_teams.names(cx);
        let name = |index: usize| teams.get(index).cloned().unwrap_or_default();
        hud::pick(ui, label, ui.available_width(), &mut self.trial.team, 0..teams.len(), name);
        if self.trial.cap.is_none() && map.seats().count() > 1 {
            let usual = self.trial.sides_on(map);
            let mut sides = usual;
            forms::count(ui, cx, say!(cx, "mapper-teams"), &mut sides, map.seats());
            self.trial.sides = (sides != usual).then_some(sides).or(self.trial.sides);
        }
    }
}
