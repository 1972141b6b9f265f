//! What has happened, with the dice.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, INK, LIME, MIST, ORANGE, SAND, SKY, WHITE};
use arena_screen::theme::strong;
use arena_tactics_rules::{
    Blow, Event, Handling, Level, Line, Occasion, UnitId, Using, Verdict, View,
};
use egui::{Color32, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{ink_of, small};
use crate::board::Banner;
use crate::theatre::{Theatre, lines_of};
use crate::words;

/// The most events that are laid out, since the whole log would slow a long match down.
const LINES: usize = 120;

pub fn is_worth_a_line(level: &Level, event: &Event) -> bool {
    match event {
        Event::TurnBegan(turn) => !turn.is_deployment(),
        Event::Sprung(_) => !lines_of(level, event).is_empty(),
        Event::Used { using: Using::Weapon, occasion: Occasion::Order, .. } => false,
        Event::Used { .. }
        | Event::Restored(_)
        | Event::Struck(_)
        | Event::Hurt { .. }
        | Event::Healed { .. }
        | Event::Fell(_)
        | Event::Affected { .. }
        | Event::Handled { .. }
        | Event::Scored { .. }
        | Event::Defeated(_) => true,
        _ => false,
    }
}

/// The words for an event that concerns everyone.
pub fn headline(cx: &Cx, view: &View, event: &Event) -> Option<String> {
    match *event {
        Event::Scored { alliance, marks } if view.level().is_quest() => {
            let monsters = view.level().monsters().map(|side| view.level().alliance(side));
            let id = if monsters == Some(alliance) {
                "log-monsters-scored"
            } else {
                "log-heroes-scored"
            };
            Some(say!(cx, id, marks = marks))
        }
        Event::Scored { alliance, marks } => Some(say!(
            cx,
            "log-scored",
            side = words::alliance(cx, view.level(), alliance),
            marks = marks
        )),
        Event::Defeated(side) if view.level().monsters() == Some(side) => {
            Some(say!(cx, "log-monsters-defeated"))
        }
        Event::Defeated(_) if words::is_lone_band(view.level()) => {
            Some(say!(cx, "log-heroes-defeated"))
        }
        Event::Defeated(side) => Some(say!(cx, "log-defeated", side = words::side(cx, side))),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, cx: &Cx, theatre: &Theatre, height: f32) {
    let history = theatre.history();
    let area =
        ScrollArea::vertical().max_height(height).stick_to_bottom(true).auto_shrink([false, true]);
    ui.set_max_height(height);
    area.min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 1.0);
        for event in &history[history.len().saturating_sub(LINES)..] {
            entry(ui, cx, theatre, event);
        }
    });
}

fn entry(ui: &mut Ui, cx: &Cx, theatre: &Theatre, event: &Event) {
    let (name, level) = (|unit: UnitId| theatre.name(cx, unit), theatre.view().level());
    let item = |id| words::item_name(cx, level.content(), id);
    let (unit, text) = match *event {
        Event::TurnBegan(turn) => {
            let banner = Banner::of(level, turn.side);
            let side = match banner {
                Banner::Team(_) if words::is_lone_band(level) => say!(cx, "side-heroes"),
                _ => words::side(cx, banner),
            };
            let text = say!(cx, "log-turn", round = turn.round, side = side);
            ui.add_space(3.0);
            ui.label(strong(text, 13.0, ink_of(banner)).underline());
            return;
        }
        Event::Sprung(_) => {
            return lines_of(level, event).iter().for_each(|line| said(ui, cx, line));
        }
        Event::Struck(ref blow) => return strike(ui, cx, theatre, blow),
        Event::Used { unit, using: Using::Ability(id), .. } => {
            (unit, say!(cx, "log-used", name = name(unit), what = words::name(cx, "ability", &id)))
        }
        Event::Used { unit, using: Using::Item(id), .. } => {
            (unit, say!(cx, "log-used", name = name(unit), what = item(id)))
        }
        Event::Used { unit, occasion: Occasion::Guard, .. } => {
            (unit, say!(cx, "log-guard", name = name(unit)))
        }
        Event::Used { unit, .. } => (unit, say!(cx, "log-parting", name = name(unit))),
        Event::Hurt { unit, amount, health, status } => {
            let text = say!(cx, "log-hurt", name = name(unit), amount = amount, health = health);
            (
                unit,
                words::list(
                    status.map(|it| words::name(cx, "status", &it)).into_iter().chain([text]),
                ),
            )
        }
        Event::Healed { unit, amount, .. } => {
            (unit, say!(cx, "log-healed", name = name(unit), amount = amount))
        }
        Event::Restored(ref unit) => (unit.id, say!(cx, "log-undone", name = name(unit.id))),
        Event::Fell(unit) => (unit, say!(cx, "log-fell", name = name(unit))),
        Event::Affected { unit, status, .. } => {
            (unit, format!("{}: {}", name(unit), words::name(cx, "status", &status)))
        }
        Event::Handled { unit, handling, item: handled } => {
            let id = match handling {
                Handling::PickUp => "log-picked-up",
                Handling::Drop => "log-dropped",
                Handling::Equip => "log-equipped",
            };
            (unit, say!(cx, id, name = name(unit), what = item(handled)))
        }
        _ => {
            ui.label(strong(headline(cx, theatre.view(), event).unwrap_or_default(), 13.0, GOLD));
            return;
        }
    };
    ui.label(small(text).color(ink_of(Banner::of(level, unit.side()))));
}

