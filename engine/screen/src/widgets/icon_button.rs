//! A square button with a picture.

use egui::{
    Align2, Painter, Rect, Response, RichText, Role, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::{
    face::{self, Face},
    readouts,
};
use crate::{
    Control, Cx,
    palette::{GOLD, INK, NAVY, SKY, STONE},
    theme,
};

/// A square button with a picture, as on an action bar. Its label heads its tooltip.
#[must_use = "nothing is drawn until `show`"]
pub struct IconButton {
    sprite: String,
    label: String,
    side: f32,
    hotkey: Option<Control>,
    badge: Option<String>,
    details: Vec<RichText>,
    selected: bool,
    refusal: Option<String>,
}

impl IconButton {
    /// A button 60 points square.
    pub fn new(sprite: impl Into<String>, label: impl Into<String>) -> Self {
        let (sprite, label) = (sprite.into(), label.into());
        Self {
            sprite,
            label,
            side: 60.0,
            hotkey: None,
            badge: None,
            details: Vec::new(),
            selected: false,
            refusal: None,
        }
    }

    /// Sets the length of a side.
    pub fn size(self, side: f32) -> Self {
        Self { side, ..self }
    }

    /// Shows the key of `control` in a corner. Acting on that key is up to the scene.
    pub fn hotkey(self, control: Control) -> Self {
        Self { hotkey: Some(control), ..self }
    }

    /// Shows a cost or a count in a corner.
    pub fn badge(self, text: impl ToString) -> Self {
        Self { badge: Some(text.to_string()), ..self }
    }

    /// Adds paragraphs to its tooltip.
    pub fn details(self, details: Vec<RichText>) -> Self {
        Self { details, ..self }
    }

    /// Marks it as the one in use.
    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    /// Disables it if there is a reason (a `String` or an `Option` of one), which its tooltip gives.
    pub fn disabled_because(self, reason: impl Into<Option<String>>) -> Self {
        Self { refusal: reason.into(), ..self }
    }

    /// Draws it.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx) -> Response {
        let enabled = self.refusal.is_none();
        let response = face::allocate(ui, cx, Vec2::splat(self.side), enabled);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, response.enabled(), self.selected, &self.label)
        });
        let top = Face::new(enabled, false).paint(ui, &response);
        let painter = ui.painter();
        if self.selected {
            painter.rect(top, theme::RADIUS - 1, NAVY, (2.5, GOLD), StrokeKind::Inside);
        }
        let picture = top.shrink(self.side * 0.1);
        cx.atlas.paint(painter, &self.sprite, picture, face::icon_tint(&response));
        if let Some(control) = self.hotkey {
            readouts::Cap::pin(painter, cx.key_name(control), response.rect);
        }
        if let Some(text) = &self.badge {
            badge(painter, response.rect, text, enabled);
        }
        if face::is_asked_why(&response) || response.has_focus() && !response.hovered() {
            response.show_tooltip_ui(|ui| self.tooltip(ui));
        }
        response.on_hover_ui(|ui| self.tooltip(ui))
    }

    fn tooltip(&self, ui: &mut Ui) {
        ui.set_max_width(ui.spacing().tooltip_width);
        ui.label(RichText::new(&self.label).font(theme::bold(16.0)));
        self.details.iter().for_each(|detail| _ = ui.label(detail.clone()));
        if let Some(reason) = &self.refusal {
            ui.colored_label(ui.visuals().warn_fg_color, reason);
        }
    }
}

pub(super) fn badge(painter: &Painter, button: Rect, text: &str, enabled: bool) {
    let text = painter.layout_no_wrap(text.to_owned(), theme::bold(13.0), INK);
    let size = vec2((text.size().x + 9.0).max(19.0), 19.0);
    let rect = Align2::RIGHT_BOTTOM.anchor_size(button.max + vec2(2.0, 1.0), size);
    painter.rect(rect, 10, if enabled { SKY } else { STONE }, (1.5, INK), StrokeKind::Outside);
    painter.galley(rect.center() - text.size() / 2.0, text, INK);
}
