//! Wakes the window from another thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use egui::{Context, UserAttentionType, ViewportCommand, ViewportId};

/// Clones wake the same window. Until it is attached to one, it does nothing.
#[derive(Clone, Default)]
pub struct Waker(Arc<(OnceLock<Context>, AtomicBool)>);

impl Waker {
    pub fn attach(&self, window: &Context) {
        self.0.0.get_or_init(|| window.clone());
    }

    /// Has the window drawn again. If the player's turn has come while they are looking at
    /// something else, the window also asks for attention.
    pub fn wake(&self, is_your_turn: bool) {
        let (window, was_your_turn) = &*self.0;
        let has_come = !was_your_turn.swap(is_your_turn, Ordering::Relaxed) && is_your_turn;
        let Some(window) = window.get() else { return };
        if has_come {
            arena_system::page::ask_for_attention();
        }
        if has_come && !window.input_for(ViewportId::ROOT, |input| input.focused) {
            let ask = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
            window.send_viewport_cmd_to(ViewportId::ROOT, ask);
        }
        window.request_repaint_of(ViewportId::ROOT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attention_is_asked_for_once_a_turn_and_only_from_the_background() {
        let (window, waker) = (Context::default(), Waker::default());
        waker.attach(&window);
        let asks = |(focused, is_your_turn)| {
            let frame = || window.run_ui(egui::RawInput { focused, ..Default::default() }, |_| {});
            frame().textures_delta.clear();
            waker.wake(is_your_turn);
            let commands = frame().viewport_output[&ViewportId::ROOT].commands.clone();
            commands.iter().any(|it| matches!(it, ViewportCommand::RequestUserAttention(_)))
        };
        let moments = [(false, false), (false, true), (false, true), (true, false), (true, true)];
        assert_eq!(moments.map(asks), [false, true, false, false, false]);
    }
}
