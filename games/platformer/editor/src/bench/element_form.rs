//! The form of an element, made from the arguments that its kind declares.

use arena_platformer_rules::{Element, Form, Spec, Value};
use arena_screen::widgets::{Button, Choice, Stepper};
use arena_screen::{Cx, Desk, forms, say};
use egui::{Margin, Painter, TextEdit, Ui};

use super::Bench;
use super::hand::Errand;
use super::pictures::paint_element;
use crate::{Work, edit, words};

/// The arguments that count ticks, which a maker is shown as seconds.
const TIMES: [&str; 4] = ["period", "pause", "delay", "fuse"];
/// A quarter of a second.
const TIME_STEP: i32 = 15;

impl Bench {
    pub(super) fn show_element_form(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        index: usize,
        desk: &mut Desk<Work>,
    ) {
        let mut element = self.section(desk).elements[index].clone();
        let from = (self.shown, index);
        if !self.tool.places() {
            ui.label(forms::small(words::about(&cx.text, element.kind)));
        }
        for &spec in element.kind.params {
            let label = words::argument(&cx.text, element.kind.name, spec.name);
            ui.push_id(spec.name, |ui| match spec.form {
                Form::Number { .. } => number(ui, cx, label, spec, &mut element),
                Form::Flag => flag(ui, label, spec.name, &mut element),
                Form::Choice(choices) => choice(ui, cx, label, spec.name, choices, &mut element),
                Form::Text => text(ui, label, spec.name, &mut element),
                Form::Path => path(ui, cx, label, &mut element),
                Form::Entrance { .. } => {
                    forms::caption(ui, label);
                    self.show_link(ui, cx, from, spec, &mut element, desk);
                }
                Form::Channel { .. } => {
                    number(ui, cx, label, spec, &mut element);
                    let join =
                        forms::wide(ui, say!(cx, "windfall-edit-connect"), "windfall-edit/link");
                    if join.show(ui, cx).clicked() {
                        self.errand = Some(Errand { from, link: None, has_way_back: false });
                    }
                }
            });
        }
        if self.shown == from.0 {
            self.rewrite(index, element, desk);
        }
    }

    fn show_link(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        from: (usize, usize),
        Spec { name, form }: Spec,
        element: &mut Element,
        desk: &Desk<Work>,
    ) {
        let is_optional = form == Form::Entrance { is_optional: true };
        let number =
            if let Some(&Value::Number(it)) = element.args.get(name) { Some(it) } else { None };
        let target =
            self.survey.index(desk.value().stage(), self.shown).entrance(number.unwrap_or(0));
        ui.label(forms::small(match (number, target) {
            (None, _) if is_optional => say!(cx, "windfall-edit-leads.here"),
            (_, None) => say!(cx, "windfall-edit-leads.nowhere"),
            (None | Some(0), _) => say!(cx, "windfall-edit-leads.start"),
            (Some(number), Some((section, _))) => {
                say!(cx, "windfall-edit-leads.entrance", number = number, section = section + 1)
            }
        }));
        if forms::wide(ui, say!(cx, "windfall-edit-point"), "windfall-edit/link")
            .show(ui, cx)
            .clicked()
        {
            self.errand = Some(Errand { from, link: Some(name), has_way_back: false });
        }
        if let (Some(_), Some((section, cell))) = (number, target) {
            ui.horizontal(|ui| {
                if Button::new(say!(cx, "windfall-edit-go-there")).small().show(ui, cx).clicked() {
                    self.go_to(section, Some(cell));
                }
                if Button::new(say!(cx, "windfall-edit-unlink")).small().show(ui, cx).clicked() {
                    element.args.unset(name);
                }
            });
        }
    }
}

