//! Drawing that several pages share.

use std::f32::consts::TAU;

use arena_kit::palette::{INK, WHITE};
use arena_kit::{Canvas, Cx, Sprite};
use arena_screen::{LAYOUT_SIZE, theme, widgets};
use egui::{
    Align, Align2, Color32, Frame, Layout, Pos2, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
};

/// The ticks of one round of a standing figure's frames. After any whole number of them, its eyes
/// are open.
pub const BREATH: u32 = 112;

/// Counts a page's ticks until its picture comes to rest, after which the program can sleep.
#[derive(Clone, Copy)]
pub struct Clock {
    ticks: u32,
    rest: u32,
}

impl Clock {
    pub const fn until(rest: u32) -> Self {
        Self { ticks: 0, rest }
    }

    pub fn tick(&mut self) {
        self.ticks += u32::from(self.is_running());
    }

    pub fn skip_to(&mut self, ticks: u32) {
        self.ticks = ticks.clamp(self.ticks, self.rest);
    }

    pub fn is_running(self) -> bool {
        self.ticks < self.rest
    }

    /// In ticks, as this frame finds it.
    pub fn time(self, cx: &Cx) -> f32 {
        self.ticks as f32 + if self.is_running() { cx.tick_fraction() } else { 0.0 }
    }
}

/// A picture of [`LAYOUT_SIZE`] that is cropped to cover the window.
pub fn covering<'a>(ui: &Ui, cx: &'a Cx) -> Canvas<'a> {
    let window = ui.max_rect();
    let size = LAYOUT_SIZE * (window.size() / LAYOUT_SIZE).max_elem();
    Canvas::new(ui.painter(), cx, LAYOUT_SIZE, Rect::from_center_size(window.center(), size))
}

/// Covers the window with a sprite, darkened by `dim`.
pub fn backdrop(ui: &Ui, cx: &Cx, sprite: &str, dim: f32) {
    let mut canvas = covering(ui, cx);
    canvas.sprite(sprite, Sprite::at(Pos2::ZERO));
    canvas.fill(INK.gamma_multiply(dim));
}

/// Draws a sprite, or the frame of it for this time if it has `NAME-0` and so on.
pub fn animate(canvas: &mut Canvas, name: &str, time: f32, sprite: Sprite) {
    let frame = |number: usize| format!("{name}-{number}");
    let ticks_a_frame = if name.ends_with("idle") { 14.0 } else { 7.0 };
    match (0..).take_while(|number| canvas.cx.atlas.has(&frame(*number))).count() {
        0 => canvas.sprite(name, sprite),
        count => canvas.sprite(&frame((time / ticks_a_frame) as usize % count), sprite),
    }
}

/// Writes over a picture, in bold with a dark outline.
pub fn caption(ui: &Ui, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let galley =
        ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), Color32::PLACEHOLDER);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
    for twelfth in 0..12 {
        let offset = Vec2::angled(twelfth as f32 * TAU / 12.0) * (size / 11.0).max(2.0);
        ui.painter().galley(rect.min + offset, galley.clone(), INK);
    }
    ui.painter().galley(rect.min, galley, colour);
    let response = ui.interact(rect, ui.auto_id_with(text), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Adds to a row a picture with a figure beside it, which a tooltip names.
pub fn count(ui: &mut Ui, cx: &Cx, sprite: &str, figure: String, message: &str) {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::icon(ui, cx, sprite, 30.0);
        ui.label(theme::strong(figure, 16.0, WHITE));
    });
    shown.response.on_hover_text(cx.text.get(message));
}

/// A panel through which a little of the picture shows.
pub fn plaque() -> Frame {
    widgets::panel().fill(INK.gamma_multiply(0.9))
}

/// Room for a centred column.
pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
}

/// Room for a row.
pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

/// Room for a row that starts at the right.
pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}
