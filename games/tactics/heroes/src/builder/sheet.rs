//! The points that are left and what the build does, with how the control under the pointer would
//! change each.

use arena_screen::palette::{GOLD, GRASS, INK, LIME, MIST, RED, WHITE};
use arena_screen::{Cx, widgets::Meter};
use arena_tactics_rules::{Character, Offence, Prospects, Using};
use arena_tactics_screens::{hud, say, words};
use egui::{Align, Layout, Pos2, Rect, Shape, Ui, pos2, vec2};

use super::bench::Bench;
use crate::paint::{self, Words};

const ROW: f32 = 26.0;
/// The width of a number with its change.
const CELL: f32 = 76.0;

/// How a number is written.
#[derive(Clone, Copy)]
enum Unit {
    Count,
    /// A count of which less is better.
    Penalty,
    Percent,
    Tenths,
}

/// The name of a line's message, its icon, its unit, and how to read it.
type Line<T, Value> = (&'static str, &'static str, Unit, fn(&T) -> Value);

const BODY: [Line<Prospects, i32>; 9] = [
    ("health", "health", Unit::Count, |it| it.figures.health.into()),
    ("mana", "mana", Unit::Count, |it| it.figures.mana.into()),
    ("armour", "armour", Unit::Count, |it| it.figures.armour.into()),
    ("avoid", "defence", Unit::Percent, |it| it.avoid.percent().into()),
    ("points", "action-points", Unit::Count, |it| it.figures.points.into()),
    ("walk", "walk", Unit::Count, |it| it.walk.into()),
    ("burden", "weight", Unit::Penalty, |it| it.figures.burden.into()),
    ("sight", "sight", Unit::Count, |it| it.sight.into()),
    ("stealth", "hidden", Unit::Count, |it| it.figures.stealth.into()),
];

const ODDS: [Line<Offence, [i32; 2]>; 2] = [
    ("hit", "accuracy", Unit::Percent, |it| [it.light, it.heavy].map(|it| it.hit.percent().into())),
    ("damage", "attack", Unit::Tenths, |it| {
        [it.light, it.heavy].map(|it| (it.mean_hundredths as i32 + 5) / 10)
    }),
];

const TERMS: [Line<Offence, i32>; 2] = [
    ("each-turn", "turn", Unit::Count, |it| it.each_turn.into()),
    ("range", "line", Unit::Count, |it| it.range.into()),
];

pub fn show(ui: &mut Ui, cx: &Cx, bench: &Bench) {
    ui.spacing_mut().item_spacing.y = 0.0;
    show_points(ui, cx, bench);
    let (Some(now), Some(then)) = (&bench.present().prospects, &bench.shown().prospects) else {
        return;
    };
    for (name, icon, unit, read) in BODY {
        row(ui, cx, (name, icon, unit), &[(read(now), read(then))]);
    }
    let build = &bench.shown().build;
    show_offence(ui, cx, build, &now.weapon, &then.weapon);
    if let Some(spell) = &then.spell {
        show_offence(ui, cx, build, now.spell.as_ref().unwrap_or(spell), spell);
    } else {
        ui.with_layout(Layout::bottom_up(Align::Center), |ui| {
            ui.label(hud::small(say!(cx, "sheet-left.about")));
        });
    }
}

fn show_points(ui: &mut Ui, cx: &Cx, bench: &Bench) {
    let pool = bench.build().level.points();
    let [now, then] = [bench.present(), bench.shown()].map(|it| pool as i32 - it.cost as i32);
    let (rect, title) = (paint::strip(ui, 40.0), say!(cx, "sheet-left"));
    paint::icon(ui, cx, "icon/star", rect.left_center() + vec2(15.0, 0.0), 30.0);
    Words::bold(&title, 16.0, GOLD).left(ui, rect.left_center() + vec2(36.0, 0.0));
    let figure = number(ui, cx, rect.right_center(), 28.0, Unit::Count, (now, then));
    paint::describe(ui, rect, &format!("{title} {figure}"))
        .on_hover_text(say!(cx, "sheet-left.about"));
    let spent = Meter::new(say!(cx, "picker-points"), bench.shown().cost as f32, pool as f32);
    spent.colour(if then < 0 { RED } else { GRASS }).show(ui);
    ui.add_space(10.0);
}

