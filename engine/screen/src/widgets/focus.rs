//! Ways to lead the keyboard's focus, and to follow it.

use std::mem;

use egui::{Context, Response};

use crate::input::Keyboard;

/// How far past a widget a list scrolls, which brings the next one within reach of the keys.
const LOOK_AHEAD: f32 = 12.0;

/// Gives the keyboard to a widget whenever nothing has it, so that one press is enough.
pub fn focus_by_default(widget: &Response) {
    let is_free = |memory: &egui::Memory| {
        memory.focused().is_none() && memory.allows_interaction(widget.layer_id)
    };
    if widget.ctx.memory(is_free) {
        widget.request_focus();
    }
}

/// Starts a player who uses the keyboard on this widget, and not on the first. It sets `has_led`
/// once it has, or once the player has begun to type somewhere.
pub fn lead_keyboard(widget: Response, has_led: &mut bool) -> Response {
    let ctx = &widget.ctx;
    let is_usable = widget.enabled() && ctx.memory(|it| it.allows_interaction(widget.layer_id));
    if ctx.with_plugin(|keyboard: &mut Keyboard| keyboard.is_navigating) != Some(true) {
        *has_led |= ctx.text_edit_focused();
    } else if is_usable && !mem::replace(has_led, true) {
        widget.request_focus();
    }
    widget
}

/// Has the keys move between the widgets of a scene that is no [menu](crate::Scene::is_menu), and not
/// work its controls, until Esc, a click or another scene.
pub fn lend_keyboard(ctx: &Context) {
    ctx.with_plugin(|it: &mut Keyboard| (it.is_lent, it.is_navigating) = (true, true));
    ctx.request_repaint();
}

/// Scrolls the list that a widget is in, when the keyboard comes to it.
pub fn kept_in_view(widget: Response) -> Response {
    let (memo, has_focus) = (widget.id.with("had focus"), widget.has_focus());
    // The stage moves the focus before the frame, which `gained_focus` does not see.
    let had_focus =
        widget.ctx.data_mut(|it| mem::replace(it.get_temp_mut_or_default(memo), has_focus));
    if has_focus && !had_focus {
        widget.clone().with_new_rect(widget.rect.expand(LOOK_AHEAD)).scroll_to_me(None);
    }
    widget
}
