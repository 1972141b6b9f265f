//! A character's own colours, as they are painted.

use arena_screen::palette::rgb;
use arena_tactics_rules::{Cloth, Hair, Skin};
use egui::Color32;

/// The colour of a skin tone.
pub fn skin(skin: Skin) -> Color32 {
    rgb(match skin {
        Skin::Pale => 0xf8d2b4,
        Skin::Fair => 0xf0b48a,
        Skin::Tan => 0xb98a55,
        Skin::Brown => 0x7d5236,
        Skin::Dark => 0x5e3b28,
    })
}

/// The colour of hair.
pub fn hair(hair: Hair) -> Color32 {
    rgb(match hair {
        Hair::Brown => 0x6b4630,
        Hair::Black => 0x34303c,
        Hair::Blond => 0xf7ce4a,
        Hair::Red => 0xb8472c,
        Hair::Grey => 0x9a9eb0,
        Hair::White => 0xf7f3e8,
    })
}

/// The colour of a hood or a hat.
pub fn cloth(cloth: Cloth) -> Color32 {
    rgb(match cloth {
        Cloth::Green => 0x357a45,
        Cloth::Teal => 0x2f8f8b,
        Cloth::Blue => 0x3b82b8,
        Cloth::Violet => 0x7e52b5,
        Cloth::Wine => 0x7d2436,
        Cloth::Orange => 0xee8a35,
        Cloth::Sand => 0xe3c78c,
        Cloth::Black => 0x3d3957,
        Cloth::White => 0xf7f3e8,
    })
}
