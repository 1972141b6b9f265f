//! Deeds that do not wait for the screen to be still, which a real-time game never is.

use egui::{Event, Key, Modifiers};

use crate::Driver;

impl Driver {
    /// Shows one frame, so many seconds after the last.
    pub fn frame(&mut self, seconds: f64) {
        // A little over, so that rounding never leaves a tick for the next frame.
        self.0.input_mut().time = Some(self.0.ctx.time() + seconds + 1e-8);
        self.0.step();
        self.0.input_mut().time = None;
    }

    /// Shows frames that are a tick apart.
    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame(1.0 / 60.0));
    }

    /// Presses or releases a key, for the next frame to find.
    pub fn set(&mut self, key: Key, pressed: bool) {
        let (physical_key, modifiers) = (None, Modifiers::NONE);
        let event = Event::Key { key, physical_key, pressed, repeat: false, modifiers };
        self.0.input_mut().events.push(event);
    }

    /// Keeps a key down for so many [`frames`](Self::frames).
    pub fn hold(&mut self, key: Key, frames: u32) {
        self.set(key, true);
        self.frames(frames);
        self.set(key, false);
    }
}
