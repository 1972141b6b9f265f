//! The fields and buttons that the panels are made of.

use std::ops::RangeInclusive;

pub use arena_screen::forms::{blank, caption, count, grid, painted, row, scrolling, title, wide};
use arena_screen::palette::STONE;
use arena_screen::widgets::IconButton;
use arena_screen::{Cx, Language, theme};
use arena_tactics_rules::{Character, Prose, is_unprintable};
use arena_tactics_screens::{hud, say};
use egui::{Margin, Painter, Rect, Response, RichText, TextEdit, Ui, vec2};

/// A slider for a wide range, with a box to type in.
pub fn slider<N: egui::emath::Numeric>(
    ui: &mut Ui,
    label: String,
    value: &mut N,
    range: RangeInclusive<N>,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size = vec2(58.0, 26.0);
        ui.spacing_mut().slider_width = ui.available_width() - 70.0;
        ui.add(egui::Slider::new(value, range).logarithmic(true).smart_aim(false))
            .accessible_name(label);
    });
}

/// Buttons that move the item at `index` of a list, or remove it. Gives where it is now, and
/// `Some(None)` if it is to go.
pub fn arrange<T>(ui: &mut Ui, cx: &mut Cx, list: &mut [T], index: usize) -> Option<Option<usize>> {
    let after = Some(index + 1).filter(|it| *it < list.len());
    let mut answer = None;
    for (place, id, turn) in [(index.checked_sub(1), "earlier", 0.0), (after, "later", 0.5)] {
        let refusal = place.is_none().then(|| say!(cx, &format!("mapper-{id}.refusal")));
        let button = blank(say!(cx, &format!("mapper-{id}")), 38.0).disabled_because(refusal);
        let opacity = if place.is_some() { 1.0 } else { 0.3 };
        let paint = |painter: &Painter, cx: &Cx, face| arrow(painter, cx, face, turn, opacity);
        if let (true, Some(place)) = (painted(ui, cx, button, paint).clicked(), place) {
            list.swap(index, place);
            answer = Some(Some(place));
        }
    }
    let remove = IconButton::new("icon/trash", say!(cx, "mapper-remove")).size(38.0);
    remove.show(ui, cx).clicked().then_some(None).or(answer)
}

/// Paints an arrow that points `turns` clockwise from up.
pub fn arrow(painter: &Painter, cx: &Cx, face: Rect, turns: f32, opacity: f32) {
    let sprite = arena_screen::Sprite::at(face.center()).scale(face.width() / 60.0);
    let mut batch = arena_screen::Batch::new(painter, &cx.atlas);
    batch.sprite("mapper/arrow", sprite.rotate(turns * std::f32::consts::TAU).opacity(opacity));
    batch.paint();
}

pub fn name(ui: &mut Ui, cx: &Cx, name: &mut String) {
    let label = say!(cx, "mapper-name");
    caption(ui, label.clone());
    if hud::field(ui, name, label, "", Character::MAX_NAME, ui.available_width()).changed() {
        name.retain(|letter| !is_unprintable(letter));
    }
}

/// A field of `rows` for each language, the player's own first. Either may be left empty.
/// Gives the first.
pub fn prose(ui: &mut Ui, cx: &Cx, label: String, prose: &mut Prose, rows: usize) -> Response {
    caption(ui, label.clone());
    let mut fields = [(Language::English, &mut prose.en), (Language::Portuguese, &mut prose.pt)];
    fields.sort_by_key(|(language, _)| *language != cx.text.language());
    let mut field = |ui: &mut Ui, index: usize| {
        let (language, text) = &mut fields[index];
        let edit = if rows == 1 { TextEdit::singleline(*text) } else { TextEdit::multiline(*text) };
        let hint = RichText::new(language.name()).italics().color(STONE);
        let edit = edit.hint_text(hint).char_limit(Prose::MOST).desired_rows(rows);
        let edit = edit.font(theme::regular(15.0)).margin(Margin::symmetric(8, 6));
        let response = ui.add(edit.desired_width(ui.available_width()));
        let response = response.accessible_name(format!("{label} ({})", language.name()));
        if response.changed() {
            text.retain(|letter| letter == '\n' || !is_unprintable(letter));
        }
        response
    };
    let [first, _] = if ui.available_width() > 480.0 {
        ui.columns(2, |columns| [0, 1].map(|index| field(&mut columns[index], index)))
    } else {
        [0, 1].map(|index| field(ui, index))
    };
    first
}
