//! The keys of a battle and of a replay.

use arena_screen::Control;
use egui::Key;

pub const PAN_UP: Control = Control::new("pan-up", &[Key::W]);
pub const PAN_DOWN: Control = Control::new("pan-down", &[Key::S]);
pub const PAN_LEFT: Control = Control::new("pan-left", &[Key::A]);
pub const PAN_RIGHT: Control = Control::new("pan-right", &[Key::D]);
pub const ZOOM_IN: Control = Control::new("zoom-in", &[Key::Equals, Key::PageUp]);
pub const ZOOM_OUT: Control = Control::new("zoom-out", &[Key::Minus, Key::PageDown]);

pub const UP: Control = Control::new("cursor-up", &[Key::ArrowUp]);
pub const DOWN: Control = Control::new("cursor-down", &[Key::ArrowDown]);
pub const LEFT: Control = Control::new("cursor-left", &[Key::ArrowLeft]);
pub const RIGHT: Control = Control::new("cursor-right", &[Key::ArrowRight]);
pub const CONFIRM: Control = Control::new("cursor-confirm", &[Key::Space, Key::Enter]);
pub const CANCEL: Control = Control::new("cancel", &[Key::Escape]);

pub const NEXT_UNIT: Control = Control::new("next-unit", &[Key::Tab, Key::N]);
pub const FACE: Control = Control::new("face", &[Key::F]);
pub const GUARD: Control = Control::new("guard", &[Key::G]);
pub const PACK: Control = Control::new("pack", &[Key::I]);
pub const TAKE_RELIC: Control = Control::new("take-relic", &[Key::R]);
pub const UNDO: Control = Control::new("undo", &[Key::Z]);
pub const END_TURN: Control = Control::new("end-turn", &[Key::T]);
pub const LOG: Control = Control::new("log", &[Key::L]);
pub const CHAT: Control = Control::new("chat", &[Key::C]);
pub const BUTTONS: Control = Control::new("buttons", &[Key::B]);
pub const HELP: Control = Control::new("help", &[Key::F1, Key::H]);

/// The buttons of the action bar, from the left: a weapon, six class actions and four tools.
pub const SLOTS: [Control; 11] = [
    Control::new("slot-1", &[Key::Num1]),
    Control::new("slot-2", &[Key::Num2]),
    Control::new("slot-3", &[Key::Num3]),
    Control::new("slot-4", &[Key::Num4]),
    Control::new("slot-5", &[Key::Num5]),
    Control::new("slot-6", &[Key::Num6]),
    Control::new("slot-7", &[Key::Num7]),
    Control::new("slot-8", &[Key::Num8]),
    Control::new("slot-9", &[Key::Num9]),
    Control::new("slot-10", &[Key::Num0]),
    Control::new("slot-11", &[Key::Q]),
];

pub const ORDERS: [Control; 12] =
    [NEXT_UNIT, FACE, GUARD, PACK, TAKE_RELIC, UNDO, END_TURN, CANCEL, LOG, CHAT, BUTTONS, HELP];
pub const BOARD: [Control; 11] =
    [PAN_UP, PAN_DOWN, PAN_LEFT, PAN_RIGHT, ZOOM_IN, ZOOM_OUT, UP, DOWN, LEFT, RIGHT, CONFIRM];

/// Every key, in the order that the options list them.
pub fn battle() -> Vec<Control> {
    [ORDERS.as_slice(), &BOARD, &SLOTS].concat()
}
