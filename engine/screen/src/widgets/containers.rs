//! Things that hold widgets: panels, pages and dialogs.

use std::mem;

use egui::{
    Align, Align2, Frame, Id, Key, Layout, Margin, Modal, Popup, Rect, Role, ScrollArea, Sense, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use super::{Button, heading};
use crate::{
    Cx, menu,
    palette::{GOLD, INK, NIGHT, SLATE, TAN},
    theme,
};

const HEADER_HEIGHT: f32 = 92.0;
const MARGIN: f32 = 24.0;
const KEY_SCROLL: f32 = 90.0;
const DIALOG_WIDTH: f32 = 460.0;

/// The frame of a panel: `panel().show(ui, |ui| …)`.
pub fn panel() -> Frame {
    Frame::new()
        .fill(NIGHT)
        .stroke((1.5, SLATE))
        .corner_radius(14)
        .shadow(theme::SHADOW)
        .inner_margin(14)
}

/// What came of showing a [`Page`] or a [`dialog`].
#[must_use = "the player may have asked to go back"]
pub struct Shown<R> {
    /// What the contents returned.
    pub inner: R,
    /// Whether the player asked to leave. Pop the scene, stop showing the dialog, or ask first.
    pub back: bool,
}

/// A menu that fills the screen: a title, a Back button, and a centred panel that scrolls.
#[must_use = "nothing is drawn until `show`"]
pub struct Page {
    title: String,
    width: f32,
}

impl Page {
    /// A page 760 points wide.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), width: 760.0 }
    }

    /// Sets the width of the panel. It is narrowed if the screen is.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Draws it. The Back button and the back control both set [`Shown::back`].
    pub fn show<R>(
        self,
        ui: &mut Ui,
        cx: &mut Cx,
        contents: impl FnOnce(&mut Ui, &mut Cx) -> R,
    ) -> Shown<R> {
        let screen = ui.max_rect();
        let width = self.width.min(screen.width() - 2.0 * MARGIN);
        let column = screen.shrink2(vec2((screen.width() - width) / 2.0, 0.0));
        let (header, body) = column.split_top_bottom_at_y(screen.top() + HEADER_HEIGHT);
        title(ui, header, &self.title);

        let body = UiBuilder::new().max_rect(body.with_max_y(body.max.y - MARGIN));
        let frame = panel().inner_margin(Margin::symmetric(16, 14));
        let inner = frame.show(&mut ui.new_child(body), |ui| scrolling(ui, |ui| contents(ui, cx)));

        // Back comes last, so that the keyboard starts in the contents.
        let header = UiBuilder::new().max_rect(header).layout(Layout::left_to_right(Align::Center));
        let back = Button::new(cx.text.get("back")).show(&mut ui.new_child(header), cx);
        let by_key = cx.controls.pressed(menu::BACK);
        if by_key {
            cx.sound.play("click");
        }
        Shown { inner: inner.inner, back: back.clicked() || by_key }
    }
}

fn title(ui: &Ui, header: Rect, text: &str) {
    let write = |shift, colour| {
        let centre = header.center() + vec2(0.0, shift);
        ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::bold(36.0), colour)
    };
    write(3.0, INK);
    let rect = write(0.0, GOLD);
    let response = ui.interact(rect, ui.auto_id_with("title"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Scrolls when the contents are too tall: by the wheel, after the focus, and by the up and down
/// controls once the focus can go no further.
fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ScrollArea::vertical().auto_shrink([false, true]).content_margin(8);
    let scrolled = area.show(ui, |ui| {
        let inner = contents(ui);
        follow_keyboard(ui);
        inner
    });
    scrolled.inner
}

fn follow_keyboard(ui: &Ui) {
    if ui.memory(|memory| memory.top_modal_layer().is_some()) || Popup::is_any_open(ui.ctx()) {
        return;
    }
    // The presses that moved the focus have been consumed.
    for (key, points) in [(Key::ArrowUp, KEY_SCROLL), (Key::ArrowDown, -KEY_SCROLL)] {
        if ui.input(|input| input.key_pressed(key)) && !ui.ctx().text_edit_focused() {
            ui.scroll_with_delta(vec2(0.0, points));
        }
    }
    let focused = ui.memory(|memory| memory.focused());
    let memo = ui.scope_id().with("focused");
    let before = ui.data_mut(|data| mem::replace(data.get_temp_mut_or_default(memo), focused));
    // So far this frame, only the contents have been shown.
    let shown = |id| ui.ctx().viewport(|viewport| viewport.this_pass.widgets.get(id).copied());
    if let Some(widget) = focused.filter(|_| focused != before).and_then(shown) {
        ui.scroll_to_rect(widget.rect.expand(MARGIN), None);
    }
}

/// A box over the dimmed screen, which takes all input for as long as it is shown. The back
/// control and a click outside it set [`Shown::back`].
pub fn dialog<R>(
    ui: &Ui,
    cx: &mut Cx,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Cx) -> R,
) -> Shown<R> {
    wide_dialog(ui, cx, title, DIALOG_WIDTH, contents)
}

/// A [`dialog`] of another width. It is narrowed if the screen is.
pub fn wide_dialog<R>(
    ui: &Ui,
    cx: &mut Cx,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut Cx) -> R,
) -> Shown<R> {
    let modal = Modal::new(Id::unique(("dialog", title)))
        .backdrop_color(INK.gamma_multiply(0.7))
        .frame(panel().stroke((1.5, TAN)).inner_margin(MARGIN))
        .show(ui.ctx(), |ui| {
            ui.set_width(width.min(ui.ctx().content_rect().width() - 3.0 * MARGIN));
            ui.vertical_centered(|ui| heading(ui, title));
            ui.add_space(6.0);
            contents(ui, cx)
        });
    Shown { back: modal.should_close(), inner: modal.inner }
}
