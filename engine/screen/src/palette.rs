//! The colours of all the art and of the theme.

use egui::Color32;

macro_rules! colours {
    ($($name:ident $rgb:literal)*) => {$(
        #[doc = concat!("`", stringify!($rgb), "`")]
        pub const $name: Color32 = rgb($rgb);
    )*};
}

/// The colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

colours! {
    INK 0x1f1a2b  NIGHT 0x2e2a45  SLATE 0x4b4d6b  STONE 0x7c8199  MIST 0xb4b9c9  WHITE 0xf7f3e8
    BARK 0x4a3128  WOOD 0x7d5236  TAN 0xb98a55  SAND 0xe3c78c  SKIN 0xf0b48a
    PINE 0x1f4d3f  LEAF 0x357a45  GRASS 0x6aa84f  LIME 0xa3c95c  MOSS 0x66703f
    NAVY 0x234a7d  WATER 0x3b82b8  SKY 0x86cbe3  VIOLET 0x7e52b5
    WINE 0x7d2436  RED 0xd1453b  ORANGE 0xee8a35  GOLD 0xf7ce4a
}
