//! A button with a label.

use egui::{Rect, Response, Role, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::face::{self, Face};
use super::readouts::Cap;
use crate::{Control, Cx, theme};

/// A button with a label. It is as wide as its label unless it is given a width.
#[must_use = "nothing is drawn until `show`"]
pub struct Button {
    label: String,
    icon: Option<String>,
    primary: bool,
    size: Size,
    width: f32,
    refusal: Option<String>,
    hotkey: Option<Control>,
}

#[derive(Clone, Copy)]
struct Size {
    height: f32,
    text: f32,
    padding: f32,
}

impl Button {
    /// A button 46 points high.
    pub fn new(label: impl Into<String>) -> Self {
        let size = Size { height: 46.0, text: 17.0, padding: 22.0 };
        Self {
            label: label.into(),
            icon: None,
            primary: false,
            size,
            width: 0.0,
            refusal: None,
            hotkey: None,
        }
    }

    /// Makes it gold, as the one thing that the player most probably wants.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Makes it 38 points high, for rows and toolbars.
    pub fn small(self) -> Self {
        Self { size: Size { height: 38.0, text: 15.0, padding: 14.0 }, ..self }
    }

    /// Makes it 58 points high, for a main menu.
    pub fn large(self) -> Self {
        Self { size: Size { height: 58.0, text: 22.0, padding: 28.0 }, ..self }
    }

    /// Puts a sprite before the label.
    pub fn icon(self, sprite: impl Into<String>) -> Self {
        Self { icon: Some(sprite.into()), ..self }
    }

    /// Makes it at least this wide.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Disables it if there is a reason (a `String` or an `Option` of one), which its tooltip gives.
    pub fn disabled_because(self, reason: impl Into<Option<String>>) -> Self {
        Self { refusal: reason.into(), ..self }
    }

    /// Shows the key of `control` on its corner. The scene still has to answer that key.
    pub fn hotkey(self, control: Control) -> Self {
        Self { hotkey: Some(control), ..self }
    }

    /// Draws it.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx) -> Response {
        let face = Face::new(self.refusal.is_none(), self.primary);
        let font = theme::bold(self.size.text);
        let label = ui.painter().layout_no_wrap(self.label.clone(), font, face.text);
        let icon_side = self.size.height * 0.6;
        let indent = if self.icon.is_some() { icon_side + 8.0 } else { 0.0 };
        let content = indent + label.size().x;
        let size = vec2(self.width.max(content + 2.0 * self.size.padding), self.size.height);

        let response = face::allocate(ui, cx, size, self.refusal.is_none());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, response.enabled(), &self.label));
        let centre = face.paint(ui, &response).center();
        let left = centre.x - content / 2.0;
        if let Some(icon) = &self.icon {
            let rect = Rect::from_center_size(
                pos2(left + icon_side / 2.0, centre.y),
                Vec2::splat(icon_side),
            );
            cx.atlas.paint(ui.painter(), icon, rect, face::icon_tint(&response));
        }
        ui.painter().galley(pos2(left + indent, centre.y - label.size().y / 2.0), label, face.text);
        self.hotkey
            .into_iter()
            .for_each(|it| Cap::pin(ui.painter(), cx.key_name(it), response.rect));
        if let Some(reason) = self.refusal.filter(|_| face::is_asked_why(&response)) {
            response.show_tooltip_text(reason);
        }
        response
    }
}
