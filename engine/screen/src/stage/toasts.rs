//! Short messages that come and go near the bottom of the window.

use egui::{Align2, Area, Context, Frame, Id, Label, Margin, Order, Ui, vec2};

use crate::{Ease, palette, theme};

const MOST_AT_ONCE: usize = 3;
/// Clear of a bar of buttons along the bottom.
const LOWEST: f32 = 104.0;
const WIDTH: f32 = 620.0;
const FADE_SECONDS: f64 = 0.2;
const LEAST_SECONDS: f64 = 3.0;
const CHARACTERS_READ_PER_SECOND: f64 = 20.0;

#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

struct Toast {
    message: String,
    from: f64,
    until: f64,
}

impl Toasts {
    pub fn show(&mut self, ctx: &Context, new: Vec<String>) {
        let now = ctx.time();
        for message in new {
            let reading = message.chars().count() as f64 / CHARACTERS_READ_PER_SECOND;
            self.0.retain(|toast| toast.message != message);
            self.0.push(Toast { message, from: now, until: now + LEAST_SECONDS + reading });
        }
        self.0.retain(|toast| now < toast.until);
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE));
        let mut height = LOWEST;
        for toast in &self.0 {
            let area = Area::new(Id::unique(("toast", &toast.message)))
                .order(Order::Tooltip)
                .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -height))
                .interactable(false);
            height += area.show(ctx, |ui| toast.show(ui, now)).response.rect.height() + 8.0;
        }
    }
}

impl Toast {
    fn show(&self, ui: &mut Ui, now: f64) {
        let presence = (now - self.from).min(self.until - now) / FADE_SECONDS;
        let rest = if presence < 1.0 { 0.0 } else { self.until - FADE_SECONDS - now };
        ui.ctx().request_repaint_after_secs(rest as f32);
        ui.set_opacity(Ease::Out.at(presence as f32));
        ui.set_max_width(WIDTH);
        Frame::new()
            .fill(palette::INK)
            .stroke((1.5, palette::GOLD))
            .corner_radius(theme::RADIUS)
            .shadow(theme::SHADOW)
            .inner_margin(Margin::symmetric(22, 13))
            .show(ui, |ui| ui.add(Label::new(&self.message).wrap()));
    }
}
