//! The exact odds of an attack, and the reason for every number.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, LIME, MIST, ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_tactics_rules::{Chance, Effect, Odds, Reason, Strike, Tally};
use egui::{Align, Color32, Layout, RichText, Ui};

use super::{ink_of, small};
use crate::board::Banner;
use crate::theatre::Theatre;
use crate::words;

/// The chance and the damage, as they are written on the board.
pub fn summary(odds: Odds) -> String {
    format!("{}%  {}", odds.hit.percent(), damage_range(odds))
}

pub fn colour(odds: Odds) -> Color32 {
    match odds.hit.percent() {
        0..35 => ORANGE,
        35..60 => GOLD,
        _ => LIME,
    }
}

fn damage_range(odds: Odds) -> String {
    format!("{}–{}", odds.least, odds.most)
}

/// `effects` are what else the strike does if it hurts.
pub fn show(ui: &mut Ui, cx: &Cx, theatre: &Theatre, strike: &Strike, effects: &[Effect]) {
    let (odds, level) = (strike.odds(), theatre.view().level());
    let (target, banner) =
        (theatre.name(cx, strike.target), Banner::of(level, strike.target.side()));
    ui.spacing_mut().item_spacing.y = 0.0;
    let chance = strong(format!("{}%", odds.hit.percent()), 24.0, colour(odds));
    row(ui, strong(say!(cx, "forecast-hit", name = target), 14.0, ink_of(banner)), chance);
    if odds.fell.ways > 0 {
        let chance = strong(format!("{}%", odds.fell.percent()), 16.0, GOLD);
        row(ui, strong(say!(cx, "forecast-fell"), 14.0, GOLD), chance);
    }

    heading(ui, say!(cx, "forecast-attack"), roll(strike.need()));
    parts(ui, cx, &strike.skill, 1);
    match &strike.defence {
        Ok(defence) => {
            heading(ui, words::variant(cx, "defence", defence.kind), roll(defence.need()));
            parts(ui, cx, &defence.skill, -1);
        }
        Err(why) => {
            heading(ui, say!(cx, "forecast-undefended"), String::new());
            ui.label(small(words::variant(cx, "undefended", *why)).color(LIME));
        }
    }
    heading(ui, say!(cx, "forecast-damage"), damage_range(odds));
    row(ui, small(say!(cx, "forecast-dice")), small(format!("{}d6", strike.dice)));
    parts(ui, cx, &strike.damage, 1);
    if !effects.is_empty() {
        heading(ui, say!(cx, "forecast-effects"), String::new());
    }
    for effect in effects {
        ui.label(small(words::effect(cx, level.content(), *effect)).color(LIME));
    }
}

fn roll(need: u8) -> String {
    format!("3d6 ≤ {need}  ({}%)", Chance::of_rolling(need).percent())
}

fn heading(ui: &mut Ui, title: String, value: String) {
    ui.add_space(5.0);
    row(ui, strong(title, 13.0, WHITE), strong(value, 13.0, WHITE));
}

/// Each part of a tally, in green if it helps the attacker, for whom `sign` is the good direction.
fn parts(ui: &mut Ui, cx: &Cx, tally: &Tally, sign: i32) {
    for part in tally.modifiers() {
        let (amount, colour) = match part.reason {
            Reason::Skill => (part.amount.to_string(), MIST),
            _ => (words::signed(part.amount), if part.amount * sign > 0 { LIME } else { ORANGE }),
        };
        row(ui, small(words::reason(cx, part.reason)), small(amount).color(colour));
    }
}

fn row(ui: &mut Ui, left: RichText, right: RichText) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(right);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(left).truncate());
            });
        });
    });
}
