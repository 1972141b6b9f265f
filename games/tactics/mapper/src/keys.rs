//! The map builder's keys. It pans and zooms with those of a battle.

use arena_screen::Control;
use egui::Key;
use strum::IntoEnumIterator;

use crate::bench::Tool;

pub const SMALLER: Control = Control::new("mapper-smaller", &[Key::OpenBracket]);
pub const LARGER: Control = Control::new("mapper-larger", &[Key::CloseBracket]);
pub const SYMMETRY: Control = Control::new("mapper-symmetry", &[Key::X]);
pub const DELETE: Control = Control::new("mapper-delete", &[Key::Delete, Key::Backspace]);
pub const FIT: Control = Control::new("mapper-fit", &[Key::C, Key::Home]);
pub const BUTTONS: Control = Control::new("mapper-buttons", &[Key::Tab]);
pub const PLAYTEST: Control = Control::new("mapper-playtest", &[Key::P, Key::F5]);

pub fn of(tool: Tool) -> Control {
    match tool {
        Tool::Brush => Control::new("mapper-brush", &[Key::B]),
        Tool::Line => Control::new("mapper-line", &[Key::L]),
        Tool::Fill => Control::new("mapper-fill", &[Key::F]),
        Tool::Eraser => Control::new("mapper-eraser", &[Key::E]),
        Tool::Eyedropper => Control::new("mapper-eyedropper", &[Key::I]),
        Tool::Start => Control::new("mapper-start", &[Key::Num1]),
        Tool::Hill => Control::new("mapper-hill", &[Key::Num2]),
        Tool::Loot => Control::new("mapper-loot", &[Key::Num3]),
        Tool::Monster => Control::new("mapper-monster", &[Key::Num4]),
        Tool::Zone => Control::new("mapper-zone", &[Key::Num5]),
        Tool::Select => Control::new("mapper-select", &[Key::V]),
        Tool::Vision => Control::new("mapper-vision", &[Key::Q]),
        Tool::Resize => Control::new("mapper-resize", &[Key::R]),
        Tool::Generate => Control::new("mapper-generate", &[Key::G]),
    }
}

/// Every key, in the order that the options list them.
pub fn all() -> Vec<Control> {
    Tool::iter()
        .map(of)
        .chain([SMALLER, LARGER, SYMMETRY, DELETE, FIT, PLAYTEST, BUTTONS])
        .collect()
}
