//! What is known of a unit, and of the ground.

use arena_hex::Hex;
use arena_screen::palette::{GOLD, ORANGE, SKY, WATER, WHITE};
use arena_screen::theme::strong;
use arena_screen::{Cx, widgets, widgets::Meter};
use arena_tactics_rules::{Id, Stance, Unit, View};
use egui::{Align2, Color32, Response, Ui, Vec2};

use super::{frame, ink_of, pin, portrait, small};
use crate::board::{Banner, figure::Look};
use crate::theatre::health_colour;
use crate::words;

pub const WIDTH: f32 = 268.0;
const INNER: f32 = WIDTH - 21.0;
const PORTRAIT: f32 = 70.0;

/// Shows the card of a unit in the bottom left corner, and above it the terrain of a hex.
pub fn show(ui: &Ui, cx: &Cx, view: &View, unit: Option<&Unit>, hex: Option<Hex>) {
    let mut height = 0.0;
    if let Some(unit) = unit {
        height = pin(ui, "card", Align2::LEFT_BOTTOM, Vec2::ZERO, |ui| {
            frame().show(ui, |ui| card(ui, cx, view, unit)).response.rect.height()
                + super::GAP / 2.0
        });
    }
    if let Some(hex) = hex {
        super::label(ui, "ground", Align2::LEFT_BOTTOM, egui::vec2(0.0, height), |ui| {
            frame()
                .inner_margin(egui::Margin::symmetric(9, 5))
                .show(ui, |ui| ground(ui, cx, view, hex));
        });
    }
}

fn card(ui: &mut Ui, cx: &Cx, view: &View, unit: &Unit) {
    ui.set_width(INNER);
    ui.horizontal_top(|ui| {
        portrait(ui, cx, Look::of(unit, view.level()), PORTRAIT, Color32::WHITE);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let name = words::unit(cx, view.level(), unit.id, &unit.name);
            let colour = ink_of(Banner::of(view.level(), unit.id.side()));
            ui.add(egui::Label::new(strong(name, 18.0, colour)).truncate());
            let calling = match view.level().monster(unit.id) {
                None => small(words::calling(cx, unit.class, unit.path)),
                Some(monster) if monster.leader => small(say!(cx, "card-leader")).color(GOLD),
                Some(_) => small(say!(cx, "card-monster")),
            };
            ui.add(egui::Label::new(calling).truncate());
            ui.add_space(4.0);
            let health = (unit.health, unit.figures.health);
            meter(ui, cx, "health", "health", health, health_colour(unit));
        });
    });
    if let Some(stock) = &unit.stock {
        ui.horizontal(|ui| {
            let points = (stock.points, unit.full_points(view.content()).max(stock.points));
            let has_spells = view.repertoire(unit).iter().any(|using| {
                view.content().ability(*using).is_some_and(|ability| ability.mana > 0)
            });
            ui.scope(|ui| {
                ui.set_width(if has_spells { INNER / 2.0 } else { INNER });
                meter(ui, cx, "action-points", "points", points, GOLD);
            });
            if has_spells {
                meter(ui, cx, "mana", "mana", (stock.mana, unit.figures.mana), WATER);
            }
        });
    }
    ui.horizontal(|ui| figures(ui, cx, view, unit));
    ui.horizontal_wrapped(|ui| belongings(ui, cx, view, unit));
    conditions(ui, cx, view, unit);
}

fn meter(ui: &mut Ui, cx: &Cx, icon: &str, figure: &str, (now, most): (u8, u8), colour: Color32) {
    let row = ui.horizontal(|ui| {
        widgets::icon(ui, cx, &words::icon(cx, icon), 18.0);
        let meter = Meter::new(words::name(cx, "figure", figure), now.into(), most.into());
        meter.colour(colour).size(ui.available_width(), 18.0).show(ui);
    });
    explain(row.response, cx, figure);
}

fn figures(ui: &mut Ui, cx: &Cx, view: &View, unit: &Unit) {
    let all = [
        ("accuracy", "accuracy", view.best_accuracy(unit)),
        ("defence", "defence", view.best_defence(unit)),
        ("armour", "armour", view.armour(unit).into()),
        ("sight", "sight", view.sight_radius(unit).into()),
        ("hidden", "stealth", view.concealment(unit).into()),
    ];
    for (icon, figure, value) in all {
        let pair = ui.horizontal(|ui| {
            ui.set_width((INNER - 24.0) / all.len() as f32);
            ui.spacing_mut().item_spacing.x = 3.0;
            widgets::icon(ui, cx, &words::icon(cx, icon), 20.0);
            ui.label(strong(value.to_string(), 15.0, WHITE));
        });
        explain(pair.response, cx, figure);
    }
}