fn number(ui: &mut Ui, cx: &mut Cx, label: String, spec: Spec, element: &mut Element) {
    let (least, most, value) = match (spec.form, element.number(spec.name)) {
        (Form::Number { least, most, .. }, Some(value)) => (least, most, value),
        (Form::Channel { .. }, Some(value)) => (0, Form::CHANNELS, value),
        _ => return,
    };
    let (shown, stride) = match spec.form {
        Form::Channel { .. } if value == 0 => ("—".to_owned(), 1),
        _ if TIMES.contains(&spec.name) => (words::seconds(&cx.text, value), TIME_STEP),
        _ => (value.to_string(), (least / 4).max(1)),
    };
    let step = Stepper::new(label, shown)
        .value_width(56.0)
        .no_less_because((value <= least).then(|| say!(cx, "forms-at-least")))
        .no_more_because((value >= most).then(|| say!(cx, "forms-at-most")))
        .show(ui, cx);
    if step != 0 {
        let strides = if step > 0 { value / stride + 1 } else { (value - 1) / stride };
        element.args.set(spec.name, (strides * stride).clamp(least, most));
    }
}

fn flag(ui: &mut Ui, label: String, name: &str, element: &mut Element) {
    let mut is_on = element.flag(name);
    match ui.checkbox(&mut is_on, label).changed() {
        true if is_on => element.args.set(name, true),
        true => element.args.unset(name),
        false => {}
    }
}

/// Pictures, where each word has one of its own, and otherwise the words.
fn choice(
    ui: &mut Ui,
    cx: &mut Cx,
    label: String,
    name: &str,
    choices: &[&'static str],
    element: &mut Element,
) {
    let chosen =
        choices.iter().copied().find(|it| it.eq_ignore_ascii_case(element.args.text(name)));
    let Some(before) = chosen.or(choices.first().copied()) else { return };
    let mut after = before;
    if choices == element.kind.looks() || choices.len() == 4 && name == "facing" {
        forms::caption(ui, format!("{label}: {}", words::word(&cx.text, before)));
        let picked = forms::grid(ui, 5, choices.iter().copied(), |ui, &word, side| {
            let button = forms::blank(words::word(&cx.text, word), side).selected(word == before);
            let sample = Element::new(element.kind, element.at).with(name, word);
            forms::painted(ui, cx, button, |painter: &Painter, cx: &Cx, face| {
                paint_element(painter, cx, face, &sample);
            })
        });
        after = picked.unwrap_or(before);
    } else if choices.len() <= 3 {
        forms::caption(ui, label);
        let named = choices.iter().map(|&word| (word, words::word(&cx.text, word)));
        Choice::new(&mut after, named).width(ui.available_width()).show(ui, cx);
    } else {
        forms::caption(ui, label.clone());
        let (width, all) = (ui.available_width(), choices.iter().copied());
        forms::pick(ui, label, width, &mut after, all, |word| words::word(&cx.text, word));
    }
    if after != before {
        element.args.set(name, after);
    }
}

fn text(ui: &mut Ui, label: String, name: &str, element: &mut Element) {
    forms::caption(ui, label.clone());
    let mut text = element.args.text(name).to_owned();
    let field = TextEdit::multiline(&mut text).char_limit(Form::LONGEST_TEXT).desired_rows(2);
    let field = field.margin(Margin::symmetric(8, 6)).desired_width(ui.available_width());
    match ui.add(field).accessible_name(label).changed() {
        true if text.is_empty() => element.args.unset(name),
        true => element.args.set(name, text.as_str()),
        false => {}
    }
}

fn path(ui: &mut Ui, cx: &mut Cx, label: String, element: &mut Element) {
    let Some((name, points)) = edit::path_of(element) else { return };
    let mut points = points.to_vec();
    let step = Stepper::new(label, points.len())
        .value_width(56.0)
        .no_less_because(points.is_empty().then(|| say!(cx, "forms-at-least")))
        .no_more_because((points.len() >= Form::LONGEST_PATH).then(|| say!(cx, "forms-at-most")))
        .show(ui, cx);
    if step > 0 {
        let last = points.last().copied().unwrap_or_default();
        edit::move_stop(element, points.len(), element.at.offset(last.x, last.y - 2));
    } else if step < 0 {
        points.pop();
        element.args.set(name, points);
    }
}
