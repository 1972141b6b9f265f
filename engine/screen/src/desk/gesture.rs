//! Tells where one step of the history ends and the next begins.

use egui::{Context, Event, Id, Key};

/// A pause of this many seconds ends a run of typing.
const PAUSE: f64 = 1.0;

/// A drag, a held arrow key and a run of typing are each one gesture.
#[derive(Default)]
pub(super) struct Gesture {
    field: Option<Id>,
    last_typed: f64,
}

impl Gesture {
    /// Whether the edits of earlier frames are complete. Ask before this frame's are made.
    pub fn is_over(&mut self, ctx: &Context) -> bool {
        let field = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        let has_moved = std::mem::replace(&mut self.field, field) != field;
        let (is_pressed, is_held, is_released, has_typed) = ctx.input(|input| {
            let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
            let is_typing = |event: &Event| {
                matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { pressed: true, .. })
            };
            (
                input.pointer.any_pressed(),
                input.pointer.any_down() || arrows.into_iter().any(|key| input.key_down(key)),
                input.pointer.any_released(),
                input.events.iter().any(is_typing),
            )
        });
        let pause_left = self.last_typed + PAUSE - ctx.time();
        if has_typed {
            self.last_typed = ctx.time();
        }
        let is_typing = field.is_some() && !has_moved && pause_left > 0.0;
        // The program may be asleep when the gesture ends.
        if is_released || has_typed {
            ctx.request_repaint();
        } else if is_typing {
            ctx.request_repaint_after_secs(pause_left as f32);
        }
        is_pressed || !(is_held || is_released || is_typing)
    }
}
