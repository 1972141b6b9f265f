//! Telling what came of the last battle.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_tactics_files::{Aftermath, Member};
use arena_tactics_rules::Id;
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::say;
use egui::{Color32, Label, Response, Ui};

use super::{Camp, spoils};
use crate::ending::Ending;
use crate::{chapter_title, scenery};

impl Camp {
    pub(super) fn show_news(&mut self, ui: &Ui, cx: &mut Cx, news: &Aftermath) {
        let message = if news.victory { "news-victory" } else { "news-defeat" };
        let title = say!(cx, message, title = chapter_title(cx, self.chapter()));
        let shown = widgets::wide_dialog(ui, cx, &title, spoils::WIDTH, |ui, cx| {
            self.show_earnings(ui, cx, news);
            let all = self.journey.spoils().len();
            if news.found > 0 {
                self.show_spoils(ui, cx, all.saturating_sub(news.found)..all, 250.0);
            } else if !news.victory {
                ui.vertical_centered(|ui| {
                    ui.label(say!(cx, "news-try-again"));
                    self.relief(cx).map(|relief| ui.label(strong(relief, 15.0, LIME)))
                });
            }
            ui.add_space(4.0);
            ui.horizontal(|ui| self.show_choices(ui, cx)).inner
        });
        if shown.inner || shown.back {
            self.amend(cx, |journey| journey.news = None);
            // Even if the file cannot be written, the dialog must go.
            self.journey.news = None;
            if news.victory {
                self.choose(self.journey.furthest());
            }
            if news.finale {
                cx.push(Ending::new(&self.journey, &self.roster));
            }
        }
    }

    fn show_earnings(&self, ui: &mut Ui, cx: &Cx, news: &Aftermath) {
        let heroes = self.band.iter().flatten();
        let heroes: Vec<_> =
            heroes.filter_map(|it| Some((&it.character, self.member(it)?))).collect();
        ui.columns(heroes.len().max(1), |columns| {
            for (ui, (character, member)) in columns.iter_mut().zip(heroes) {
                let amount = character.id.and_then(|id| news.experience.get(&id)).unwrap_or(&0);
                scenery::inset().show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.vertical_centered(|ui| {
                        hud::portrait(ui, cx, scenery::look(character), 60.0, Color32::WHITE);
                        ui.add(Label::new(strong(&character.name, 16.0, WHITE)).truncate());
                        ui.label(strong(say!(cx, "reward-gain", amount = amount), 15.0, LIME));
                        let meter = hud::experience(cx, member.audit.experience());
                        meter.size(ui.available_width(), 15.0).show(ui);
                        ui.label(if member.can_level_up() {
                            strong(say!(cx, "reward-level-up"), 13.0, GOLD)
                        } else {
                            small(say!(cx, "level-number", level = u8::from(member.level())))
                        });
                        if let Some(gains) = character.id.and_then(|id| self.lessons.get(&id)) {
                            ui.label(small(gains).color(GOLD));
                        }
                    });
                });
            }
        });
    }

    /// Says whether the player has read enough.
    fn show_choices(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let members = self.band.iter().flatten().filter_map(|it| self.member(it));
        let due = members.filter(|it| Member::can_level_up(it));
        let due: Vec<Id> = due.filter_map(|it| it.hero.character.id).collect();
        let help = match (due.is_empty(), self.advice.is_empty()) {
            (false, false) => say!(cx, "news-do-both"),
            (false, true) => say!(cx, "camp-level-up.for-me"),
            (true, false) => say!(cx, "spoils-share"),
            (true, true) => {
                let onward = Button::new(say!(cx, "news-onward")).primary();
                return self.by_default(onward.width(ui.available_width()).show(ui, cx)).clicked();
            }
        };
        let half = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        let help = Button::new(help).icon("icon/hint").primary().width(half);
        if self.by_default(help.show(ui, cx)).clicked() {
            if !due.is_empty() {
                self.level_up(cx, &due);
            }
            self.share_out(cx);
            self.has_led_focus = false;
        }
        Button::new(say!(cx, "news-myself")).width(half).show(ui, cx).clicked()
    }

    /// Starts the keyboard on a button, and not on the faces above it, which give spoils away.
    fn by_default(&mut self, button: Response) -> Response {
        widgets::lead_keyboard(button, &mut self.has_led_focus)
    }
}
