//! The lines of the high-score table.

use arena_kit::palette::{GOLD, INK, MIST, ORANGE, SAND, SLATE, STONE, TAN, WHITE};
use arena_kit::{Cx, TICKS_PER_SECOND, Watch, clock_face};
use arena_ladders_rules::Mode;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use egui::{Align, Color32, Frame, Label, Layout, Margin, RichText, Ui, vec2};

use crate::scores::{Entry, LONGEST_NAME, Table};
use crate::{Cabinet, game};

const HEIGHT: f32 = 38.0;
const PLACE_WIDTH: f32 = 32.0;

/// Shows a table, with the entry at `fresh` picked out.
pub fn show(ui: &mut Ui, cx: &mut Cx, mode: Mode, table: &Table, fresh: Option<usize>) {
    if table.entries.is_empty() {
        ui.vertical_centered(|ui| {
            ui.add_space(40.0);
            widgets::icon(ui, cx, "ladders/trophy", 110.0);
            ui.label(RichText::new(cx.text.get("ladders-no-scores")).size(18.0).color(MIST));
            ui.add_space(40.0);
        });
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for (place, entry) in table.entries.iter().enumerate() {
        let is_fresh = fresh == Some(place);
        let frame = if is_fresh {
            line(SLATE, GOLD)
        } else {
            line(INK.gamma_multiply(0.5), Color32::TRANSPARENT)
        };
        frame.show(ui, |ui| {
            ui.horizontal(|ui| {
                facts(ui, cx, mode, place, entry);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    buttons(ui, cx, mode, table, entry);
                });
            });
        });
    }
    // Neither the invitation above nor a fault below is pushed out of sight by empty lines.
    if !table.entries.is_empty() && table.faults.is_empty() {
        (table.entries.len()..Table::PLACES).for_each(|place| vacancy(ui, place));
    }
    for fault in &table.faults {
        let text = cx.text.with("ladders-unread", &[("cause", fault.as_str().into())]);
        ui.label(RichText::new(text).size(14.0).color(ORANGE));
    }
}

fn line(fill: Color32, edge: Color32) -> Frame {
    let frame = Frame::new().fill(fill).stroke((1.0, edge));
    frame.corner_radius(9).inner_margin(Margin::symmetric(8, 2))
}

fn cell(ui: &mut Ui, width: f32, text: RichText) {
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(width, HEIGHT), layout, |ui| {
        ui.set_min_size(vec2(width, HEIGHT));
        ui.add(Label::new(text).truncate());
    });
}

/// A place that is still to be taken.
fn vacancy(ui: &mut Ui, place: usize) {
    line(INK.gamma_multiply(0.25), Color32::TRANSPARENT).show(ui, |ui| {
        ui.horizontal(|ui| {
            cell(ui, PLACE_WIDTH, strong((place + 1).to_string(), 20.0, SLATE));
            cell(ui, ui.available_width(), strong("· · ·", 18.0, SLATE));
        });
    });
}

fn facts(ui: &mut Ui, cx: &Cx, mode: Mode, place: usize, entry: &Entry) {
    let note = &entry.note;
    let medal = [GOLD, WHITE, TAN].get(place).copied().unwrap_or(STONE);
    let name = match note.name.trim() {
        "" => cx.text.get("ladders-nameless"),
        name => name.chars().take(LONGEST_NAME).collect(),
    };
    let reach = match (mode, entry.replay.outcome.as_deref()) {
        _ if !entry.is_current => cx.text.get("ladders-other-rules"),
        (Mode::Classic, _) => {
            let hundredths = note.ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
            format!("{}.{hundredths:02}", clock_face(note.ticks))
        }
        (Mode::Arcade, Some("won")) => cx.text.get("ladders-all-screens"),
        (Mode::Arcade, _) => cx.text.with("ladders-reached", &[("screen", note.screen.into())]),
    };
    cell(ui, PLACE_WIDTH, strong((place + 1).to_string(), 20.0, medal));
    cell(ui, 210.0, strong(name, 18.0, WHITE));
    cell(ui, 100.0, strong(note.score.to_string(), 20.0, GOLD));
    cell(ui, 130.0, RichText::new(reach).color(if entry.is_current { SAND } else { ORANGE }));
    cell(ui, 100.0, RichText::new(&note.day).size(14.0).color(MIST));
}

fn buttons(ui: &mut Ui, cx: &mut Cx, mode: Mode, table: &Table, entry: &Entry) {
    if Button::new(cx.text.get("ladders-race")).small().show(ui, cx).clicked() {
        cx.replace(game::race(mode, table, entry));
    }
    if Button::new(cx.text.get("run-watch")).small().show(ui, cx).clicked() {
        cx.push(Watch::new(Cabinet::with_best(table.best()), entry.replay.clone()));
    }
}