fn said(ui: &mut Ui, cx: &Cx, line: &Line) {
    let speaker = super::dialogue::speaker(cx, line);
    if !speaker.is_empty() {
        ui.label(strong(speaker, 13.0, SAND));
    }
    ui.label(small(words::prose(cx, &line.text)).color(WHITE));
}

fn strike(ui: &mut Ui, cx: &Cx, theatre: &Theatre, blow: &Blow) {
    let (attacker, target) = (theatre.name(cx, blow.attacker), theatre.name(cx, blow.target));
    let text = say!(cx, "log-attacks", attacker = attacker, target = target);
    ui.label(strong(text, 13.0, ink_of(Banner::of(theatre.view().level(), blow.attacker.side()))));
    let (verdict, colour) = match blow.verdict {
        Verdict::Missed => (say!(cx, "log-miss"), MIST),
        Verdict::Critical(_) => (say!(cx, "log-critical"), GOLD),
        Verdict::Hit(_) | Verdict::Defended => (say!(cx, "log-hit"), LIME),
    };
    rolled(ui, &blow.rolls.attack, WHITE, against(&blow.rolls.attack, blow.need, verdict), colour);
    if let (Some((kind, need)), Verdict::Hit(_) | Verdict::Defended) = (blow.defence, blow.verdict)
    {
        let (outcome, colour) = match blow.verdict {
            Verdict::Defended => (words::variant(cx, "float", kind), SKY),
            _ => (say!(cx, "log-undefended", defence = words::variant(cx, "defence", kind)), MIST),
        };
        rolled(ui, &blow.rolls.defence, SKY, against(&blow.rolls.defence, need, outcome), colour);
    }
    if let Verdict::Hit(damage) = blow.verdict {
        let text = say!(cx, "log-damage", plus = words::signed(blow.plus), damage = damage);
        rolled(ui, &blow.rolls.damage, ORANGE, text, ORANGE);
    }
}

fn against(dice: &[u8; 3], need: u8, outcome: String) -> String {
    let sum: u32 = dice.iter().copied().map(u32::from).sum();
    format!("{sum} {} {need}  {outcome}", if sum <= need.into() { "≤" } else { ">" })
}

fn rolled(ui: &mut Ui, dice: &[u8], face: Color32, text: String, colour: Color32) {
    ui.horizontal(|ui| {
        dice.iter().take(8).for_each(|pips| die(ui, *pips, face));
        ui.add_space(2.0);
        ui.add(egui::Label::new(small(text).color(colour)).truncate());
    });
}

fn die(ui: &mut Ui, pips: u8, face: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, face);
    let pairs = [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))];
    let pairs = pairs.into_iter().filter(|(from, _)| pips >= *from).flat_map(|(_, at)| [at, -at]);
    for at in pairs.chain((pips % 2 == 1).then_some(Vec2::ZERO)) {
        ui.painter().circle_filled(rect.center() + at * 3.7, 1.45, INK);
    }
}
