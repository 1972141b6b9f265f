//! The panel that tells of the chosen battle, and starts it.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, ORANGE, SAND, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_tactics_rules::Content;
use arena_tactics_screens::hud::small;
use arena_tactics_screens::{say, words};
use egui::{Align, Label, Layout, Rect, Response, RichText, ScrollArea, Ui, vec2};

use super::{Camp, Overlay, within};
use crate::{chapter_title, explain, or_notify};

impl Camp {
    pub(super) fn show_chapter(&mut self, ui: &mut Ui, cx: &mut Cx, panel: Rect) {
        let frame = widgets::panel();
        let room = panel - frame.total_margin();
        ui.painter().add(frame.paint(room));

        let mut foot = within(ui, room, Layout::bottom_up(Align::Center));
        self.show_buttons(&mut foot, cx);
        let rest = room.with_max_y(foot.cursor().bottom());
        let ui = &mut within(ui, rest, Layout::top_down(Align::Min));
        ui.spacing_mut().item_spacing.y = 6.0;
        let (number, count) = (self.battle + 1, self.journey.campaign().chapters.len());
        let won = (self.battle < self.journey.won()).then(|| say!(cx, "camp-won"));
        let place = say!(cx, "camp-battle.of", number = number, count = count);
        ui.label(small(words::list([place].into_iter().chain(won))));
        ui.add(Label::new(strong(chapter_title(cx, self.chapter()), 24.0, GOLD)).truncate());
        let height = if self.journey.defeats(self.battle) > 0 { 190.0 } else { 230.0 };
        self.preview.show(ui, cx, 1, vec2(room.width(), height));
        ScrollArea::vertical().id_salt(self.battle).auto_shrink(false).show(ui, |ui| {
            let story = words::prose(cx, &self.chapter().story);
            ui.label(RichText::new(story).size(15.0).color(SAND));
            ui.add_space(2.0);
            self.show_terms(ui, cx);
        });
    }

    fn show_terms(&self, ui: &mut Ui, cx: &Cx) {
        let (script, cap) = (&self.chapter().map.script, self.journey.cap(self.battle));
        let goal = match words::prose(cx, &script.objective) {
            "" => words::variant(cx, "goal", script.mode.unwrap_or_default()),
            objective => objective.to_owned(),
        };
        term(ui, cx, "icon/goal", strong(goal, 15.0, WHITE));

        let hidden = script.all_loot().count();
        if hidden > 0 {
            let found = self.journey.spoils().iter().filter(|it| it.battle == self.battle).count();
            let text = say!(cx, "camp-treasure", found = found.min(hidden), hidden = hidden);
            term(ui, cx, "icon/loot", small(text)).on_hover_text(say!(cx, "camp-treasure.about"));
        }
        let band = self.band.iter().flatten();
        let cost: u32 = band.map(|it| it.character.cost(Content::built_in())).sum();
        term(ui, cx, "icon/roster", small(say!(cx, "camp-cap", cost = cost, cap = cap)))
            .on_hover_text(say!(cx, "camp-cap.about"));
        if let Some(relief) = self.relief(cx) {
            term(ui, cx, "icon/level-up", small(relief).color(LIME));
        }
    }

    /// The help that defeats in the chosen battle have brought, if there have been any.
    pub(super) fn relief(&self, cx: &Cx) -> Option<String> {
        let (journey, battle) = (&self.journey, self.battle);
        let defeats = Some(journey.defeats(battle)).filter(|defeats| *defeats > 0)?;
        let points = journey.cap(battle).saturating_sub(self.chapter().cap);
        let raised = say!(cx, "relief-cap", defeats = defeats, points = points);
        let helpers = match journey.volunteers(battle) {
            [] => journey.next_volunteer(battle).map(|it| say!(cx, "relief-soon", defeats = it)),
            [name] => Some(say!(cx, "relief-volunteer", name = *name)),
            [first, second, ..] => Some(say!(cx, "relief-both", first = *first, second = *second)),
        };
        Some([raised].into_iter().chain(helpers).collect::<Vec<_>>().join(" "))
    }

    /// From the bottom up.
    fn show_buttons(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let width = ui.available_width();
        let main = |label| Button::new(label).large().primary().width(width);
        let remark = |ui: &mut Ui, text: String| _ = ui.label(small(text).color(ORANGE));
        match (self.midway, &self.hindrance) {
            (Some(midway), _) if midway == self.battle => {
                if main(say!(cx, "continue")).icon("icon/play").show(ui, cx).clicked() {
                    let resumed = self.resume(cx);
                    or_notify(cx, resumed);
                }
                if Button::new(say!(cx, "camp-retreat")).small().width(width).show(ui, cx).clicked()
                {
                    self.overlay = Some(Overlay::ConfirmRetreat);
                }
            }
            (Some(midway), _) => {
                if main(say!(cx, "camp-return", number = midway + 1)).show(ui, cx).clicked() {
                    self.choose(midway);
                }
                remark(ui, say!(cx, "camp-return.about"));
            }
            (None, Some(hindrance)) => {
                if main(say!(cx, "camp-mend-band")).show(ui, cx).clicked() {
                    self.change_band(cx);
                }
                remark(ui, explain(cx, hindrance));
            }
            (None, None) => {
                let is_won = self.battle < self.journey.won();
                let label =
                    if is_won { say!(cx, "camp-fight-again") } else { say!(cx, "camp-fight") };
                if main(label).icon("icon/duel").show(ui, cx).clicked() {
                    let begun = self.fight(cx);
                    or_notify(cx, begun);
                }
            }
        }
    }
}

fn term(ui: &mut Ui, cx: &Cx, icon: &str, text: RichText) -> Response {
    let row = ui.horizontal(|ui| {
        widgets::icon(ui, cx, icon, 26.0);
        ui.add(Label::new(text).wrap())
    });
    row.inner
}
