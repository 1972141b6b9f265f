//! What covers a battle: the curtain, the menu, questions and the result.

use arena_screen::palette::{INK, MIST};
use arena_screen::widgets::{Button, dialog};
use arena_screen::{Cx, OptionsScene};
use arena_tactics_rules::{Action, Side};
use egui::{RichText, Ui};

use super::{Battle, pack};
use crate::hud::{self, result, result::Fortune};
use crate::{Help, Replay, keys, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Pack,
    ConfirmEnd,
    ConfirmResign,
    Result,
}

const WIDE: f32 = 300.0;

/// Hides the board between two people's turns. Says whether the next is ready.
pub fn curtain(ui: &mut Ui, cx: &mut Cx, side: Side) -> bool {
    ui.painter().rect_filled(ui.max_rect(), 0, hud::ink_of(side).lerp_to_gamma(INK, 0.88));
    let ready = ui.vertical_centered(|ui| {
        ui.add_space(ui.max_rect().height() * 0.22);
        hud::emblem(ui, cx, side, 150.0);
        ui.label(hud::strong(
            say!(cx, "turn-of", side = words::side(cx, side)),
            40.0,
            hud::ink_of(side),
        ));
        ui.label(RichText::new(say!(cx, "curtain-look-away")).size(18.0).color(MIST));
        ui.add_space(24.0);
        Button::new(say!(cx, "curtain-ready")).primary().large().width(WIDE).show(ui, cx).clicked()
    });
    ready.inner || cx.controls.pressed(keys::CONFIRM)
}

impl Battle {
    pub(super) fn show_dialog(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(open) = self.dialog else { return };
        let back = match open {
            Dialog::Menu => dialog(ui, cx, &say!(cx, "menu"), |ui, cx| self.menu(ui, cx)).back,
            Dialog::Pack => self.pack(ui, cx),
            Dialog::ConfirmEnd => self.confirm(ui, cx, "end-turn", "end-turn-warning", Action::End),
            Dialog::ConfirmResign => {
                self.confirm(ui, cx, "resign", "resign-warning", Action::Resign)
            }
            Dialog::Result => self.result(ui, cx),
        };
        if back {
            self.dialog = None;
        }
    }

    fn menu(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let cannot_resign = self.commander().is_none().then(|| say!(cx, "resign-own-turn"));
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
            if button(cx, "main-menu").show(ui, cx).clicked() {
                cx.pop_to_first();
            }
            match &self.save_fault {
                Some(fault) => ui.colored_label(
                    ui.visuals().error_fg_color,
                    say!(cx, "save-failed", cause = fault),
                ),
                None => ui.label(hud::small(say!(cx, "saved-as-you-go"))),
            }
        });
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
        warning: &str,
        action: Action,
    ) -> bool {
        let answer = hud::ask(ui, cx, title, warning);
        if answer == Some(true) {
            self.act(action, cx);
        }
        answer.is_some()
    }

    pub(super) fn fortune(&self) -> Option<Fortune> {
        let people = self.table.people();
        let reader = people.first().copied().filter(|_| people.len() == 1);
        Some(Fortune::of(self.theatre().view().outcome()?, reader))
    }

    fn result(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let (Some(record), Some(fortune)) = (self.table.finished(), self.fortune()) else {
            return true;
        };
        let Some(outcome) = record.outcome() else { return true };
        let shown = dialog(ui, cx, &say!(cx, fortune.name()), |ui, cx| {
            result::show(ui, cx, record.level(), outcome, fortune);
            let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
            let button = |cx: &Cx, label| Button::new(say!(cx, label)).width(half);
            ui.horizontal(|ui| {
                if button(cx, "play-again").primary().show(ui, cx).clicked() {
                    match Battle::start(
                        record.setup().clone(),
                        record.players().to_vec(),
                        cx.home(),
                    ) {
                        Ok(battle) => cx.replace(battle),
                        Err(fault) => cx.notify(fault.to_string()),
                    }
                }
                if button(cx, "main-menu").show(ui, cx).clicked() {
                    cx.pop_to_first();
                }
            });
            let row = ui.horizontal(|ui| {
                if button(cx, "watch-replay").small().show(ui, cx).clicked() {
                    cx.push(Replay::new(record.clone()));
                }
                button(cx, "view-field").small().show(ui, cx).clicked()
            });
            row.inner
        });
        shown.back || shown.inner
    }
}
