//! The fields and buttons that the panels are made of.

use std::ops::RangeInclusive;

use arena_screen::palette::{GOLD, INK, NAVY, SLATE, STONE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{Button, IconButton, Stepper};
use arena_screen::{Cx, Language, theme};
use arena_tactics_rules::{Character, Prose, is_unprintable};
use arena_tactics_screens::hud::{self, small};
use arena_tactics_screens::say;
use egui::{
    Align, Label, Layout, Margin, Painter, Rect, Response, RichText, Role, ScrollArea, Sense,
    StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

const GAP: f32 = 4.0;

pub fn title(ui: &mut Ui, text: String) {
    ui.label(strong(text, 17.0, GOLD));
}

/// Names the field beneath it.
pub fn caption(ui: &mut Ui, text: String) {
    ui.add_space(2.0);
    ui.label(strong(text, 14.0, WHITE));
}

/// A small button as wide as there is room for.
pub fn wide(ui: &Ui, label: String, icon: &str) -> Button {
    Button::new(label).small().icon(icon).width(ui.available_width())
}

/// Scrolls once the contents are taller than `height`.
pub fn scrolling(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height);
    area.auto_shrink([false, true]).content_margin(2).show(ui, contents);
}

/// Lays `values` out in rows of `columns`, and gives the one that is clicked. `cell` is told the
/// width of a column.
pub fn grid<T: Clone>(
    ui: &mut Ui,
    columns: usize,
    values: impl IntoIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, &T, f32) -> Response,
) -> Option<T> {
    let side = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    let mut clicked = None;
    for row in Vec::from_iter(values).chunks(columns) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for value in row {
                if cell(ui, value, side).clicked() {
                    clicked = Some(value.clone());
                }
            }
        });
    }
    clicked
}

/// A button for [`painted`].
pub fn blank(label: String, side: f32) -> IconButton {
    IconButton::new("", label).size(side)
}

/// Shows a button whose picture is more than one sprite.
pub fn painted(
    ui: &mut Ui,
    cx: &mut Cx,
    button: IconButton,
    paint: impl FnOnce(&Painter, &Cx, Rect),
) -> Response {
    let response = button.show(ui, cx);
    let face = response.rect.shrink(5.5).translate(vec2(0.0, -2.0));
    if ui.is_rect_visible(face) {
        paint(&ui.painter_at(face.expand(1.5)), cx, face);
    }
    response
}

/// A row of a list: a picture, which `paint` makes, before a heading and a note.
pub fn row(
    ui: &mut Ui,
    [heading, note]: [String; 2],
    is_selected: bool,
    picture: egui::Vec2,
    paint: impl FnOnce(&Painter, Rect),
) -> Response {
    let size = vec2(ui.available_width(), picture.y.max(36.0) + 10.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, &heading));
    let fill = if response.hovered() { SLATE } else { INK };
    let (fill, rim) = if is_selected { (NAVY, GOLD) } else { (fill, SLATE) };
    ui.painter().rect(rect, theme::RADIUS, fill, (1.5, rim), StrokeKind::Inside);
    let middle = rect.left_center() + vec2(6.0 + picture.x / 2.0, 0.0);
    paint(ui.painter(), Rect::from_center_size(middle, picture));

    let words = rect.shrink2(vec2(6.0, rect.height() / 2.0 - 19.0));
    let words = words.with_min_x(words.left() + picture.x + 8.0);
    let mut words =
        ui.new_child(UiBuilder::new().max_rect(words).layout(Layout::top_down(Align::Min)));
    words.spacing_mut().item_spacing.y = 0.0;
    for line in [strong(heading, 14.0, WHITE), small(note)] {
        words.add(Label::new(line).truncate().show_tooltip_when_elided(false));
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A stepper that keeps a number within a range.
pub fn count<N>(ui: &mut Ui, cx: &mut Cx, label: String, value: &mut N, range: RangeInclusive<N>)
where
    N: egui::emath::Numeric + ToString,
{
    let step = Stepper::new(label, *value)
        .no_less_because((*value <= *range.start()).then(|| say!(cx, "mapper-at-least")))
        .no_more_because((*value >= *range.end()).then(|| say!(cx, "mapper-at-most")))
        .show(ui, cx);
    *value = N::from_f64(value.to_f64() + f64::from(step));
}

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
