//! A value between a minus and a plus.

use egui::{Align, Label, Layout, Role, Ui, Vec2, WidgetInfo, vec2};

use super::face::{self, Face};
use crate::{Cx, palette::GOLD, theme};

const SIDE: f32 = 32.0;
const GAP: f32 = 4.0;

/// A row with a label, and a value between a minus and a plus. Their accessibility labels are
/// `LABEL −`, `LABEL VALUE` and `LABEL +`.
///
/// ```
/// # fn show(ui: &mut egui::Ui, cx: &mut arena_screen::Cx, strength: &mut i32) {
/// *strength += arena_screen::widgets::Stepper::new("Strength", *strength)
///     .no_less_because((*strength == 0).then(|| "It is at its least.".to_owned()))
///     .show(ui, cx);
/// # }
/// ```
#[must_use = "nothing is drawn until `show`"]
pub struct Stepper {
    label: String,
    value: String,
    icon: Option<String>,
    width: Option<f32>,
    value_width: f32,
    no_less: Option<String>,
    no_more: Option<String>,
    badges: [Option<String>; 2],
}

impl Stepper {
    /// A row 32 points high, as wide as there is room for.
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            icon: None,
            width: None,
            value_width: 40.0,
            no_less: None,
            no_more: None,
            badges: [None, None],
        }
    }

    /// Puts a sprite before the label.
    pub fn icon(self, sprite: impl Into<String>) -> Self {
        Self { icon: Some(sprite.into()), ..self }
    }

    /// Sets the width of the row.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets the room between the buttons, which is 40 points by default.
    pub fn value_width(self, value_width: f32) -> Self {
        Self { value_width, ..self }
    }

    /// Disables the minus if there is a reason, which its tooltip gives.
    pub fn no_less_because(self, reason: impl Into<Option<String>>) -> Self {
        Self { no_less: reason.into(), ..self }
    }

    /// Disables the plus if there is a reason, which its tooltip gives.
    pub fn no_more_because(self, reason: impl Into<Option<String>>) -> Self {
        Self { no_more: reason.into(), ..self }
    }

    /// Shows what the minus and the plus would cost, at a corner of each.
    pub fn badges(self, less: Option<String>, more: Option<String>) -> Self {
        Self { badges: [less, more], ..self }
    }

    /// Draws it, and returns -1 if the minus was pressed, 1 for the plus, or else 0.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx) -> i32 {
        let width = self.width.unwrap_or(ui.available_width());
        let row = Layout::left_to_right(Align::Center);
        let shown = ui.allocate_ui_with_layout(vec2(width, SIDE), row, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let room = (width - self.value_width - 2.0 * SIDE - 3.0 * GAP).max(0.0);
            ui.allocate_ui_with_layout(vec2(room, SIDE), row, |ui| {
                ui.set_min_width(room);
                if let Some(sprite) = &self.icon {
                    super::icon(ui, cx, sprite, SIDE - 6.0);
                }
                ui.add(Label::new(&self.label).truncate());
            });
            let less = self.button(ui, cx, '−', self.no_less.as_deref());
            let value = theme::strong(&self.value, 17.0, GOLD);
            ui.add_sized([self.value_width, SIDE], Label::new(value).truncate()).widget_info(
                || WidgetInfo::labeled(Role::Label, true, format!("{} {}", self.label, self.value)),
            );
            i32::from(self.button(ui, cx, '+', self.no_more.as_deref())) - i32::from(less)
        });
        shown.inner
    }

    fn button(&self, ui: &mut Ui, cx: &mut Cx, sign: char, refusal: Option<&str>) -> bool {
        let response = face::allocate(ui, cx, Vec2::splat(SIDE), refusal.is_none());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, response.enabled(), format!("{} {sign}", self.label))
        });
        let face = Face::new(refusal.is_none(), false);
        let centre = face.paint(ui, &response).center();
        let bars = [vec2(13.0, 3.0)].into_iter().chain((sign == '+').then_some(vec2(3.0, 13.0)));
        for bar in bars {
            ui.painter().rect_filled(egui::Rect::from_center_size(centre, bar), 1, face.text);
        }
        if let Some(text) = &self.badges[usize::from(sign == '+')] {
            // That of the minus keeps clear of the value.
            let corner = response.rect.translate(vec2(if sign == '+' { 9.0 } else { -2.0 }, 6.0));
            super::icon_button::badge(ui.painter(), corner, text, refusal.is_none());
        }
        if let Some(reason) = refusal.filter(|_| face::is_asked_why(&response)) {
            response.show_tooltip_text(reason);
        }
        response.clicked()
    }
}
