//! Keeps the keyboard's focus somewhere useful, and in sight.

use egui::{Context, FocusDirection, Id, Popup, StrokeKind};

use crate::{input::Keyboard, palette, theme};

/// The gap between a widget and the ring that marks its focus.
const RING_GAP: f32 = 2.0;

/// Where the focus of one scene is.
#[derive(Default)]
pub(super) struct Focus {
    /// The widget to return to after a dialog, a list or another scene.
    home: Option<Id>,
    marked: Option<Id>,
}

impl Focus {
    /// Before the scene is shown: gives a player who uses the keyboard a widget to start from.
    pub fn restore(&mut self, ctx: &Context, is_menu: bool) {
        let is_navigating = ctx.with_plugin(|keyboard: &mut Keyboard| keyboard.is_navigating);
        let typing = ctx.text_edit_focused();
        ctx.memory_mut(|memory| {
            let in_dialog = memory.top_modal_layer().is_some();
            match memory.focused() {
                Some(id) if !is_menu && !in_dialog && !typing => memory.surrender_focus(id),
                None if is_navigating == Some(true) && (is_menu || in_dialog) => {
                    match self.home.take_if(|_| !in_dialog) {
                        Some(id) => memory.request_focus(id),
                        None => memory.move_focus(FocusDirection::Next),
                    }
                }
                _ => {}
            }
        });
    }

    /// After the scene is shown: rings the widget that has the focus, whoever drew it.
    pub fn mark(&mut self, ctx: &Context) {
        let focused = ctx.memory(|memory| memory.focused());
        if std::mem::replace(&mut self.marked, focused) != focused {
            ctx.request_repaint();
        }
        let Some(id) = focused else { return };
        let Some(widget) = ctx.viewport(|viewport| viewport.this_pass.widgets.get(id).copied())
        else {
            ctx.memory_mut(|memory| memory.surrender_focus(id));
            return;
        };
        if ctx.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(ctx) {
            self.home = Some(id);
        }
        let visible = widget.interact_rect.expand(3.0 * RING_GAP);
        ctx.layer_painter(widget.layer_id).with_clip_rect(visible).rect_stroke(
            widget.rect.expand(RING_GAP),
            f32::from(theme::RADIUS) + RING_GAP,
            (2.0, palette::SKY),
            StrokeKind::Outside,
        );
    }
}
