//! What covers a battle: the menu, questions and the result.

use arena_screen::widgets::{Button, dialog};
use arena_screen::{Cx, OptionsScene};
use arena_tactics_rules::{Action, Side};
use egui::Ui;

use super::{Battle, Exit, Keeping, pack};
use crate::hud::{self, result, result::Fortune};
use crate::{Help, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Pack,
    ConfirmEnd,
    ConfirmResign,
    /// Leaving a battle that could not be saved: by its exit or, if `quits`, altogether.
    ConfirmLeave {
        quits: bool,
    },
    Result,
}

const WIDE: f32 = 300.0;

impl Battle {
    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(open) = self.dialog else { return };
        let back = match open {
            Dialog::Menu => dialog(ui, cx, &say!(cx, "menu"), |ui, cx| self.menu(ui, cx)).back,
            Dialog::Pack => self.pack(ui, cx),
            Dialog::ConfirmEnd => {
                let name = self.selected_unit().map_or("", |unit| &unit.name);
                let warning = say!(cx, "end-turn-warning", name = name);
                self.confirm(ui, cx, "end-turn", warning, Action::End)
            }
            Dialog::ConfirmResign => self.resigner().is_none_or(|side| {
                self.confirm(ui, cx, "resign", say!(cx, "resign-warning"), Action::Resign(side))
            }),
            Dialog::ConfirmLeave { quits } => {
                let answer = hud::ask(ui, cx, "leave", say!(cx, "leave-unsaved-warning"));
                match answer {
                    Some(true) if quits => cx.quit(),
                    Some(true) => self.table.exit().take(cx),
                    _ => {}
                }
                answer.is_some()
            }
            Dialog::Result => self.result(ui, cx),
        };
        if back {
            self.dialog = None;
        }
    }

    fn menu(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let cannot_resign = self.resigner().is_none().then(|| say!(cx, "resign-own-turn"));
        ui.vertical_centered(|ui| {
            let button = |cx: &Cx, label| Button::new(say!(cx, label)).width(WIDE);
            if button(cx, "resume").primary().show(ui, cx).clicked() {
                self.dialog = None;
            }
            if button(cx, "how-to-play").show(ui, cx).clicked() {
                cx.push(Help::default());
            }
            if button(cx, "options").show(ui, cx).clicked() {
                cx.push(OptionsScene::default());
            }
            if button(cx, "resign").disabled_because(cannot_resign).show(ui, cx).clicked() {
                self.dialog = Some(Dialog::ConfirmResign);
            }
            if button(cx, self.table.exit().label()).show(ui, cx).clicked() {
                self.leave(cx);
            }
            match self.table.keeping() {
                Keeping::Failed(cause) => {
                    ui.colored_label(
                        ui.visuals().error_fg_color,
                        say!(cx, "save-failed", cause = cause),
                    );
                }
                Keeping::Kept => _ = ui.label(hud::small(say!(cx, "saved-as-you-go"))),
                Keeping::Unpaid(_) | Keeping::Nothing => {}
            }
        });
    }

    /// The side that Resign is for: the only one played here, or else the one whose turn it is.
    fn resigner(&self) -> Option<Side> {
        let side = if let [only] = self.table.sides()[..] { Some(only) } else { self.commander() };
        side.filter(|side| self.view().check(&Action::Resign(*side)).is_ok())
    }

    fn leave(&mut self, cx: &mut Cx) {
        match self.table.keeping() {
            Keeping::Failed(_) => self.dialog = Some(Dialog::ConfirmLeave { quits: false }),
            Keeping::Kept | Keeping::Unpaid(_) | Keeping::Nothing => self.table.exit().take(cx),
        }
    }

    fn pack(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let Some(unit) = self.selected_unit() else { return true };
        let shown = pack::show(ui, cx, self.theatre().view(), unit);
        shown.inner.into_iter().for_each(|action| self.act(action, cx));
        shown.back
    }

    fn confirm(
        &mut self,
        ui: &Ui,
        cx: &mut Cx,
        title: &str,
        warning: String,
        action: Action,
    ) -> bool {
        let answer = hud::ask_from(action == Action::End, ui, cx, title, warning);
        if answer == Some(true) {
            self.act(action, cx);
        }
        answer.is_some()
    }

    pub(super) fn fortune(&self) -> Option<Fortune> {
        let sides = self.table.sides().into_iter();
        let readers: Vec<_> = sides.map(|side| self.view().level().alliance(side)).collect();
        Some(Fortune::of(self.view().outcome()?, &readers))
    }

    fn result(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let Some(fortune) = self.fortune() else { return true };
        self.rewards.update(self.table.receipts(), cx.home());
        let side = self.table.sides().first().copied().unwrap_or(Side::ALL[0]);
        let shown = dialog(ui, cx, &say!(cx, fortune.name()), |ui, cx| {
            result::show(ui, cx, self.view(), fortune, |ui| {
                if let Keeping::Unpaid(cause) = self.table.keeping() {
                    ui.colored_label(
                        ui.visuals().error_fg_color,
                        say!(cx, "pay-failed", cause = cause),
                    );
                }
                self.rewards.show(ui, cx, side);
            });
            self.table.show_remarks(ui, cx);
            let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            let button = |cx: &Cx, label| Button::new(say!(cx, label)).width(half);
            ui.horizontal(|ui| {
                self.table.offer_another(ui, cx, half);
                let exit = match self.table.exit() {
                    Exit::MainMenu => button(cx, "main-menu"),
                    Exit::Builder => button(cx, "back-to-builder").primary(),
                    Exit::Campaign => button(cx, "continue").primary().width(ui.available_width()),
                };
                if exit.show(ui, cx).clicked() {
                    self.leave(cx);
                }
            });
            let row = ui.horizontal(|ui| {
                if button(cx, "watch-replay").small().show(ui, cx).clicked() {
                    self.table.replay().into_iter().for_each(|record| cx.push(Replay::new(record)));
                }
                button(cx, "view-field").small().show(ui, cx).clicked()
            });
            row.inner
        });
        shown.back || shown.inner
    }
}
