//! The experience that a match has paid the player's own characters.

use std::path::Path;

use arena_screen::palette::{GOLD, LIME, SKY, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets, widgets::Meter};
use arena_tactics_files::{Audit, Receipt, Roster};
use arena_tactics_rules::{Character, Rank, Side};
use egui::{Align, Color32, Label, Layout, Ui, vec2};

use super::{portrait, small};
use crate::board::figure::Look;

/// How far a hero with this much in all is from the last level that it earns to the next.
pub fn experience(cx: &Cx, total: u32) -> Meter {
    let level = Rank::earned_by(total);
    let (from, to) = (level.experience(), level.next().map(Rank::experience));
    let (has, needs) = to.map_or((from, from), |to| (total - from, to - from));
    Meter::new(say!(cx, "reward-experience"), has as f32, needs as f32).colour(SKY)
}

/// What some receipts do for the roster's characters.
#[derive(Default)]
pub struct Rewards {
    receipts: Vec<Receipt>,
    gains: Vec<Gain>,
}

struct Gain {
    character: Character,
    before: u32,
    after: u32,
}

impl Rewards {
    /// Reads the roster, if the receipts are new. They may be in its files already, or not yet.
    pub fn update(&mut self, receipts: Vec<Receipt>, home: &Path) {
        if receipts == self.receipts {
            return;
        }
        let roster = Roster::load(home);
        let gain = |receipt: &Receipt| {
            let mut heroes = roster.members.iter().map(|member| &member.hero);
            let hero = heroes.find(|hero| receipt.is_for(hero.character.id))?;
            let others = || hero.receipts.iter().filter(|it| it.game != receipt.game);
            let before = Audit::of(hero.character.id, others(), None).experience();
            let after = Audit::of(hero.character.id, others().chain([receipt]), None).experience();
            Some(Gain { character: hero.character.clone(), before, after })
        };
        self.gains = receipts.iter().filter_map(gain).collect();
        self.receipts = receipts;
    }

    /// Shows each character, two abreast, in the colour of `side`.
    pub fn show(&self, ui: &mut Ui, cx: &Cx, side: Side) {
        if !self.gains.is_empty() && self.gains.iter().all(|gain| gain.after == gain.before) {
            ui.vertical_centered(|ui| ui.label(small(say!(cx, "reward-none"))));
            return;
        }
        for pair in self.gains.chunks(2) {
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, gain) in columns.iter_mut().zip(pair) {
                    ui.horizontal(|ui| gain.show(ui, cx, side));
                }
            });
        }
    }
}

impl Gain {
    fn show(&self, ui: &mut Ui, cx: &Cx, side: Side) {
        let level = Rank::earned_by(self.after);
        ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
        ui.spacing_mut().interact_size.y = 16.0;
        portrait(ui, cx, Look::of_character(&self.character, side), 52.0, Color32::WHITE);
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let amount = self.after.saturating_sub(self.before);
                    ui.label(strong(say!(cx, "reward-gain", amount = amount), 14.0, LIME));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(Label::new(strong(&self.character.name, 14.0, WHITE)).truncate());
                    });
                });
            });
            experience(cx, self.after).size(ui.available_width(), 15.0).show(ui);
            ui.horizontal(|ui| {
                ui.label(small(say!(cx, "level-number", level = u8::from(level))));
                if level > Rank::earned_by(self.before) {
                    widgets::icon(ui, cx, "icon/level-up", 16.0);
                    ui.label(strong(say!(cx, "reward-level-up"), 13.0, GOLD));
                }
            });
        });
    }
}
