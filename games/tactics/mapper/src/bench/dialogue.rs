//! Writing what a trigger says.

use arena_screen::Cx;
use arena_screen::widgets::{self, Button};
use arena_tactics_rules::{Content, Id, Line, Map, Trigger};
use arena_tactics_screens::board::figure::Look;
use arena_tactics_screens::{say, words};
use egui::{Align, Color32, Layout, Painter, Rect, Ui, Vec2};

use super::Bench;
use crate::edit::{self, Wave};
use crate::forms;

const HEIGHT: f32 = 420.0;

impl Bench {
    pub(super) fn show_dialogue(&mut self, ui: &Ui, cx: &mut Cx, map: &mut Map) -> Option<()> {
        let (Wave::Trigger(trigger), mut index) = (self.wave, self.line.take()?) else {
            return None;
        };
        let lines = &mut map.script.triggers.get_mut(trigger)?.lines;
        lines.get(index)?;
        let shown = widgets::wide_dialog(ui, cx, &say!(cx, "mapper-dialogue"), 940.0, |ui, cx| {
            let columns = ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(270.0);
                    ui.spacing_mut().item_spacing.y = 4.0;
                    forms::scrolling(ui, "lines", HEIGHT, |ui| {
                        index = show_lines(ui, cx, lines, Some(index)).unwrap_or(index);
                    });
                });
                let form = ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 5.0;
                    ui.push_id(index, |ui| line_form(ui, cx, &mut lines[index]));
                    ui.horizontal(|ui| footer(ui, cx, lines, &mut index)).inner
                });
                form.inner
            });
            columns.inner
        });
        if shown.back || shown.inner {
            lines.retain(|line| !line.text.is_empty());
        } else {
            self.line = Some(index);
        }
        Some(())
    }
}

/// Lists some lines over a button that adds one, and gives the one that is picked or added.
pub fn show_lines(
    ui: &mut Ui,
    cx: &mut Cx,
    lines: &mut Vec<Line>,
    open: Option<usize>,
) -> Option<usize> {
    let mut picked = None;
    for (index, line) in lines.iter().enumerate() {
        let speaker = if line.speaker.is_empty() {
            name(cx, line.face)
        } else {
            words::prose(cx, &line.speaker).to_string()
        };
        let words = [speaker, words::prose(cx, &line.text).replace('\n', " ")];
        let paint = |painter: &Painter, place| paint_face(painter, cx, place, line.face);
        if forms::row(ui, words, open == Some(index), Vec2::splat(36.0), paint).clicked() {
            picked = Some(index);
        }
    }
    let most = Trigger::MOST_LINES;
    let refusal = (lines.len() >= most).then(|| say!(cx, "mapper-full", most = most));
    let label = say!(cx, if open.is_some() { "mapper-add-line" } else { "mapper-write-line" });
    if forms::wide(ui, label, "icon/speech").disabled_because(refusal).show(ui, cx).clicked() {
        // Two usually take turns to speak.
        let first = Line { face: Some(edit::id("elder")), ..Line::default() };
        let speaker = lines.get(lines.len().saturating_sub(2)).cloned().unwrap_or(first);
        lines.push(Line { text: Default::default(), ..speaker });
        picked = Some(lines.len() - 1);
    }
    picked
}

fn line_form(ui: &mut Ui, cx: &mut Cx, line: &mut Line) {
    let faces = [None].into_iter().chain(Line::faces(Content::built_in()).map(Some));
    let picked = forms::grid(ui, 11, faces, |ui, &face, side| {
        let button = forms::blank(name(cx, face), side).selected(face == line.face);
        forms::painted(ui, cx, button, |painter, cx, place| paint_face(painter, cx, place, face))
    });
    line.face = picked.unwrap_or(line.face);
    forms::prose(ui, cx, say!(cx, "mapper-speaker"), &mut line.speaker, 1);
    let words = forms::prose(ui, cx, say!(cx, "mapper-words"), &mut line.text, 5);
    let is_idle = ui.memory(|it| it.focused().is_none()) && !ui.input(|it| it.pointer.any_down());
    if line.text.is_empty() && is_idle {
        words.request_focus();
    }
}

/// Says whether the dialogue is to close.
fn footer(ui: &mut Ui, cx: &mut Cx, lines: &mut Vec<Line>, index: &mut usize) -> bool {
    match forms::arrange(ui, cx, lines, *index) {
        Some(Some(place)) => *index = place,
        Some(None) => {
            lines.remove(*index);
            *index = index.saturating_sub(1);
        }
        None => {}
    }
    let done = Button::new(say!(cx, "mapper-close-dialogue")).primary().small().width(160.0);
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| done.show(ui, cx).clicked()).inner
}

fn name(cx: &Cx, face: Option<Id>) -> String {
    face.map_or_else(|| say!(cx, "mapper-narrator"), |face| words::face(cx, face))
}

fn paint_face(painter: &Painter, cx: &Cx, place: Rect, face: Option<Id>) {
    match face {
        Some(face) => Look::face(face).portrait(painter, cx, place, Color32::WHITE),
        None => cx.atlas.paint(painter, "icon/book", place.shrink(3.0), Color32::WHITE),
    }
}
