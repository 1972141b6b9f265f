//! The editor's keys.

use arena_screen::Control;
use egui::Key;

use crate::bench::Tool;

pub const LEFT: Control = Control::new("windfall-edit-left", &[Key::ArrowLeft, Key::A]);
pub const RIGHT: Control = Control::new("windfall-edit-right", &[Key::ArrowRight, Key::D]);
pub const UP: Control = Control::new("windfall-edit-up", &[Key::ArrowUp, Key::W]);
pub const DOWN: Control = Control::new("windfall-edit-down", &[Key::ArrowDown, Key::S]);
pub const NEARER: Control = Control::new("windfall-edit-nearer", &[Key::Equals]);
pub const FURTHER: Control = Control::new("windfall-edit-further", &[Key::Minus]);
pub const FIT: Control = Control::new("windfall-edit-fit", &[Key::Z, Key::Home]);
pub const SIZE: Control = Control::new("windfall-edit-size", &[Key::X]);
pub const GRID: Control = Control::new("windfall-edit-grid", &[Key::G]);
pub const ARC: Control = Control::new("windfall-edit-arc", &[Key::J]);
pub const DELETE: Control = Control::new("windfall-edit-delete", &[Key::Delete, Key::Backspace]);
pub const BUTTONS: Control = Control::new("windfall-edit-buttons", &[Key::Tab]);
pub const PLAY: Control = Control::new("windfall-edit-play", &[Key::F5]);
pub const SOLVE: Control = Control::new("windfall-edit-solve", &[Key::F6]);
/// It starts a play-test at the pointer, and ends one.
pub const TRY: Control = Control::new("windfall-edit-try", &[Key::P]);

pub fn of(tool: Tool) -> Control {
    match tool {
        Tool::Brush => Control::new("windfall-edit-brush", &[Key::B]),
        Tool::Rectangle => Control::new("windfall-edit-rectangle", &[Key::R]),
        Tool::Fill => Control::new("windfall-edit-fill", &[Key::F]),
        Tool::Erase => Control::new("windfall-edit-erase", &[Key::E]),
        Tool::Pick => Control::new("windfall-edit-pick", &[Key::I]),
        Tool::Select => Control::new("windfall-edit-select", &[Key::V]),
        Tool::Hand => Control::new("windfall-edit-hand", &[Key::H]),
        Tool::Try => TRY,
    }
}

/// Every key, in the order that the options list them.
pub fn all() -> Vec<Control> {
    let others = [
        PLAY, SOLVE, BUTTONS, SIZE, DELETE, ARC, GRID, FIT, NEARER, FURTHER, LEFT, RIGHT, UP, DOWN,
    ];
    Tool::ALL.into_iter().map(of).chain(others).collect()
}
