//! How a match ended, and what everyone did in it.

use arena_screen::palette::{GOLD, MIST, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets};
use arena_tactics_rules::{Alliance, Ending, Level, Outcome, Service, View};
use egui::{Color32, Grid, ScrollArea, Sense, Ui, vec2};

use super::{ink_of, portrait, small};
use crate::board::figure::Look;
use crate::words;

/// A result, as it is for whoever reads it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fortune {
    Victory,
    Defeat,
    Draw,
}

impl Fortune {
    /// `readers` are the alliances that are played at this screen. To an onlooker, any win is a victory.
    pub fn of(outcome: &Outcome, readers: &[Alliance]) -> Self {
        match outcome.winner {
            None => Self::Draw,
            Some(winner) if readers.is_empty() || readers.contains(&winner) => Self::Victory,
            Some(_) => Self::Defeat,
        }
    }

    /// The name of its picture and of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::Victory => "victory",
            Self::Defeat => "defeat",
            Self::Draw => "draw",
        }
    }
}

/// Who won and how, in a sentence.
pub fn verdict(cx: &Cx, level: &Level, outcome: &Outcome) -> String {
    match outcome.winner {
        Some(winner) if level.monsters().is_some_and(|it| level.alliance(it) == winner) => {
            let is_late = outcome.ending == Ending::Points;
            if is_late { say!(cx, "ending-too-late") } else { say!(cx, "ending-monsters") }
        }
        Some(_) if level.is_quest() => match outcome.ending {
            Ending::LastStanding => say!(cx, "quest-cleared"),
            Ending::Hill => say!(cx, "quest-hill"),
            Ending::Relic => say!(cx, "quest-relic"),
            _ => say!(cx, "quest-done"),
        },
        Some(winner) => {
            let id = format!("ending-{}", <&str>::from(outcome.ending));
            say!(cx, &id, side = words::alliance(cx, level, winner))
        }
        None => say!(cx, "ending-draw"),
    }
}

/// `preface` goes above the table of deeds, and scrolls with it.
pub fn show(ui: &mut Ui, cx: &Cx, view: &View, fortune: Fortune, preface: impl FnOnce(&mut Ui)) {
    let (level, Some(outcome)) = (view.level(), view.outcome()) else { return };
    let room = ui.ctx().content_rect().height();
    ui.vertical_centered(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(240.0, room / 9.0), Sense::hover());
        cx.atlas.paint(ui.painter(), &format!("ui/{}", fortune.name()), rect, Color32::WHITE);
        ui.label(verdict(cx, level, outcome));
        if outcome.ending == Ending::Points && !level.is_quest() {
            let points = |it: Alliance| {
                format!("{} {}", words::alliance(cx, level, it), outcome.points[it.index()])
            };
            ui.label(strong(words::list(level.alliances().map(points)), 16.0, GOLD));
        }
    });
    let height = room * 0.9 - 310.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        preface(ui);
        Grid::new("services").spacing(vec2(8.0, 2.0)).min_col_width(28.0).striped(true).show(
            ui,
            |ui| {
                ui.label("");
                ui.allocate_space(vec2(170.0, 0.0));
                for column in ["result-damage", "result-healing", "result-felled"] {
                    ui.add_sized(vec2(64.0, 18.0), egui::Label::new(small(say!(cx, column))));
                }
                ui.end_row();
                let mut services: Vec<_> =
                    outcome.services.iter().filter(|it| !level.is_monster(it.unit)).collect();
                services.sort_by_key(|it| Some(level.alliance(it.unit.side())) != outcome.winner);
                services.into_iter().for_each(|it| service(ui, cx, level, it));
            },
        );
    });
}

fn service(ui: &mut Ui, cx: &Cx, level: &Level, service: &Service) {
    let side = service.unit.side();
    let tint = if service.survived { Color32::WHITE } else { Color32::from_gray(110) };
    portrait(ui, cx, Look::of_service(service, level), 28.0, tint);
    ui.horizontal(|ui| {
        ui.set_width(170.0);
        ui.add(egui::Label::new(strong(&service.name, 15.0, ink_of(side))).truncate());
        if !service.survived {
            widgets::icon(ui, cx, "icon/skull", 18.0);
        }
    });
    for count in [service.damage, service.healing, service.felled] {
        let text = strong(
            count.to_string(),
            15.0,
            if count > 0 { WHITE } else { MIST.gamma_multiply(0.4) },
        );
        ui.add_sized(vec2(64.0, 18.0), egui::Label::new(text));
    }
    ui.end_row();
}
