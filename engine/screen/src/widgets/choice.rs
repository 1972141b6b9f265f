//! A row of segments, of which one is chosen.

use std::sync::Arc;

use egui::{Color32, Galley, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::face;
use crate::{
    Cx,
    palette::{GOLD, INK, MIST, NIGHT, SLATE, WHITE},
    theme,
};

const HEIGHT: f32 = 38.0;
const PADDING: f32 = 14.0;
const RIM: f32 = 3.0;

/// A row of segments, of which one is chosen. It serves for tabs and switches too.
#[must_use = "nothing is drawn until `show`"]
pub struct Choice<'a, T> {
    value: &'a mut T,
    choices: Vec<(T, String)>,
    width: f32,
}

impl<'a, T: PartialEq> Choice<'a, T> {
    /// Offers each of `choices`, a value and its label, for `value`.
    pub fn new(
        value: &'a mut T,
        choices: impl IntoIterator<Item = (T, impl Into<String>)>,
    ) -> Self {
        let choices = choices.into_iter().map(|(value, label)| (value, label.into())).collect();
        Self { value, choices, width: 0.0 }
    }

    /// Makes the row at least this wide.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Draws it. The response is `changed` when the player picks another value.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx) -> Response {
        let lay_out = |(_, label): &(T, String)| {
            ui.painter().layout_no_wrap(label.clone(), theme::bold(15.0), Color32::PLACEHOLDER)
        };
        let labels: Vec<_> = self.choices.iter().map(lay_out).collect();
        let widths = widths(&labels, self.width - 2.0 * RIM);
        let size = vec2(widths.iter().sum::<f32>() + 2.0 * RIM, HEIGHT);
        let (track, mut whole) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect(track, theme::RADIUS, INK, (1.0, SLATE), StrokeKind::Inside);

        let mut corner = pos2(track.left() + RIM, track.top() + RIM);
        let mut picked = None;
        for (index, ((value, _), label)) in self.choices.into_iter().zip(labels).enumerate() {
            let rect = Rect::from_min_size(corner, vec2(widths[index], HEIGHT - 2.0 * RIM));
            corner.x = rect.right();
            let response =
                face::audible(ui.interact(rect, whole.id.with(index), Sense::click()), cx);
            let chosen = value == *self.value;
            segment(ui, &response, label, chosen);
            if response.clicked() && !chosen {
                picked = Some(value);
            }
        }
        if let Some(value) = picked {
            *self.value = value;
            whole.mark_changed();
        }
        whole
    }
}

/// Equal widths if every label fits in one, or else an equal share of the spare room for each.
fn widths(labels: &[Arc<Galley>], total: f32) -> Vec<f32> {
    let least: Vec<f32> = labels.iter().map(|label| label.size().x + 2.0 * PADDING).collect();
    let count = labels.len() as f32;
    if least.iter().all(|&width| width <= total / count) {
        return vec![total / count; labels.len()];
    }
    let spare = (total - least.iter().sum::<f32>()).max(0.0) / count;
    least.iter().map(|width| width + spare).collect()
}

fn segment(ui: &Ui, response: &Response, label: Arc<Galley>, chosen: bool) {
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, response.enabled(), chosen, label.text())
    });
    let (fill, text) = match (chosen, response.hovered()) {
        (true, _) => (SLATE, GOLD),
        (false, true) => (NIGHT, WHITE),
        (false, false) => (Color32::TRANSPARENT, MIST),
    };
    let border = if chosen { GOLD } else { Color32::TRANSPARENT };
    ui.painter().rect(response.rect, theme::RADIUS - 2, fill, (1.5, border), StrokeKind::Inside);
    ui.painter().galley(response.rect.center() - label.size() / 2.0, label, text);
}
