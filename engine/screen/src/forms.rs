//! The small parts that a builder's panels are made of.

use std::ops::RangeInclusive;

use egui::{
    Align, ComboBox, Label, Layout, Margin, Painter, Rect, Response, RichText, Role, ScrollArea,
    Sense, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

use crate::palette::{GOLD, INK, MIST, NAVY, SLATE, WHITE};
use crate::theme::{self, strong};
use crate::widgets::{Button, IconButton, Stepper};
use crate::{Cx, say};

const GAP: f32 = 4.0;

/// Names a part of a panel.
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
        .no_less_because((*value <= *range.start()).then(|| say!(cx, "forms-at-least")))
        .no_more_because((*value >= *range.end()).then(|| say!(cx, "forms-at-most")))
        .show(ui, cx);
    *value = N::from_f64(value.to_f64() + f64::from(step));
}

/// Small, quiet text.
pub fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(13.0).color(MIST)
}

/// A list that drops down. `label` is for those who cannot see what it is beside.
pub fn pick<T: Clone + PartialEq>(
    ui: &mut Ui,
    label: String,
    width: f32,
    value: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) {
    ui.scope(|ui| {
        ui.set_width(width);
        ui.spacing_mut().interact_size.y = 34.0;
        let list = ComboBox::from_id_salt(&label).width(width).truncate();
        let list = list.selected_text(name(value.clone())).show_ui(ui, |ui| {
            for choice in choices {
                let row = ui.selectable_value(value, choice.clone(), name(choice));
                if row.has_focus() && !ui.clip_rect().contains_rect(row.rect) {
                    row.scroll_to_me(None);
                }
            }
        });
        list.response.accessible_name(label);
    });
}

/// A line to type up to `most` characters in. `hint` shows while it is empty.
pub fn field(
    ui: &mut Ui,
    text: &mut String,
    label: String,
    hint: &str,
    most: usize,
    width: f32,
) -> Response {
    let hint = RichText::new(hint).italics();
    let edit = TextEdit::singleline(text).hint_text(hint).char_limit(most).desired_width(width);
    ui.add(edit.margin(Margin::symmetric(10, 8))).accessible_name(label)
}
