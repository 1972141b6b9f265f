//! Widgets that only show something.

use std::sync::Arc;

use egui::{
    Color32, Galley, Painter, Rect, Response, RichText, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::{
    Control, Cx,
    palette::{GOLD, GRASS, INK, SLATE, STONE, WHITE},
    theme,
};

/// The gold title of a panel or of a part of a page.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).heading().color(GOLD))
}

/// A sprite, fitted into a square.
pub fn icon(ui: &mut Ui, cx: &Cx, sprite: &str, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, sprite));
    cx.atlas.paint(ui.painter(), sprite, rect, Color32::WHITE);
    response
}

/// A picture of the key that works `control`.
pub fn key_cap(ui: &mut Ui, cx: &Cx, control: Control) -> Response {
    let cap = Cap::new(ui.painter(), cx.key_name(control), 14.0);
    let (rect, response) = ui.allocate_exact_size(cap.size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, cap.0.text()));
    cap.paint(ui.painter(), rect);
    response
}

pub(super) struct Cap(Arc<Galley>);

impl Cap {
    pub fn new(painter: &Painter, name: String, text_size: f32) -> Self {
        Self(painter.layout_no_wrap(name, theme::bold(text_size), INK))
    }

    /// Draws a small one on the corner of a button.
    pub fn pin(painter: &Painter, name: String, button: Rect) {
        let cap = Self::new(painter, name, 11.0);
        cap.paint(painter, Rect::from_min_size(button.min - vec2(2.0, 3.0), cap.size()));
    }

    pub fn size(&self) -> Vec2 {
        let height = self.0.size().y * 1.25;
        vec2((self.0.size().x + height / 2.0).max(height), height)
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        painter.rect(rect, 5, STONE, (1.0, INK), StrokeKind::Inside);
        let top = rect.shrink(1.0).with_max_y(rect.max.y - 3.5);
        painter.rect_filled(top, 4, WHITE);
        painter.galley(top.center() - self.0.size() / 2.0, self.0.clone(), INK);
    }
}

/// A bar that shows how much is left of something, such as health. The figures are written on it
/// if it is at least 14 points high.
#[must_use = "nothing is drawn until `show` or `paint`"]
pub struct Meter {
    label: String,
    value: f32,
    most: f32,
    colour: Color32,
    size: Option<Vec2>,
}

impl Meter {
    /// A green bar as wide as there is room for. Its accessibility label is `LABEL VALUE / MOST`.
    pub fn new(label: impl Into<String>, value: f32, most: f32) -> Self {
        Self { label: label.into(), value, most, colour: GRASS, size: None }
    }

    /// Sets the colour of the filled part.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Sets the size.
    pub fn size(self, width: f32, height: f32) -> Self {
        Self { size: Some(vec2(width, height)), ..self }
    }

    /// Draws it as a widget.
    pub fn show(self, ui: &mut Ui) -> Response {
        let size = self.size.unwrap_or(vec2(ui.available_width(), 20.0));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| {
            let label = format!("{} {}", self.label, self.figures());
            WidgetInfo::labeled(Role::ProgressIndicator, true, label)
        });
        self.paint(ui.painter(), rect);
        response
    }

    /// Draws it anywhere, such as above a figure.
    pub fn paint(self, painter: &Painter, rect: Rect) {
        let radius = rect.height() * 0.3;
        painter.rect(rect, radius, INK, (1.0, SLATE), StrokeKind::Inside);
        if self.value > 0.0 && self.most > 0.0 {
            let mut bar = rect.shrink((rect.height() / 8.0).clamp(1.0, 2.5));
            bar.set_width((bar.width() * (self.value / self.most).min(1.0)).max(2.0));
            painter.rect_filled(bar, radius * 0.7, self.colour.lerp_to_gamma(INK, 0.22));
            painter.rect_filled(bar.with_max_y(bar.center().y), radius * 0.7, self.colour);
        }
        if rect.height() >= 14.0 {
            let font = theme::bold((rect.height() * 0.68).round());
            let figures = painter.layout_no_wrap(self.figures(), font, WHITE);
            // The plate sets them off from any fill, and still shows where that ends.
            let size = vec2(figures.size().x + 10.0, rect.height() - 2.0);
            let plate = Rect::from_center_size(rect.center(), size);
            painter.rect_filled(plate, radius, INK.gamma_multiply(0.58));
            painter.galley(rect.center() - figures.size() / 2.0, figures, WHITE);
        }
    }

    fn figures(&self) -> String {
        format!("{:.0} / {:.0}", self.value, self.most)
    }
}
