//! Named controls, and the keys and gamepad buttons that work them.
//!
//! Scenes ask about controls and never about devices, so another device is one more source of
//! [`Stroke`]s.

mod controls;
pub(crate) mod gamepad;
mod keyboard;

use egui::Key;

pub use controls::Controls;
pub(crate) use controls::{Bindings, Group, KEYS_PER_CONTROL};
pub use gamepad::Pad;
pub(crate) use keyboard::{Keyboard, Mode, Stroke};

/// The key that shows the frame rate. It cannot be bound.
pub(crate) const METRICS_KEY: Key = Key::F3;

/// Something that the player can do with a key or a gamepad.
///
/// ```
/// use arena_screen::{Control, Pad};
/// use egui::Key;
///
/// const JUMP: Control = Control::new("jump", &[Key::Space, Key::W]).on_pad(&[Pad::South]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    pub(crate) name: &'static str,
    pub(crate) defaults: &'static [Key],
    pads: &'static [Pad],
}

impl Control {
    /// A control with up to two default keys, each named for its position on a US keyboard.
    /// `name` is unique in the program, and is stored in the options file.
    pub const fn new(name: &'static str, defaults: &'static [Key]) -> Self {
        assert!(defaults.len() <= KEYS_PER_CONTROL, "a control has at most two keys");
        Self { name, defaults, pads: &[] }
    }

    /// The same control, which these buttons of a gamepad work too.
    pub const fn on_pad(self, pads: &'static [Pad]) -> Self {
        Self { pads, ..self }
    }

    /// The id of the message that says what the control does: `control-NAME`.
    pub fn message(self) -> String {
        format!("control-{}", self.name)
    }
}

/// The controls of every menu.
pub mod menu {
    use super::{Control, Key, Pad};

    /// Moves the focus up.
    pub const UP: Control = Control::new("menu-up", &[Key::ArrowUp, Key::W]).on_pad(&[Pad::Up]);
    /// Moves the focus down.
    pub const DOWN: Control =
        Control::new("menu-down", &[Key::ArrowDown, Key::S]).on_pad(&[Pad::Down]);
    /// Moves the focus or a slider left.
    pub const LEFT: Control =
        Control::new("menu-left", &[Key::ArrowLeft, Key::A]).on_pad(&[Pad::Left]);
    /// Moves the focus or a slider right.
    pub const RIGHT: Control =
        Control::new("menu-right", &[Key::ArrowRight, Key::D]).on_pad(&[Pad::Right]);
    /// Presses the widget that has the focus.
    pub const CONFIRM: Control =
        Control::new("menu-confirm", &[Key::Enter, Key::Space]).on_pad(&[Pad::South]);
    /// Leaves a page or a dialog.
    pub const BACK: Control =
        Control::new("menu-back", &[Key::Escape]).on_pad(&[Pad::East, Pad::Start]);

    /// Each control, and the key that egui knows it by.
    pub(super) const ALL: [(Control, Key); 6] = [
        (UP, Key::ArrowUp),
        (DOWN, Key::ArrowDown),
        (LEFT, Key::ArrowLeft),
        (RIGHT, Key::ArrowRight),
        (CONFIRM, Key::Enter),
        (BACK, Key::Escape),
    ];
}
