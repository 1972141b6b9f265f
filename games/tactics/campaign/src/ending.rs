//! After the last battle.

use arena_screen::palette::{GOLD, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, Page};
use arena_screen::{Backdrop, Cx, Scene};
use arena_tactics_files::{Journey, Roster};
use arena_tactics_rules::Character;
use arena_tactics_screens::hud::small;
use arena_tactics_screens::{say, words};
use egui::{Color32, Label, Rect, RichText, Sense, Ui, pos2, vec2};

use crate::{campaign_name, scenery};

/// The band, home again.
pub struct Ending {
    journey: Journey,
    /// Each hero, and the enemies that they have ever felled.
    heroes: Vec<(Character, i64)>,
}

impl Ending {
    pub fn new(journey: &Journey, roster: &Roster) -> Self {
        let record = |character: Character| {
            let member = roster.member(character.id?)?;
            let receipts = member.hero.receipts.iter().zip(&member.audit.verdicts);
            let felled = receipts.filter(|(_, verdict)| verdict.is_ok()).map(|(it, _)| it.felled);
            Some((character, felled.fold(0, i64::saturating_add)))
        };
        let band = journey.companions(roster, u32::MAX).into_iter().flatten();
        Self {
            journey: journey.clone(),
            heroes: band.filter_map(|it| record(it.character)).collect(),
        }
    }

    fn show_contents(&self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 290.0), Sense::hover());
        scenery::glimpse(ui.painter(), cx, rect, 0.0, 620.0, Color32::from_rgb(255, 232, 190));
        let trophy =
            Rect::from_center_size(rect.center_top() + vec2(0.0, 62.0), vec2(220.0, 116.0));
        cx.atlas.paint(ui.painter(), "ui/victory", trophy, Color32::WHITE);
        ui.columns(self.heroes.len().max(1), |columns| {
            for (ui, (hero, felled)) in columns.iter_mut().zip(&self.heroes) {
                let middle = pos2(ui.max_rect().center().x, rect.bottom() - 98.0);
                let figure = Rect::from_center_size(middle, vec2(190.0, 190.0));
                scenery::look(hero).paint(ui.painter(), cx, figure);
                ui.vertical_centered(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(Label::new(strong(&hero.name, 18.0, WHITE)).truncate());
                    let level = say!(cx, "level-number", level = u8::from(hero.level));
                    ui.label(small(words::list([
                        level,
                        say!(cx, "finale-felled", count = felled),
                    ])));
                });
            }
        });
        let closing = ui.vertical_centered(|ui| {
            ui.add_space(6.0);
            ui.label(strong(&self.journey.band.name, 24.0, GOLD));
            let (battles, spoils) = (self.journey.won(), self.journey.spoils().len());
            let tale = say!(cx, "finale-tale", battles = battles, spoils = spoils);
            ui.label(RichText::new(tale).size(17.0));
            ui.label(small(say!(cx, "finale-after")));
            Button::new(say!(cx, "finale-map")).primary().width(300.0).show(ui, cx).clicked()
        });
        closing.inner
    }
}

impl Scene for Ending {
    fn enter(&mut self, cx: &mut Cx) {
        cx.sound.play("victory");
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let title = say!(cx, "finale", name = campaign_name(cx, self.journey.campaign()));
        let shown =
            Page::new(title).width(1040.0).show(ui, cx, |ui, cx| self.show_contents(ui, cx));
        if shown.inner || shown.back {
            cx.pop();
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Bright
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}