fn belongings(ui: &mut Ui, cx: &Cx, view: &View, unit: &Unit) {
    for item in unit.worn.items() {
        item_icon(ui, cx, view, item, 26.0);
    }
    if let Some(weapon) = unit.worn.weapon.filter(|it| view.content().look_of(*it) != *it) {
        let name = small(words::item_name(cx, view.content(), weapon)).color(GOLD);
        ui.add(egui::Label::new(name).truncate());
    }
    if let Some(shots) = unit.shots(view.content()) {
        ui.label(small(say!(cx, "about-shots", shots = shots)));
    }
}

/// Written out, since an enemy's card goes away before the mouse can reach it.
fn conditions(ui: &mut Ui, cx: &Cx, view: &View, unit: &Unit) {
    let mut line = |icon: &str, text: String, colour| {
        ui.horizontal_top(|ui| {
            widgets::icon(ui, cx, &words::icon(cx, icon), 18.0);
            ui.add(egui::Label::new(small(text).size(12.0).color(colour)).wrap());
        });
    };
    if unit.stance == Stance::Guarding {
        line("guard", say!(cx, "float-guarding"), SKY);
    }
    for (id, status) in unit.conditions(view.content()) {
        let rounds = unit.statuses.get(&id).map_or(0, |until| view.turn().rounds_until(*until));
        let about =
            words::list([words::status(cx, status), say!(cx, "rounds-left", rounds = rounds)]);
        let text = format!("{}: {about}", words::name(cx, "status", &id));
        line(&id, text, if status.harmful { ORANGE } else { SKY });
    }
}

fn item_icon(ui: &mut Ui, cx: &Cx, view: &View, id: Id, size: f32) {
    let about = view.content().items.get(&id).map(|item| words::item(cx, view.content(), item));
    let icon = widgets::icon(ui, cx, &words::item_icon(cx, view.content(), id), size);
    tip(icon, words::item_name(cx, view.content(), id), WHITE, about.unwrap_or_default());
}

fn explain(response: Response, cx: &Cx, figure: &str) {
    let about = cx.text.get(&format!("figure-{figure}.about"));
    tip(response, words::name(cx, "figure", figure), WHITE, about);
}

fn tip(response: Response, title: String, colour: Color32, about: String) {
    response.on_hover_ui(|ui| {
        ui.set_max_width(300.0);
        ui.label(strong(title, 16.0, colour));
        ui.label(small(about).size(14.0));
    });
}

fn ground(ui: &mut Ui, cx: &Cx, view: &View, hex: Hex) {
    ui.set_width(INNER);
    ui.spacing_mut().item_spacing.y = 0.0;
    let conjured = view.conjured().get(&hex).map(|conjured| &conjured.terrain);
    let names = conjured.into_iter().chain(view.level().map().terrain(hex));
    let is_a_goal =
        crate::board::goals(view.unsprung()).any(|(it, radius)| it.distance(hex) <= radius.into());
    let hill = (is_a_goal || view.level().hill().contains(&hex)).then(|| say!(cx, "the-hill"));
    let title = words::list(names.map(|id| words::name(cx, "terrain", id)).chain(hill));
    ui.label(strong(title, 14.0, WHITE));
    ui.label(small(words::terrain(cx, view.terrain(hex))));
    if !view.pile(hex).is_empty() {
        let items =
            view.pile(hex).iter().take(8).map(|item| words::item_name(cx, view.content(), *item));
        ui.label(small(words::list(items)).color(GOLD));
    }
    for ghost in view.sightings().filter(|sighting| sighting.unit.hex == hex) {
        let name = words::unit(cx, view.level(), ghost.unit.id, &ghost.unit.name);
        let seen = say!(cx, "last-seen", name = name, round = ghost.turn.round);
        ui.label(small(seen).color(ink_of(Banner::of(view.level(), ghost.unit.id.side()))));
    }
}
