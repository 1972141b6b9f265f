//! The controls of every real-time game. The player can change them in the options.

use arena_run::{Button, Buttons};
use arena_screen::{Control, Controls, Pad};
use egui::Key;

/// Works [`Button::Left`].
pub const LEFT: Control = Control::new("run-left", &[Key::ArrowLeft, Key::A]).on_pad(&[Pad::Left]);
/// Works [`Button::Right`].
pub const RIGHT: Control =
    Control::new("run-right", &[Key::ArrowRight, Key::D]).on_pad(&[Pad::Right]);
/// Works [`Button::Up`].
pub const UP: Control = Control::new("run-up", &[Key::ArrowUp, Key::W]).on_pad(&[Pad::Up]);
/// Works [`Button::Down`].
pub const DOWN: Control = Control::new("run-down", &[Key::ArrowDown, Key::S]).on_pad(&[Pad::Down]);
/// Works [`Button::Jump`].
pub const JUMP: Control = Control::new("run-jump", &[Key::Space, Key::Z]).on_pad(&[Pad::South]);
/// Works [`Button::Action`].
pub const ACTION: Control = Control::new("run-action", &[Key::X]).on_pad(&[Pad::West]);
/// Works [`Button::Swap`].
pub const SWAP: Control = Control::new("run-swap", &[Key::C, Key::Q]).on_pad(&[Pad::North]);
/// Works [`Button::Item`].
pub const ITEM: Control = Control::new("run-item", &[Key::V, Key::E]).on_pad(&[Pad::East]);
/// Runs time backwards while it is held.
pub const REWIND: Control =
    Control::new("run-rewind", &[Key::R, Key::Backspace]).on_pad(&[Pad::Shoulder]);
/// Pauses a game, or leaves a replay.
pub const PAUSE: Control = Control::new("run-pause", &[Key::Escape]).on_pad(&[Pad::Start]);

pub(crate) const ALL: [Control; 10] =
    [LEFT, RIGHT, UP, DOWN, JUMP, ACTION, SWAP, ITEM, REWIND, PAUSE];

/// The control that works a button.
pub fn of(button: Button) -> Control {
    match button {
        Button::Left => LEFT,
        Button::Right => RIGHT,
        Button::Up => UP,
        Button::Down => DOWN,
        Button::Jump => JUMP,
        Button::Action => ACTION,
        Button::Swap => SWAP,
        Button::Item => ITEM,
    }
}

/// The buttons that are down, or have been tapped since the last tick.
pub fn held(controls: &Controls) -> Buttons {
    Buttons::ALL.iter().filter(|button| controls.held(of(*button))).collect()
}

/// Their group. A game adds keys of its own to it, so that none can share a key with a button.
pub const GROUP: &str = "run";
