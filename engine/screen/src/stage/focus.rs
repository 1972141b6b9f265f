//! Keeps the keyboard's focus somewhere useful, and in sight.

use egui::{
    Context, FocusDirection, Id, Key, Modifiers, Popup, Rect, StrokeKind, WidgetRect, WidgetRects,
};

use crate::{input::Keyboard, palette, theme};

/// The gap between a widget and the ring that marks its focus.
const RING_GAP: f32 = 2.0;

/// A text field taller than this has several lines, and keeps the up and down keys for itself.
const ONE_LINE: f32 = 48.0;

/// How much further away a widget seems for being in another column, however near that is.
const OTHER_COLUMN: f32 = 24.0;

/// Where the focus of one scene is.
#[derive(Default)]
pub(super) struct Focus {
    /// The widget to return to after a dialog, a list or another scene.
    home: Option<Id>,
    marked: Option<Id>,
    list_was_open: bool,
}

impl Focus {
    /// Before the scene is shown: gives a player who uses the keyboard a widget to start from.
    pub fn restore(&mut self, ctx: &Context, is_menu: bool) {
        let is_navigating = ctx.with_plugin(|keyboard: &mut Keyboard| keyboard.is_navigating);
        let is_menu = is_menu || ctx.with_plugin(|it: &mut Keyboard| it.is_lent) == Some(true);
        let typing = ctx.text_edit_focused();
        self.list_was_open = Popup::is_any_open(ctx);
        self.home = self.home.map(|home| stand_in(ctx, home).unwrap_or(home));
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
        if is_menu {
            step(ctx, Key::ArrowUp, || next_row(ctx, -1.0));
            step(ctx, Key::ArrowDown, || next_row(ctx, 1.0));
            step(ctx, Key::ArrowLeft, || next_in_row(ctx, -1.0));
            step(ctx, Key::ArrowRight, || next_in_row(ctx, 1.0));
        }
    }

    /// After the scene is shown: rings the widget that has the focus, whoever drew it.
    pub fn mark(&mut self, ctx: &Context) {
        // egui closes a list that is clicked, but not one that is picked from by key.
        if self.list_was_open && ctx.input(|input| input.key_pressed(Key::Enter)) {
            Popup::close_all(ctx);
        }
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
        let painter = ctx.layer_painter(widget.layer_id).with_clip_rect(visible);
        // The dark edge keeps it in sight against a blue sky.
        for stroke in [(3.5, palette::INK), (2.0, palette::SKY)] {
            let (ring, radius) =
                (widget.rect.expand(RING_GAP), f32::from(theme::RADIUS) + RING_GAP);
            painter.rect_stroke(ring, radius, stroke, StrokeKind::Outside);
        }
    }
}

/// The nearest usable widget to one that has been disabled, as a stepper's button is at its limit.
/// Its own row comes first, so that one press too many changes nothing else.
fn stand_in(ctx: &Context, id: Id) -> Option<Id> {
    ctx.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let disabled = widgets.get(id).filter(|widget| !widget.enabled)?;
        let centre = disabled.rect.center();
        let gap = |to: Rect| (!to.y_range().contains(centre.y), to.distance_to_pos(centre) as u32);
        usable_beside(widgets, disabled).min_by_key(|to| gap(to.rect)).map(|it| it.id)
    })
}

fn usable_beside<'a>(
    widgets: &'a WidgetRects,
    one: &WidgetRect,
) -> impl Iterator<Item = &'a WidgetRect> + use<'a> {
    widgets.get_layer(one.layer_id).filter(|it| it.enabled && it.sense.is_focusable())
}

/// Moves the focus if `key` is pressed. Left to itself, egui takes the nearest within a cone, which
/// skips rows of a form and strays from a row of wide buttons, and it never leaves a text field.
fn step(ctx: &Context, key: Key, next: impl FnOnce() -> Option<Id>) {
    if ctx.input(|input| input.key_pressed(key))
        && let Some(next) = next()
    {
        ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(next);
        });
    }
}

fn next_row(ctx: &Context, sign: f32) -> Option<Id> {
    let focused = ctx.memory(|memory| memory.focused())?;
    let keeps_keys = Popup::is_any_open(ctx);
    let typing = ctx.text_edit_focused();
    ctx.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let from = widgets.get(focused)?;
        if keeps_keys || (typing && from.rect.height() > ONE_LINE) {
            return None;
        }
        let usable = usable_beside(widgets, from);
        let ahead = usable.filter_map(|to| Some((distance(from.rect, to.rect, sign)?, to.id)));
        ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
    })
}

/// The neighbour on the left (`sign` -1) or right (1). A text field or a slider keeps those keys.
fn next_in_row(ctx: &Context, sign: f32) -> Option<Id> {
    let keeps_keys = Popup::is_any_open(ctx) || ctx.text_edit_focused();
    let focused = ctx.memory(|memory| memory.focused()).filter(|_| !keeps_keys)?;
    ctx.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let from = widgets.get(focused).filter(|it| !it.sense.senses_drag())?;
        let centre = from.rect.center();
        let way = |to: Rect| (to.center().x - centre.x) * sign;
        let is_ahead =
            |to: Rect| to.y_range().contains(centre.y) && way(to) > from.rect.width() / 2.0;
        let ahead = usable_beside(widgets, from).filter(|to| is_ahead(to.rect));
        ahead.min_by_key(|to| to.rect.distance_to_pos(centre) as u32).map(|it| it.id)
    })
}

/// How far `to` seems from `from`, if it lies above (`sign` -1) or below (1).
fn distance(from: Rect, to: Rect, sign: f32) -> Option<f32> {
    let apart = to.center() - from.center();
    let gap = apart.y * sign - (from.height() + to.height()) / 2.0;
    let sideways = apart.x.abs() - (from.width() + to.width()) / 2.0;
    let column = if sideways > 0.0 { OTHER_COLUMN + sideways / 5.0 } else { 0.0 };
    (gap > -RING_GAP).then_some(gap + column + apart.x.abs() / 50.0)
}
