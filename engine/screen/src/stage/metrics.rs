//! The frame rate and the time that a tick takes.

use arena_system::time::{Duration, Instant};

use egui::{Align2, Area, Context, Frame, Id, Label, Order, vec2};

use crate::Text;

/// Figures are averaged over this long, so that they can be read.
const PERIOD_SECONDS: f64 = 0.5;

#[derive(Default)]
pub(super) struct Metrics {
    pub is_shown: bool,
    period: Period,
    frames_per_second: f64,
    tick: Duration,
}

#[derive(Default)]
struct Period {
    start: Option<f64>,
    frames: u32,
    ticks: u32,
    ticking: Duration,
}

impl Metrics {
    pub fn toggle(&mut self) {
        *self = Self { is_shown: !self.is_shown, ..Self::default() };
    }

    pub fn time_tick(&mut self, tick: impl FnOnce()) {
        let start = self.is_shown.then(Instant::now);
        tick();
        if let Some(start) = start {
            self.period.ticking += start.elapsed();
            self.period.ticks += 1;
        }
    }

    pub fn show(&mut self, ctx: &Context, text: &Text) {
        if !self.is_shown {
            return;
        }
        self.count_frame(ctx.time());
        let fps = self.frames_per_second.round();
        let tick = format!("{:.2}", self.tick.as_secs_f64() * 1000.0);
        let line = text.with("metrics", &[("fps", fps.into()), ("tick", tick.into())]);
        Area::new(Id::unique("metrics"))
            .order(Order::Tooltip)
            .anchor(Align2::RIGHT_TOP, vec2(-8.0, 8.0))
            .interactable(false)
            .show(ctx, |ui| {
                Frame::popup(ui.style()).show(ui, |ui| ui.add(Label::new(line).extend()))
            });
    }

    fn count_frame(&mut self, now: f64) {
        let seconds = now - *self.period.start.get_or_insert(now);
        if seconds >= PERIOD_SECONDS {
            self.frames_per_second = f64::from(self.period.frames) / seconds;
            self.tick = self.period.ticking / self.period.ticks.max(1);
            self.period = Period { start: Some(now), ..Period::default() };
        }
        self.period.frames += 1;
    }
}