fn show_offence(ui: &mut Ui, cx: &Cx, build: &Character, now: &Offence, then: &Offence) {
    ui.add_space(10.0);
    paint::heading(
        ui,
        match (then.using, build.worn.weapon) {
            (Using::Ability(spell), _) => words::name(cx, "ability", &spell),
            (_, Some(weapon)) => words::carried_name(cx, build, weapon),
            (_, None) => words::name(cx, "item", "fists"),
        },
    );
    let header = paint::strip(ui, 18.0);
    for (foe, inset) in [("sheet-light", CELL), ("sheet-heavy", 0.0)] {
        let title = say!(cx, foe);
        let rect =
            Words::plain(&title, 12.0, MIST).right(ui, header.right_center() - vec2(inset, 0.0));
        paint::describe(ui, rect, &title).on_hover_text(say!(cx, &format!("{foe}.about")));
    }
    for (name, icon, unit, read) in ODDS {
        let pairs: Vec<_> = read(now).into_iter().zip(read(then)).collect();
        row(ui, cx, (name, icon, unit), &pairs);
    }
    for (name, icon, unit, read) in TERMS {
        row(ui, cx, (name, icon, unit), &[(read(now), read(then))]);
    }
}

/// A line with some numbers, each as it is and as it would be.
fn row(ui: &mut Ui, cx: &Cx, (name, icon, unit): (&str, &str, Unit), cells: &[(i32, i32)]) {
    let rect = paint::strip(ui, ROW);
    let is_changing = cells.iter().any(|(now, then)| now != then);
    let band: Rect = rect.expand2(vec2(4.0, -1.0));
    ui.painter().rect_filled(band, 5, INK.gamma_multiply(if is_changing { 1.0 } else { 0.35 }));
    paint::icon(ui, cx, &words::icon(cx, icon), rect.left_center() + vec2(10.0, 0.0), 19.0);
    let mut words = say!(cx, &format!("sheet-{name}"));
    Words::plain(&words, 14.0, WHITE).left(ui, rect.left_center() + vec2(26.0, 0.0));
    for (index, cell) in cells.iter().enumerate() {
        let at = pos2(rect.right() - (cells.len() - 1 - index) as f32 * CELL, rect.center().y);
        words = format!("{words} {}", number(ui, cx, at, 15.0, unit, *cell));
    }
    paint::describe(ui, rect, &words).on_hover_text(say!(cx, &format!("sheet-{name}.about")));
}

/// Paints what a number would be, after how much that changes it, and gives both as text.
fn number(ui: &Ui, cx: &Cx, at: Pos2, size: f32, unit: Unit, (now, then): (i32, i32)) -> String {
    let value = unit.write(cx, then);
    if now == then {
        Words::bold(&value, size, WHITE).right(ui, at);
        return value;
    }
    let is_better = (then > now) != matches!(unit, Unit::Penalty);
    let colour = if is_better { LIME } else { RED.lerp_to_gamma(WHITE, 0.3) };
    let step = if matches!(unit, Unit::Percent) { Unit::Count } else { unit };
    let change =
        format!("{}{}", if then > now { '+' } else { '−' }, step.write(cx, (then - now).abs()));
    let written = Words::bold(&value, size, colour).right(ui, at);
    let pill = ui.painter().add(Shape::Noop);
    let tag = Words::bold(&change, 12.0, INK).right(ui, written.left_center() - vec2(8.0, 0.0));
    ui.painter().set(pill, Shape::rect_filled(tag.expand2(vec2(4.0, 0.0)), 8, colour));
    format!("{value} ({change})")
}

impl Unit {
    fn write(self, cx: &Cx, value: i32) -> String {
        match self {
            Self::Count | Self::Penalty => value.to_string().replace('-', "−"),
            Self::Percent => format!("{value}%"),
            Self::Tenths => say!(cx, "sheet-decimal", whole = value / 10, tenths = value % 10),
        }
    }
}
